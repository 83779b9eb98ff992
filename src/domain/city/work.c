/* Whether the land allows a work. */
#include "roguehold/domain/city/work.h"

#include "roguehold/domain/city/flaw.h"
#include "work_shape.h"

const char *work_kind_name(enum work_kind kind)
{
    static const char *const NAMES[WORK_KINDS] = {
        [WORK_HILL] = "hill",     [WORK_PIT] = "pit",       [WORK_POND] = "pond",
        [WORK_GROUND] = "ground", [WORK_OBJECT] = "object", [WORK_HEIGHT] = "height",
    };
    return NAMES[kind];
}

const char *work_verdict_name(enum work_verdict verdict)
{
    static const char *const NAMES[WORK_VERDICTS] = {
        [WORK_ALLOWED] = "allowed",
        [WORK_IN_TOWN] = "in_town",
        [WORK_TOO_HIGH] = "too_high",
        [WORK_TOO_LOW] = "too_low",
        [WORK_NO_CHANGE] = "no_change",
        [WORK_CUTS_OFF] = "cuts_off",
        [WORK_SPOILS_MAP] = "spoils_map",
        [WORK_DROWNS] = "drowns",
        [WORK_TRAPS] = "traps",
        [WORK_NOT_REGISTERED] = "not_registered",
        [WORK_NOT_OPERATOR] = "not_operator",
        [WORK_TOO_FAR] = "too_far",
        [WORK_TOO_WIDE] = "too_wide",
        [WORK_TOO_DEAR] = "too_dear",
        [WORK_PLAYER_LIMIT] = "player_limit",
        [WORK_CITY_LIMIT] = "city_limit",
        [WORK_BUSY] = "busy",
    };
    return NAMES[verdict];
}

int work_value_count(enum work_kind kind)
{
    static const int COUNTS[WORK_KINDS] = {[WORK_GROUND] = GROUND_COUNT,
                                           [WORK_OBJECT] = OBJECT_COUNT,
                                           [WORK_HEIGHT] = CITY_HEIGHT_MOST + 1};
    return int_max(1, COUNTS[kind]);
}

const char *work_value_name(enum work_kind kind, int value)
{
    static const char *const NUMBERS[CITY_HEIGHT_MOST + 1] = {
        "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"};
    if (kind == WORK_GROUND) {
        return city_ground_name((enum city_ground)value);
    }
    return kind == WORK_OBJECT ? city_object_name((enum city_object)value) : NUMBERS[value];
}

bool work_is_edit(const struct work *work)
{
    return work->kind >= WORK_GROUND;
}

bool work_covers(const struct work *work, struct point at)
{
    return work->is_round ? disc_contains(work->area, at) : rect_contains(work->area, at);
}

/* A pit just outside would turn the edge of the town into a cliff. */
static bool touches_town(const struct city *city, const struct city *after, const struct work *work)
{
    struct rect near = rect_grow(work->area, 1);
    for (int i = 0; i < near.w * near.h; i++) {
        struct point at = rect_cell(near, i);
        struct city_tile tile = city_tile_at(city, at);
        if (tile.is_town &&
            (work_covers(work, at) || tile.is_cliff != city_tile_at(after, at).is_cliff)) {
            return true;
        }
    }
    return false;
}

/* Only wild land under the work or on its rim may be lost to walkers. */
static bool cuts_off(const struct city *city, const struct city *after, const struct work *work)
{
    struct rect near = rect_grow(work->area, 1);
    for (int i = 0; i < city->width * city->height; i++) {
        if (city->tiles[i].is_reachable && !after->tiles[i].is_reachable &&
            !(work_shape_is_wild(city->tiles[i]) &&
              rect_contains(near, rect_cell(city_bounds(city), i)))) {
            return true;
        }
    }
    return false;
}

static enum work_verdict why_unchanged(const struct city *city, const struct work *work)
{
    struct city_tile middle = city_tile_at(city, rect_centre(work->area));
    if (work->kind == WORK_HILL && middle.height == CITY_HEIGHT_MOST) {
        return WORK_TOO_HIGH;
    }
    return work->kind == WORK_PIT && middle.height == 0 ? WORK_TOO_LOW : WORK_NO_CHANGE;
}

static enum work_verdict judge(const struct city *city, const struct work_trial *trial,
                               const struct work *work)
{
    if (!work_is_edit(work) && touches_town(city, trial->after, work)) {
        return WORK_IN_TOWN;
    }
    if (trial->cells == 0) {
        return why_unchanged(city, work);
    }
    if (!work_is_edit(work) && cuts_off(city, trial->after, work)) {
        return WORK_CUTS_OFF;
    }
    return flaw_find(trial->after).kind == FLAW_NONE ? WORK_ALLOWED : WORK_SPOILS_MAP;
}

struct work_trial work_try(const struct city *city, const struct work *work)
{
    struct work_trial trial = {.after = city_copy(city)};
    trial.cells = work_shape(trial.after, work);
    city_resurvey(trial.after, work->area);
    trial.verdict = judge(city, &trial, work);
    return trial;
}

enum work_verdict work_harm(const struct city *before, const struct city *after, struct point at)
{
    struct city_tile was = city_tile_at(before, at);
    struct city_tile is = city_tile_at(after, at);
    if (city_is_water(is.ground) && !city_is_water(was.ground)) {
        return WORK_DROWNS;
    }
    bool is_buried = city_is_open(before, at) && !city_is_open(after, at);
    return is_buried || (was.is_reachable && !is.is_reachable) ? WORK_TRAPS : WORK_ALLOWED;
}

void work_adopt(struct city *city, struct city *after)
{
    struct city_tile *old = city->tiles;
    city->tiles = after->tiles;
    city->version++;
    after->tiles = old;
    city_free(after);
}

enum work_verdict work_apply(struct city *city, const struct work *work)
{
    struct work_trial trial = work_try(city, work);
    if (trial.verdict == WORK_ALLOWED) {
        work_adopt(city, trial.after);
    } else {
        city_free(trial.after);
    }
    return trial.verdict;
}

#include "domain/dungeon/budget.h"
#include "domain/dungeon/dice.h"
#include "domain/dungeon/event_hall.h"
#include "domain/dungeon/secret.h"
#include "furnish.h"

enum {
    CORNERS = 4
};

/* In a corner, where monsters, which cannot enter it, can walk round it. */
static struct rect corner_of(struct rect room, int corner)
{
    return (struct rect){room.x + corner % 2 * (room.w - SAFE_PLACE_SIZE),
                         room.y + corner / 2 * (room.h - SAFE_PLACE_SIZE), SAFE_PLACE_SIZE,
                         SAFE_PLACE_SIZE};
}

static bool has_space(const struct stocking *stocking, struct rect place)
{
    for (int i = 0; i < place.w * place.h; i++) {
        if (!stocking_is_roomy(stocking, rect_cell(place, i))) {
            return false;
        }
    }
    return true;
}

static void lay_safe_place(struct stocking *stocking, struct rect place, int corner)
{
    for (int i = 0; i < place.w * place.h; i++) {
        grid_set(&stocking->floor->grid, rect_cell(place, i), TILE_SAFE);
    }
    struct point stone = {place.x + corner % 2 * (place.w - 1),
                          place.y + corner / 2 * (place.h - 1)};
    stocking_add_feature(
        stocking, (struct feature){.kind = FEATURE_SAFE_PLACE, .at = stone, .item = NO_ITEM});
}

static void site_safe_place(struct stocking *stocking)
{
    int first = rng_below(stocking->where, FLOOR_ROOMS * CORNERS);
    for (int i = first; i < first + FLOOR_ROOMS * CORNERS; i++) {
        struct rect place =
            corner_of(stocking->floor->rooms[i / CORNERS % FLOOR_ROOMS], i % CORNERS);
        if (has_space(stocking, place)) {
            lay_safe_place(stocking, place, i % CORNERS);
            return;
        }
    }
    /* A plan of tiny rooms may have a door at every corner. One cell must do then. */
    struct point cell;
    if (stocking_place(stocking, 0, stocking_is_vacant, &cell)) {
        lay_safe_place(stocking, (struct rect){cell.x, cell.y, 1, 1}, 0);
    }
}

/* Whether a depth has one is drawn from the depth alone, so every layout agrees. */
static void place_safe_place(struct stocking *stocking)
{
    const struct secret_rules *secrets = &stocking->rules->deep.secrets;
    struct rng fate = dice_for(stocking->run->seed, DICE_SAFE_PLACE, stocking->depth);
    bool granted = stocking->depth % secrets->safe_every == 0;
    if (!granted && !rng_chance(&fate, secrets->safe_chance)) {
        return;
    }
    site_safe_place(stocking);
    budget_record(stocking->run)->unlocked |= granted;
    if (budget_record(stocking->run)->unlocked) {
        secret_show(stocking->floor, FEATURE_SAFE_PLACE);
    }
}

static void place_passage(struct stocking *stocking)
{
    const struct secret_rules *secrets = &stocking->rules->deep.secrets;
    struct feature passage = {.kind = FEATURE_SECRET_PASSAGE, .item = NO_ITEM};
    passage.hidden = rng_chance(stocking->where, secrets->hidden_chance);
    if (!stocking_place(stocking, 0, stocking_is_vacant, &passage.at)) {
        return;
    }
    stocking_add_feature(stocking, passage);
    struct feature tell = {.kind = FEATURE_TELL, .item = NO_ITEM};
    if (passage.hidden && rng_chance(stocking->where, secrets->tell_chance) &&
        stocking_place_near(stocking, passage.at, TELL_DISTANCE, stocking_is_vacant, &tell.at)) {
        stocking_add_feature(stocking, tell);
    }
}

/* A lie names one of the other events, the common ones more often, so that it sounds as likely. */
static int draw_lie(struct stocking *stocking, enum hall_event truth)
{
    int weights[HALL_EVENT_COUNT];
    event_hall_weights(stocking->rules, stocking->run, weights);
    weights[truth] = 0;
    int lie = rng_weighted(stocking->where, weights, HALL_EVENT_COUNT);
    return lie >= 0 ? lie : (int)truth;
}

static void place_hint(struct stocking *stocking)
{
    const struct deep_rules *deep = &stocking->rules->deep;
    if (!rng_chance(stocking->where, deep->secrets.hint_chance)) {
        return;
    }
    enum hall_event truth = stocking->floor->hall.event;
    struct feature hint = {.kind = FEATURE_HINT, .item = NO_ITEM};
    hint.type = rng_below(stocking->where, deep->hint_count);
    bool honest = rng_chance(stocking->where, deep->hints[hint.type].truth_chance);
    hint.amount = honest ? (int)truth : draw_lie(stocking, truth);
    stocking_place_feature(stocking, 0, hint);
}

void furnish_secrets(struct stocking *stocking)
{
    unsigned systems = stocking->run->systems;
    if (systems_have(systems, SYSTEM_SAFE_PLACES)) {
        place_safe_place(stocking);
    }
    if (systems_have(systems, SYSTEM_PASSAGES)) {
        place_passage(stocking);
    }
    if (systems_have(systems, SYSTEM_HINTS)) {
        place_hint(stocking);
    }
}

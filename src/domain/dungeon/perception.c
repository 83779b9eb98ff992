#include "roguehold/domain/dungeon/perception.h"

#include <string.h>

#include "offer.h"

_Static_assert((int)SIGHT_MONSTERS_MAX >= (int)FLOOR_MONSTERS_MAX, "all may be in sight at once");
_Static_assert((int)SIGHT_ITEMS_MAX >= (int)FLOOR_ITEMS_MAX, "all may have been seen");
_Static_assert((int)SIGHT_FEATURES_MAX >= (int)FLOOR_FEATURES_MAX, "likewise");
_Static_assert((int)SIGHT_ADVENTURERS_MAX >= (int)FLOOR_ADVENTURERS_MAX, "all may be in sight");

/* Lists are ordered by place alone: the floor's own order would tell which items are mimics. */
static int rank_of(struct point at, struct point hero)
{
    return (point_distance(at, hero) * GRID_HEIGHT_MAX + at.y) * GRID_WIDTH_MAX + at.x;
}

/* Whole rows, so that nothing stale is left and the loop becomes vector instructions. */
static void perceive_grid(const struct grid *restrict real, struct rect area,
                          struct grid *restrict known)
{
    known->width = real->width;
    known->height = area.y + area.h;
    memset(known->cells, 0, sizeof known->cells);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = 0; x < GRID_WIDTH_MAX; x++) {
            uint8_t cell = real->cells[y][x];
            known->cells[y][x] = cell & GRID_SEEN ? cell : 0;
        }
    }
}

/* The hall, or else the floor above it: only one of them is shown at a time. */
static struct rect area_of(const struct floor *floor, bool in_hall)
{
    if (in_hall) {
        return rect_grow(floor->hall.room, 1);
    }
    int height = floor->hall.room.w > 0 ? floor->hall.room.y - 1 : floor->grid.height;
    return (struct rect){0, 0, floor->grid.width, height};
}

static enum monster_state state_of(const struct monster *monster)
{
    if (monster->rest > 0) {
        return MONSTER_RESTING;
    }
    return monster->chasing || monster->prey > 0 ? MONSTER_CHASING : MONSTER_WANDERING;
}

static void add_monster(const struct rules *rules, struct sight *sight,
                        const struct monster *monster)
{
    int rank = rank_of(monster->at, sight->hero.at);
    int place = sight->monster_count++;
    for (; place > 0 && rank_of(sight->monsters[place - 1].at, sight->hero.at) > rank; place--) {
        sight->monsters[place] = sight->monsters[place - 1];
    }
    sight->monsters[place] = (struct seen_monster){.type = monster->type,
                                                   .at = monster->at,
                                                   .health = monster->health,
                                                   .max_health = monster->stats[STAT_MAX_HEALTH],
                                                   .state = state_of(monster),
                                                   .fighter = monster_as_fighter(rules, monster)};
}

static void add_item(struct sight *sight, const struct floor_item *item)
{
    int rank = rank_of(item->at, sight->hero.at);
    int place = sight->item_count++;
    for (; place > 0 && rank_of(sight->items[place - 1].at, sight->hero.at) > rank; place--) {
        sight->items[place] = sight->items[place - 1];
    }
    sight->items[place] = (struct seen_item){item->item, item->at};
}

static void add_feature(struct sight *sight, const struct feature *feature)
{
    int rank = rank_of(feature->at, sight->hero.at);
    int place = sight->feature_count++;
    for (; place > 0 && rank_of(sight->features[place - 1].at, sight->hero.at) > rank; place--) {
        sight->features[place] = sight->features[place - 1];
    }
    sight->features[place] = (struct seen_feature){feature->kind, feature->type, feature->at};
}

static void add_adventurer(struct sight *sight, const struct adventurer *adventurer)
{
    int rank = rank_of(adventurer->at, sight->hero.at);
    int place = sight->adventurer_count++;
    for (; place > 0 && rank_of(sight->adventurers[place - 1].at, sight->hero.at) > rank; place--) {
        sight->adventurers[place] = sight->adventurers[place - 1];
    }
    sight->adventurers[place] =
        (struct seen_adventurer){.type = adventurer->type,
                                 .at = adventurer->at,
                                 .health = adventurer->health,
                                 .max_health = adventurer->stats[STAT_MAX_HEALTH],
                                 .state = adventurer->state};
}

static void perceive_beings(const struct rules *rules, const struct floor *floor,
                            struct sight *sight)
{
    sight->monster_count = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        if (monster_is_seen(&floor->monsters[i], &sight->grid)) {
            add_monster(rules, sight, &floor->monsters[i]);
        }
    }
    sight->adventurer_count = 0;
    for (int i = 0; i < floor->adventurer_count && !sight->in_hall; i++) {
        const struct adventurer *adventurer = &floor->adventurers[i];
        if (grid_visibility(&sight->grid, adventurer->at) == CELL_LIT ||
            adventurer_is_heard(rules, adventurer, sight->hero.at)) {
            add_adventurer(sight, adventurer);
        }
    }
}

static void perceive_things(const struct floor *floor, struct sight *sight)
{
    sight->item_count = 0;
    for (int i = 0; i < floor->item_count; i++) {
        const struct floor_item *item = &floor->items[i];
        if (!item->unseen && grid_visibility(&sight->grid, item->at) != CELL_UNKNOWN) {
            add_item(sight, item);
        }
    }
    sight->feature_count = 0;
    for (int i = 0; i < floor->feature_count; i++) {
        const struct feature *feature = &floor->features[i];
        if (!feature->hidden && grid_visibility(&sight->grid, feature->at) != CELL_UNKNOWN) {
            add_feature(sight, feature);
        }
    }
}

static void perceive_legacy(const struct floor *floor, struct sight *sight)
{
    bool is_known = false;
    for (int i = 0; i < sight->adventurer_count; i++) {
        is_known |= fallen_is(&floor->fallen, sight->adventurers[i].type);
    }
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *seen = &sight->features[i];
        is_known |= seen->kind == FEATURE_WOUNDED && fallen_is(&floor->fallen, seen->type);
    }
    memset(&sight->fallen, 0, sizeof sight->fallen);
    if (is_known) {
        sight->fallen = floor->fallen;
    }
    sight->chalker = floor->chalker;
}

static void perceive_floor(const struct rules *rules, const struct floor *floor,
                           struct sight *sight)
{
    sight->in_hall = floor_in_hall(floor, sight->hero.at);
    sight->area = area_of(floor, sight->in_hall);
    perceive_grid(&floor->grid, sight->area, &sight->grid);
    perceive_beings(rules, floor, sight);
    perceive_things(floor, sight);
    perceive_legacy(floor, sight);
    sight->countdown = floor->countdown;
    sight->danger_turns =
        floor->hall.marked ? (floor->hall.ticks + TURN_TICKS - 1) / TURN_TICKS : 0;
    int hint = floor->hint_read ? floor_find_feature(floor, FEATURE_HINT) : -1;
    sight->hint = (struct seen_hint){RULES_NONE, HALL_NOTHING};
    if (hint >= 0) {
        sight->hint.type = floor->features[hint].type;
        sight->hint.claim = (enum hall_event)floor->features[hint].amount;
    }
}

static void perceive_depth(const struct run *run, struct sight *sight)
{
    const struct depth_record *record = &run->ledger.records[ledger_slot(run->depth)];
    sight->floor = run->depth;
    sight->layout = int_max(1, record->layouts);
    sight->hall_entered = record->hall_entered;
    sight->unlocked = record->unlocked;
    sight->picked_clean = record->picked_clean;
}

void perceive(const struct rules *rules, const struct run *run, struct sight *sight)
{
    sight->mode = run->mode;
    sight->systems = run->systems;
    sight->turn = run->statistics.turns;
    sight->outcome = run->outcome;
    sight->killer = run->killer;
    sight->adaptation = run->adaptation.level;
    sight->statistics = run->statistics;
    sight->hero = run->hero;
    sight->city = run->trade.city;
    sight->reputation = run->reputation;
    perceive_depth(run, sight);
    perceive_floor(rules, &run->floor, sight);
    offer_list(rules, run, &sight->choices);
}

#include "roguehold/domain/dungeon/perception.h"

#include "roguehold/domain/dungeon/run.h"

_Static_assert((int)SIGHT_MONSTERS_MAX >= (int)FLOOR_MONSTERS_MAX, "all may be in sight at once");
_Static_assert((int)SIGHT_ITEMS_MAX >= (int)FLOOR_ITEMS_MAX, "all may have been seen");

/* Lists are ordered by place alone: the floor's own order would tell which items are mimics. */
static int rank_of(struct point at, struct point hero)
{
    return (point_distance(at, hero) * GRID_HEIGHT_MAX + at.y) * GRID_WIDTH_MAX + at.x;
}

static void perceive_grid(const struct grid *restrict real, struct grid *restrict known)
{
    known->width = real->width;
    known->height = real->height;
    /* The whole array, so that nothing stale is left and the loop becomes vector instructions. */
    for (int y = 0; y < GRID_HEIGHT_MAX; y++) {
        for (int x = 0; x < GRID_WIDTH_MAX; x++) {
            uint8_t cell = real->cells[y][x];
            known->cells[y][x] = cell & GRID_SEEN ? cell : 0;
        }
    }
}

static enum monster_state state_of(const struct monster *monster)
{
    if (monster->rest > 0) {
        return MONSTER_RESTING;
    }
    return monster->chasing ? MONSTER_CHASING : MONSTER_WANDERING;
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

static void perceive_floor(const struct rules *rules, const struct floor *floor,
                           struct sight *sight)
{
    perceive_grid(&floor->grid, &sight->grid);
    sight->monster_count = 0;
    for (int i = 0; i < floor->monster_count; i++) {
        if (monster_is_seen(&floor->monsters[i], &floor->grid)) {
            add_monster(rules, sight, &floor->monsters[i]);
        }
    }
    sight->item_count = 0;
    for (int i = 0; i < floor->item_count; i++) {
        if (grid_visibility(&floor->grid, floor->items[i].at) != CELL_UNKNOWN) {
            add_item(sight, &floor->items[i]);
        }
    }
}

void perceive(const struct rules *rules, const struct run *run, struct sight *sight)
{
    sight->mode = run->mode;
    sight->floor = run->depth;
    sight->turn = run->statistics.turns;
    sight->outcome = run->outcome;
    sight->killer = run->killer;
    sight->adaptation = run->adaptation.level;
    sight->statistics = run->statistics;
    sight->hero = run->hero;
    sight->systems = run->systems;
    sight->city = sight->hint.type = RULES_NONE;
    sight->layout = 1;
    sight->in_hall = sight->hall_entered = sight->unlocked = sight->picked_clean = false;
    sight->countdown = sight->danger_turns = sight->choices.count = 0;
    sight->feature_count = sight->adventurer_count = 0;
    sight->reputation = run->reputation;
    sight->area = (struct rect){0, 0, run->floor.grid.width, run->floor.grid.height};
    perceive_floor(rules, &run->floor, sight);
}

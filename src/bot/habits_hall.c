/* Bosses: dodging their moves, closing with them, and staying away from them. */
#include "habits.h"
#include "roguehold/domain/dungeon/paths.h"
#include "route.h"

enum {
    BOSS_RESERVES_PERCENT = 110, /* with less, a boss is worth avoiding */
    TRUSTED_PERCENT = 60,        /* a hint that is true less often is ignored */
    PASSAGES_MOST = 2,
};

/* Finds the nearest cell that is not marked, round the monsters. Returns the steps to it, or -1. */
static int find_cover(const struct sight *sight, struct action *step)
{
    struct grid ways = sight->grid;
    for (int i = 0; i < sight->monster_count; i++) {
        grid_flag(&ways, sight->monsters[i].at, GRID_BLOCKED, true);
    }
    struct paths paths;
    paths_start(&paths, &ways, sight->hero.at, WALKER_HERO);
    struct point cell;
    for (int i = 1; paths_nearest(&paths, i, &cell); i++) {
        if (!grid_is_marked(&ways, cell) && !grid_is_blocked(&ways, cell)) {
            *step = (struct action){ACTION_MOVE, .direction = paths_first_step(&paths, cell)};
            return paths_distance(&paths, cell, PATHS_FAR);
        }
    }
    return -1;
}

static bool has_a_foe_in_reach(const struct sight *sight)
{
    return sight->monster_count > 0 && point_distance(sight->hero.at, sight->monsters[0].at) == 1;
}

/* With a turn to spare, it strikes first. */
bool habits_dodge(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    if (!grid_is_marked(&sight->grid, sight->hero.at)) {
        return false;
    }
    int steps = find_cover(sight, &thought->action);
    return steps > 0 && (steps >= sight->danger_turns || !has_a_foe_in_reach(sight));
}

static bool is_sealed_in(const struct sight *sight)
{
    for (int i = 0; i < sight->feature_count; i++) {
        if (sight->features[i].kind == FEATURE_SEAL) {
            return true;
        }
    }
    return false;
}

bool habits_face_the_boss(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    if (!is_sealed_in(sight)) {
        return false;
    }
    if (sight->monster_count == 0 ||
        !route_step_to(sight, sight->monsters[0].at, &thought->action) ||
        grid_is_marked(&sight->grid, point_step(sight->hero.at, thought->action.direction))) {
        thought->action = (struct action){.kind = ACTION_WAIT};
    }
    return true;
}

/* A new layout draws the hall's event anew. */
bool habits_shun_the_boss(struct thought *thought)
{
    const struct sight *sight = thought->sight;
    const struct deep_rules *deep = &thought->rules->deep;
    if (sight->in_hall || sight->hall_entered || sight->hint.type == RULES_NONE ||
        sight->hint.claim != HALL_BOSS) {
        return false;
    }
    return deep->hints[sight->hint.type].truth_chance >= TRUSTED_PERCENT &&
           sight->floor % deep->hall.finale_every != 0 &&
           thought->bot->memory.passages < PASSAGES_MOST &&
           habits_reserves(thought) < BOSS_RESERVES_PERCENT && habits_take_the_passage(thought);
}

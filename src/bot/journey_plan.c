/* The whole way to a cell, over what the hero has seen. */
#include "roguehold/bot/journey.h"
#include "roguehold/domain/dungeon/paths.h"

static int trace(const struct grid *ways, struct point from, struct point goal, uint8_t *directions,
                 int most)
{
    struct paths paths;
    paths_start(&paths, ways, from, WALKER_HERO);
    int length = paths_distance(&paths, goal, PATHS_FAR - 1);
    if (length == PATHS_FAR) {
        return 0;
    }
    for (int step = length - 1; step >= 0; step--) {
        enum direction back = paths_step_back(&paths, goal);
        goal = point_step(goal, back);
        if (step < most) {
            directions[step] = (uint8_t)direction_opposite(back);
        }
    }
    return length;
}

/* If the only way is over a trap, that way is given, and the journey stops short of the trap. */
int journey_plan(const struct sight *sight, struct point goal, uint8_t *directions, int most)
{
    struct grid ways = sight->grid;
    bool has_traps = false;
    for (int i = 0; i < sight->feature_count; i++) {
        if (sight->features[i].kind == FEATURE_TRAP) {
            grid_flag(&ways, sight->features[i].at, GRID_BLOCKED, true);
            has_traps = true;
        }
    }
    int length = trace(&ways, sight->hero.at, goal, directions, most);
    if (length == 0 && has_traps) {
        length = trace(&sight->grid, sight->hero.at, goal, directions, most);
    }
    return length;
}

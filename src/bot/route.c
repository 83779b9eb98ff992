#include "route.h"

#include "roguehold/domain/dungeon/paths.h"

static bool borders_the_unknown(const struct grid *grid, struct point cell)
{
    /* An open cell is never on the edge, so all four neighbours exist. */
    return !(grid->cells[cell.y - 1][cell.x] & grid->cells[cell.y + 1][cell.x] &
             grid->cells[cell.y][cell.x - 1] & grid->cells[cell.y][cell.x + 1] & GRID_SEEN);
}

static bool is_goal(const struct sight *sight, const struct route_goals *goals, struct point cell)
{
    const struct grid *grid = &sight->grid;
    if (grid_tile(grid, cell) == TILE_EXIT) {
        return goals->exit && !grid_is_blocked(grid, cell);
    }
    for (int i = 0; i < goals->place_count; i++) {
        if (point_equal(goals->places[i], cell)) {
            return true;
        }
    }
    bool leaves_hall = sight->in_hall && grid_tile(grid, cell) == TILE_DOOR;
    return goals->unexplored && !leaves_hall && !grid_is_blocked(grid, cell) &&
           borders_the_unknown(grid, cell);
}

static bool search(const struct sight *sight, const struct grid *ways,
                   const struct route_goals *goals, struct action *step)
{
    struct paths paths;
    paths_start(&paths, ways, sight->hero.at, WALKER_HERO);
    struct point cell;
    for (int i = 1; paths_nearest(&paths, i, &cell); i++) {
        if (is_goal(sight, goals, cell)) {
            *step = (struct action){ACTION_MOVE, .direction = paths_first_step(&paths, cell)};
            return true;
        }
    }
    return false;
}

/* Copies the grid with the known traps as rock. False, with nothing copied, if there are none. */
static bool wall_off_traps(const struct sight *sight, struct grid *ways)
{
    bool found = false;
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *feature = &sight->features[i];
        if (feature->kind == FEATURE_TRAP && !point_equal(feature->at, sight->hero.at)) {
            if (!found) {
                *ways = sight->grid;
            }
            found = true;
            grid_set(ways, feature->at, TILE_ROCK);
        }
    }
    return found;
}

bool route_step(const struct sight *sight, const struct route_goals *goals, struct action *step)
{
    struct grid ways;
    return (wall_off_traps(sight, &ways) && search(sight, &ways, goals, step)) ||
           search(sight, &sight->grid, goals, step);
}

bool route_step_to(const struct sight *sight, struct point place, struct action *step)
{
    return route_step(sight, &(struct route_goals){.places = {place}, .place_count = 1}, step);
}

struct action route_step_onto(struct point from, struct point neighbour)
{
    enum direction way = NORTH;
    while (way < WEST && !point_equal(point_step(from, way), neighbour)) {
        way++;
    }
    return (struct action){ACTION_MOVE, .direction = way};
}

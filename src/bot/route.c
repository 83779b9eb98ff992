#include "route.h"

#include "roguehold/domain/dungeon/paths.h"

static bool borders_the_unknown(const struct grid *grid, struct point cell)
{
    /* An open cell is never on the edge, so all four neighbours exist. */
    return !(grid->cells[cell.y - 1][cell.x] & grid->cells[cell.y + 1][cell.x] &
             grid->cells[cell.y][cell.x - 1] & grid->cells[cell.y][cell.x + 1] & GRID_SEEN);
}

static bool is_goal(const struct grid *grid, const struct route_goals *goals, struct point cell)
{
    if (grid_tile(grid, cell) == TILE_EXIT) {
        return goals->exit;
    }
    for (int i = 0; i < goals->place_count; i++) {
        if (point_equal(goals->places[i], cell)) {
            return true;
        }
    }
    return goals->unexplored && borders_the_unknown(grid, cell);
}

bool route_step(const struct sight *sight, const struct route_goals *goals, struct action *step)
{
    struct paths paths;
    paths_start(&paths, &sight->grid, sight->hero.at, WALKER_HERO);
    struct point cell;
    for (int i = 1; paths_nearest(&paths, i, &cell); i++) {
        if (is_goal(&sight->grid, goals, cell)) {
            *step = (struct action){ACTION_MOVE, .direction = paths_first_step(&paths, cell)};
            return true;
        }
    }
    return false;
}

struct action route_step_onto(struct point from, struct point neighbour)
{
    enum direction way = NORTH;
    while (way < WEST && !point_equal(point_step(from, way), neighbour)) {
        way++;
    }
    return (struct action){ACTION_MOVE, .direction = way};
}

#include "route.h"

#include "roguehold/domain/dungeon/paths.h"
#include "roguehold/domain/dungeon/sight.h"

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

static void wall_off(const struct sight *sight, struct grid *ways, bool *copied, struct point cell)
{
    if (!*copied) {
        *ways = sight->grid;
        *copied = true;
    }
    grid_set(ways, cell, TILE_ROCK);
}

/* No blow crosses the edge of a safe place, so from inside one a monster is as good as a wall. */
static bool is_sheltered(const struct sight *sight)
{
    return grid_tile(&sight->grid, sight->hero.at) == TILE_SAFE;
}

/* Copies the grid with what is best walked round as rock. False, with nothing copied, if none. */
static bool wall_off_hazards(const struct sight *sight, struct grid *ways)
{
    bool copied = false;
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *feature = &sight->features[i];
        if (feature->kind == FEATURE_TRAP && !point_equal(feature->at, sight->hero.at)) {
            wall_off(sight, ways, &copied, feature->at);
        }
    }
    for (int i = 0; i < sight->monster_count && is_sheltered(sight); i++) {
        wall_off(sight, ways, &copied, sight->monsters[i].at);
    }
    return copied;
}

bool route_step(const struct sight *sight, const struct route_goals *goals, struct action *step)
{
    struct grid ways;
    if (wall_off_hazards(sight, &ways) && search(sight, &ways, goals, step)) {
        return true;
    }
    if (!search(sight, &sight->grid, goals, step)) {
        return false;
    }
    if (is_sheltered(sight) && route_meets_monster(sight, *step)) {
        *step = (struct action){.kind = ACTION_WAIT};
    }
    return true;
}

bool route_meets_monster(const struct sight *sight, struct action action)
{
    return action.kind == ACTION_MOVE &&
           sight_monster_at(sight, point_step(sight->hero.at, action.direction)) != NULL;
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

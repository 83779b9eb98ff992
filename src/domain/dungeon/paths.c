#include "roguehold/domain/dungeon/paths.h"

#include <string.h>

static void find(struct paths *paths, struct point cell, int distance)
{
    paths->distances[cell.y][cell.x] = (uint16_t)distance;
    paths->found[paths->found_count].x = (uint8_t)cell.x;
    paths->found[paths->found_count].y = (uint8_t)cell.y;
    paths->found_count++;
}

static struct point found_cell(const struct paths *paths, int index)
{
    return (struct point){paths->found[index].x, paths->found[index].y};
}

static bool leads_on(const struct paths *paths, struct point cell)
{
    int bits = paths->grid->cells[cell.y][cell.x] & (GRID_TILE_BITS | GRID_BLOCKED);
    int dead_end = paths->walker == WALKER_HERO ? TILE_EXIT : TILE_SAFE;
    return (bits != dead_end && (bits & GRID_BLOCKED) == 0) ||
           paths->distances[cell.y][cell.x] == 0;
}

/* No open cell is on the grid's edge, so its neighbours need no check of bounds. */
static inline void visit(struct paths *paths, int x, int y, int distance)
{
    if ((paths->grid->cells[y][x] & GRID_TILE_BITS) >= TILE_FLOOR &&
        paths->distances[y][x] == PATHS_FAR) {
        find(paths, (struct point){x, y}, distance);
    }
}

/* Looks around the nearest cell that has not been looked around. False if none is within reach. */
static bool expand(struct paths *paths, int limit)
{
    if (paths->expanded_count == paths->found_count) {
        return false;
    }
    struct point cell = found_cell(paths, paths->expanded_count);
    int distance = paths->distances[cell.y][cell.x] + 1;
    if (distance > limit) {
        return false;
    }
    paths->expanded_count++;
    if (leads_on(paths, cell)) {
        visit(paths, cell.x, cell.y - 1, distance);
        visit(paths, cell.x + 1, cell.y, distance);
        visit(paths, cell.x, cell.y + 1, distance);
        visit(paths, cell.x - 1, cell.y, distance);
    }
    return true;
}

void paths_start(struct paths *paths, const struct grid *grid, struct point origin,
                 enum walker walker)
{
    paths->grid = grid;
    paths->walker = walker;
    paths->found_count = 0;
    paths->expanded_count = 0;
    memset(paths->distances, 0xff, (size_t)grid->height * sizeof paths->distances[0]);
    find(paths, origin, 0);
}

int paths_distance(struct paths *paths, struct point to, int limit)
{
    if (!grid_is_open(paths->grid, to) || point_distance(found_cell(paths, 0), to) > limit) {
        return PATHS_FAR;
    }
    while (paths->distances[to.y][to.x] == PATHS_FAR && expand(paths, limit)) {
    }
    int distance = paths->distances[to.y][to.x];
    return distance <= limit ? distance : PATHS_FAR;
}

bool paths_nearest(struct paths *paths, int index, struct point *cell)
{
    while (index >= paths->found_count) {
        if (!expand(paths, PATHS_FAR)) {
            return false;
        }
    }
    *cell = found_cell(paths, index);
    return true;
}

bool paths_find_refuge(struct paths *paths, struct point *cell)
{
    for (int i = 0; paths_nearest(paths, i, cell); i++) {
        if (!grid_is_marked(paths->grid, *cell) && !grid_is_blocked(paths->grid, *cell)) {
            return true;
        }
    }
    return false;
}

enum direction paths_step_back(const struct paths *paths, struct point cell)
{
    int distance = paths->distances[cell.y][cell.x];
    enum direction back = NORTH;
    for (; back < WEST; back++) {
        struct point nearer = point_step(cell, back);
        if (paths->distances[nearer.y][nearer.x] == distance - 1 && leads_on(paths, nearer)) {
            break;
        }
    }
    return back;
}

enum direction paths_first_step(struct paths *paths, struct point to)
{
    enum direction back = NORTH;
    for (int distance = paths_distance(paths, to, PATHS_FAR); distance > 0; distance--) {
        back = paths_step_back(paths, to);
        to = point_step(to, back);
    }
    return direction_opposite(back);
}

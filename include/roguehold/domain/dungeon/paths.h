/*
 * Walking distances from one cell. The search is breadth-first and lazy: it goes only as far as the
 * questions asked of it, so the usual turn, with one monster a few steps away, costs next to
 * nothing.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_PATHS_H
#define ROGUEHOLD_DOMAIN_DUNGEON_PATHS_H

#include "roguehold/domain/dungeon/grid.h"

enum {
    PATHS_CELLS = GRID_WIDTH_MAX * GRID_HEIGHT_MAX,
    PATHS_FAR = UINT16_MAX /* out of reach, or beyond the limit asked for */
};

/*
 * Either can reach a blocked cell, but never gets beyond. So it is with the exit for the hero, and
 * with a safe place for a monster.
 */
enum walker {
    WALKER_MONSTER,
    WALKER_HERO
};

struct paths {
    const struct grid *grid; /* borrowed; its tiles must not change */
    enum walker walker;
    uint16_t distances[GRID_HEIGHT_MAX][GRID_WIDTH_MAX];
    struct {
        uint8_t x, y;
    } found[PATHS_CELLS]; /* nearest first */
    int found_count, expanded_count;
};

/* `origin` must be an open cell. */
void paths_start(struct paths *paths, const struct grid *grid, struct point origin,
                 enum walker walker);

static inline struct point paths_origin(const struct paths *paths)
{
    return (struct point){paths->found[0].x, paths->found[0].y};
}

int paths_distance(struct paths *paths, struct point to, int limit);

/* The cells in reach, nearest first, from the origin at 0. False once there are no more. */
bool paths_nearest(struct paths *paths, int index, struct point *cell);

/* The nearest cell that is neither marked by a boss nor blocked, which may be the origin. */
bool paths_find_refuge(struct paths *paths, struct point *cell);

/* The step from `cell` towards the origin. The cell must have been reached, and not be the origin.
 */
enum direction paths_step_back(const struct paths *paths, struct point cell);

/* The first step of a shortest way to `to`, which must be in reach and not the origin. */
enum direction paths_first_step(struct paths *paths, struct point to);

#endif

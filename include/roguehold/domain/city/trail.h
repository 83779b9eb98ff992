/* The way to a cell that was clicked. */
#ifndef ROGUEHOLD_DOMAIN_CITY_TRAIL_H
#define ROGUEHOLD_DOMAIN_CITY_TRAIL_H

#include "roguehold/domain/city/city.h"

enum {
    TRAIL_RADIUS = 48, /* the search looks this far along each axis, which bounds its cost */
    TRAIL_MOST_STEPS = 160,
};

/* A zeroed one is at its end. */
struct trail {
    struct point goal;
    uint8_t steps[TRAIL_MOST_STEPS]; /* enum direction, the last first */
    int count;
};

/*
 * Finds a shortest walk to within `reach` steps of the goal, and returns true. If the search finds
 * none, the trail leads as near as one can get. Only a goal that is a gate leads into a gate.
 */
bool trail_find(struct trail *trail, const struct city *city, struct point from, struct point goal,
                int reach);

#endif

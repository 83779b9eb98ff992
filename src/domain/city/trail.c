/* A breadth-first search, in a square about the walker. */
#include "roguehold/domain/city/trail.h"

#include "roguehold/domain/city/walk.h"

enum {
    SIDE = 2 * TRAIL_RADIUS + 1
};

struct search {
    struct rect area;
    uint8_t steps_to[SIDE * SIDE]; /* plus one; 0 for a cell that has not been reached */
    uint8_t entered[SIDE * SIDE];  /* the direction of the last of them */
    uint16_t queue[SIDE * SIDE];
    int length;
};

_Static_assert(TRAIL_MOST_STEPS < UINT8_MAX, "steps_to can count them");

static int index_of(const struct search *search, struct point at)
{
    return (at.y - search->area.y) * SIDE + at.x - search->area.x;
}

static struct point point_of(const struct search *search, int index)
{
    return (struct point){search->area.x + index % SIDE, search->area.y + index / SIDE};
}

static void reach_cell(struct search *search, struct point at, int steps, enum direction direction)
{
    int index = index_of(search, at);
    search->steps_to[index] = (uint8_t)(steps + 1);
    search->entered[index] = (uint8_t)direction;
    search->queue[search->length++] = (uint16_t)index;
}

static void spread(struct search *search, const struct city *city, struct point from,
                   struct point goal)
{
    int steps = search->steps_to[index_of(search, from)];
    for (int way = 0; way < DIRECTION_COUNT && steps <= TRAIL_MOST_STEPS; way++) {
        struct point to = point_step(from, (enum direction)way);
        if (!rect_contains(search->area, to) || search->steps_to[index_of(search, to)] != 0) {
            continue;
        }
        struct stance stance = {.at = from};
        enum walk_outcome outcome = walk_towards(city, &stance, (enum direction)way);
        if (outcome == WALK_MOVED || (outcome != WALK_BLOCKED && point_equal(to, goal))) {
            reach_cell(search, to, steps, (enum direction)way);
        }
    }
}

bool trail_find(struct trail *trail, const struct city *city, struct point from, struct point goal,
                int reach)
{
    struct search search = {.area = {from.x - TRAIL_RADIUS, from.y - TRAIL_RADIUS, SIDE, SIDE}};
    reach_cell(&search, from, 0, NORTH);
    struct point nearest = from;
    for (int next = 0; next < search.length && point_distance(nearest, goal) > reach; next++) {
        struct point at = point_of(&search, search.queue[next]);
        nearest = point_distance(at, goal) < point_distance(nearest, goal) ? at : nearest;
        spread(&search, city, at, goal);
    }
    *trail = (struct trail){.goal = goal};
    for (struct point at = nearest; !point_equal(at, from);) {
        uint8_t direction = search.entered[index_of(&search, at)];
        trail->steps[trail->count++] = direction;
        at = point_step(at, direction_opposite((enum direction)direction));
    }
    return point_distance(nearest, goal) <= reach;
}

/* Points, rectangles and the four directions, on a grid whose y grows downwards. */
#ifndef ROGUEHOLD_BASE_GEOMETRY_H
#define ROGUEHOLD_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdlib.h>

#include "roguehold/base/util.h"

struct point {
    int x, y;
};

struct rect {
    int x, y, w, h;
};

/* Clockwise. The numbers are stored in journals and in the database. */
enum direction {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

enum {
    DIRECTION_COUNT = 4
};

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct point point_step(struct point from, enum direction direction)
{
    return (struct point){from.x + (direction == EAST) - (direction == WEST),
                          from.y + (direction == SOUTH) - (direction == NORTH)};
}

/* Orthogonal steps between two points, with nothing in the way. */
static inline int point_distance(struct point a, struct point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)((direction + 2) % DIRECTION_COUNT);
}

static inline bool rect_contains(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

static inline struct point rect_centre(struct rect rect)
{
    return (struct point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* The cells of a rectangle, row by row, for an index from 0 to w * h - 1. */
static inline struct point rect_cell(struct rect rect, int index)
{
    return (struct point){rect.x + index % rect.w, rect.y + index / rect.w};
}

/* Whether a point is in the disc that fits in a square with an odd side. */
static inline bool disc_contains(struct rect square, struct point point)
{
    int radius = square.w / 2;
    int dx = point.x - square.x - radius;
    int dy = point.y - square.y - radius;
    return dx * dx + dy * dy <= radius * (radius + 1);
}

/* Larger by `margin` on every side; a negative margin shrinks it. */
static inline struct rect rect_grow(struct rect rect, int margin)
{
    return (struct rect){rect.x - margin, rect.y - margin, int_max(0, rect.w + 2 * margin),
                         int_max(0, rect.h + 2 * margin)};
}

/* The least rectangle that holds both. One without width counts for nothing. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    if (a.w == 0 || b.w == 0) {
        return a.w == 0 ? b : a;
    }
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(a.x + a.w, b.x + b.w) - x,
                         int_max(a.y + a.h, b.y + b.h) - y};
}

/* What two rectangles share; its width or height is 0 if they are apart. */
static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.w, b.x + b.w) - x),
                         int_max(0, int_min(a.y + a.h, b.y + b.h) - y)};
}

#endif

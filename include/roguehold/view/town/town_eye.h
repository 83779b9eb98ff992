/* What one player's view of the town keeps from one frame to the next. A zeroed one is new. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H

#include <stdint.h>

#include "roguehold/base/geometry.h"

/* The isometric camera, in pixels of a picture of the whole city. */
struct iso_camera {
    int unit;    /* a quarter of a tile's width; 0 until it has been aimed */
    bool is_far; /* half that size */
    int scale;   /* half blocks to a pixel's side */
    struct point size;
    struct point corner, goal; /* its top left, and where that is heading */
};

struct town_eye {
    bool has_pointer;
    struct point pointer; /* the mouse, on the screen */
    struct iso_camera camera;
    uint64_t chat_added; /* the lines that it has seen come */
    uint64_t chat_mark;  /* for feed_rows_since() */
    int64_t chat_until_ms;

    /* Of the last frame, which is what a click is aimed at. */
    int64_t drawn_ms;
    struct rect area, self_place;
};

#endif

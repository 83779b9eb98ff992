/* How one player looks at the town, and what their view keeps from one frame to the next. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H

#include <stdint.h>

#include "roguehold/base/geometry.h"

enum {
    TOWN_ZOOM_LEAST = -2,
    TOWN_ZOOM_MOST = 2,
};

enum town_animation {
    ANIMATION_FULL,
    ANIMATION_LOW, /* beings glide and blows show; no fades, easing, dust or moving water */
    ANIMATION_OFF,
};

struct town_options {
    bool isometric;
    int zoom; /* 0 suits the window's size */
    enum town_animation animation;
    bool debug;
};

/* A zeroed one looks from above, with all animation. */
struct town_eye {
    struct town_options options;
    bool has_pointer;
    struct point pointer; /* the mouse, on the screen */
};

#endif

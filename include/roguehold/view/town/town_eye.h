/* How one player looks at the town, and what their view keeps from one frame to the next. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_EYE_H

#include <stdint.h>

#include "roguehold/base/geometry.h"
#include "roguehold/domain/preferences.h"

enum {
    TOWN_ZOOM_LEAST = PREFERENCES_ZOOM_LEAST,
    TOWN_ZOOM_MOST = PREFERENCES_ZOOM_MOST,
};

struct town_options {
    bool isometric;
    int zoom; /* 0 suits the window's size */
    enum animation animation;
    bool camera_jumps; /* even with full animation */
    bool debug;
};

/* A zeroed one looks from above, with all animation. */
struct town_eye {
    struct town_options options;
    bool has_pointer;
    struct point pointer; /* the mouse, on the screen */
};

#endif

/* Where the settings screen drew what can be clicked, so that a click means what the player saw. */
#ifndef ROGUEHOLD_VIEW_SCREENS_SETTINGS_SPOTS_H
#define ROGUEHOLD_VIEW_SCREENS_SETTINGS_SPOTS_H

#include "roguehold/base/geometry.h"

enum {
    SETTINGS_SPOTS_MOST = 96
};

struct settings_spot {
    enum {
        SPOT_NOTHING,
        SPOT_TAB,    /* `value` is the tab */
        SPOT_ROW,    /* anywhere else in `row` */
        SPOT_CHOICE, /* `value` is one of the row's choices, or a mark on its gauge */
        SPOT_BACK,   /* the arrow to the row's previous value */
    } kind;
    int row, value;
    struct rect area;
};

struct settings_spots {
    struct settings_spot list[SETTINGS_SPOTS_MOST];
    int count;
};

/* `spots` may be NULL. A later spot lies over an earlier one. */
void settings_spots_add(struct settings_spots *spots, struct settings_spot spot);

struct settings_spot settings_spots_at(const struct settings_spots *spots, struct point at);

#endif

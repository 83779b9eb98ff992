/*
 * The colour-blind palette. It is applied to a finished frame, so it covers every screen, and every
 * colour that light, mist or an operator's theme has made.
 *
 * A colour is a grey plus some of the two pure hues that it lies between. Recolouring keeps the
 * grey and puts other colours in place of the six hues: the theme's "colourblind.red" and so on.
 * Those differ in blue, yellow and lightness, which is what protanopes and deuteranopes see.
 */
#ifndef ROGUEHOLD_VIEW_UI_RECOLOUR_H
#define ROGUEHOLD_VIEW_UI_RECOLOUR_H

#include "roguehold/base/fault.h"
#include "roguehold/base/palette.h"
#include "roguehold/term/grid.h"

enum hue {
    HUE_RED,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_MAGENTA,
    HUE_COUNT
};

struct recolouring {
    struct ink hues[HUE_COUNT];
};

bool recolour_bind(struct recolouring *recolouring, const struct palette *palette,
                   struct fault *fault);

void recolour_grid(const struct recolouring *recolouring, struct cell_grid *grid);

#endif

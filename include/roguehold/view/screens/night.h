/* A landscape that fills a large window round a picture: stars, mountains and a meadow. */
#ifndef ROGUEHOLD_VIEW_SCREENS_NIGHT_H
#define ROGUEHOLD_VIEW_SCREENS_NIGHT_H

#include "roguehold/view/ui/canvas.h"

struct night {
    struct ink star, peak, slope, grass, meadow;
    struct rect clearing; /* nothing but the ground is drawn in it */
    int horizon;          /* the row of the grass */
};

/* Draw it first, and the picture over it. */
void night_draw(const struct night *night, const struct canvas *canvas);

#endif

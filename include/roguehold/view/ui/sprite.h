/* Pixel pictures, two pixels to a cell, drawn with half blocks. */
#ifndef ROGUEHOLD_VIEW_UI_SPRITE_H
#define ROGUEHOLD_VIEW_UI_SPRITE_H

#include "roguehold/view/ui/canvas.h"

/*
 * Each character of a row is a pixel, and its place in `legend` picks its ink. A space is clear.
 * An ink with a glyph is drawn as that glyph, for what is smaller than a pixel, such as a star.
 * A dark ink needs one in ASCII, since in sixteen colours it would be black as a background.
 */
struct sprite {
    const char *const *rows; /* an even number, all of one length */
    int row_count;
    const char *legend;
};

void sprite_draw(const struct canvas *canvas, const struct sprite *sprite, const struct ink *inks,
                 struct point corner);

#endif

/*
 * What a view draws on and with, and the drawing of text.
 *
 * Text between a pair of TEXT_EMPHASIS takes INK_EMPHASIS. Text is given a `width` in cells from
 * `x`; what does not fit ends in an ellipsis. Functions that draw one line return the cells used.
 */
#ifndef ROGUEHOLD_VIEW_UI_CANVAS_H
#define ROGUEHOLD_VIEW_UI_CANVAS_H

#include "roguehold/base/catalog.h"
#include "roguehold/term/grid.h"
#include "roguehold/view/ui/theme.h"

struct canvas {
    struct cell_grid *grid;
    const struct catalog *words;
    const struct theme *theme;
    bool unicode;
};

/* Starts a blank frame in the theme's background. */
void canvas_begin(const struct canvas *canvas, int width, int height);

static inline struct style canvas_style(const struct canvas *canvas, enum ink_id ink)
{
    return canvas->theme->inks[ink].style;
}

static inline uint32_t canvas_glyph(const struct canvas *canvas, const struct ink *ink)
{
    return canvas->unicode ? ink->glyph : ink->ascii;
}

/* Draws an ink's glyph in its style: once, or all over an area. */
void canvas_put(const struct canvas *canvas, int x, int y, const struct ink *ink);
void canvas_fill(const struct canvas *canvas, struct rect area, const struct ink *ink);

int canvas_text(const struct canvas *canvas, int x, int y, int width, struct style style,
                const char *text);
int canvas_centred(const struct canvas *canvas, int x, int y, int width, struct style style,
                   const char *text);
int canvas_right(const struct canvas *canvas, int x, int y, int width, struct style style,
                 const char *text);

/* Wraps at spaces and line feeds. Returns the rows that it needs, which may be more than fit. */
int canvas_wrapped(const struct canvas *canvas, struct rect area, struct style style,
                   const char *text);
int canvas_wrapped_height(const char *text, int width);

/* The same, with emphasis in a style of the caller's. */
int canvas_wrapped_with(const struct canvas *canvas, struct rect area, struct style style,
                        struct style emphasis, const char *text);

#endif

/* Writes the escape sequences of one frame, and keeps the screen's pen and cursor up to date. */
#ifndef ROGUEHOLD_TERM_BRUSH_H
#define ROGUEHOLD_TERM_BRUSH_H

#include "roguehold/term/screen.h"

struct brush {
    struct screen *screen;
    struct buffer *out;
    bool adrift; /* the terminal may have given the last character another width than we do */
};

/* Resets the terminal's style, and fills it with the background of `pen` if it can. */
void brush_clear(struct brush *brush, struct style pen);

/* A blank looks the same in any foreground, bold or not, so it takes those that are in hand. */
static inline struct style brush_settle(const struct brush *brush, struct style pen)
{
    if (pen.fg == COLOUR_NONE) {
        pen.fg = brush->screen->pen.fg;
        pen.attributes = brush->screen->pen.attributes & ~(uint32_t)STYLE_UNDERLINE;
    }
    return pen;
}

/* Whether a cell in this reduced style can be written with no change of pen. */
static inline bool brush_holds(const struct brush *brush, struct style pen)
{
    const struct style *held = &brush->screen->pen;
    pen = brush_settle(brush, pen);
    return ((pen.bg ^ held->bg) | (pen.fg ^ held->fg) | (pen.attributes ^ held->attributes)) == 0;
}

void brush_take(struct brush *brush, struct style pen);

void brush_move(struct brush *brush, struct point to);

/* Writes a cell at the cursor, in the current pen. */
void brush_write(struct brush *brush, const struct cell *cell, bool wide);

/* Whether every terminal takes the cell for one column. */
static inline bool brush_can_run(const struct cell *cell)
{
    return cell->mark_page == 0 && cell_is_surely_narrow(cell->glyph);
}

/* Writes several such cells, faster. */
void brush_write_run(struct brush *brush, const struct cell *cells, int count);

/* Blanks `count` cells from the cursor, which stays where it is. */
void brush_erase(struct brush *brush, int count);

/* Pushes the row from the cursor on to the right, or with a negative count pulls it left. */
void brush_slide(struct brush *brush, int count);

void brush_show_cursor(struct brush *brush, bool shown);

#endif

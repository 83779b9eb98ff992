/*
 * A picture made of terminal cells. A zeroed grid is empty.
 *
 * Drawing is clipped, and keeps one invariant: a wide character is always followed by its
 * GRID_TAIL, in the same row and style. Drawing over either half blanks the other, so a border
 * drawn across wide text stays straight.
 */
#ifndef ROGUEHOLD_TERM_GRID_H
#define ROGUEHOLD_TERM_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/colour.h"
#include "roguehold/base/geometry.h"

enum {
    GRID_TAIL = 0, /* the glyph of a wide character's right half */
    CELL_MARKS = 2,
    CELL_GLYPH_MASK = 0x1fffff,
    CELL_ATTRIBUTE_MASK = 7,
};

/*
 * Every session keeps a screenful of these, so they are packed. The combining marks of one letter
 * come from one script, so they share the high byte of their codes; cell_marks() unpacks them.
 */
struct cell {
    uint32_t glyph : 21, attributes : 3, mark_page : 8;
    uint32_t fg : 24, first_mark : 8;
    uint32_t bg : 24, second_mark : 8;
};

_Static_assert(sizeof(struct cell) == 12, "cells have no padding, so memcmp() can compare them");

/* Whole rows whose picture has moved since the last frame. A wrong one costs bytes, and no more. */
struct drift {
    int top, rows;
    struct point by;
};

enum lane {
    LANE_LEFT,
    LANE_RIGHT,
    LANE_COUNT
};

struct row_stamps {
    uint64_t lanes[LANE_COUNT];
};

/* See patch.h. */
struct grid_patch {
    struct row_stamps *stamps; /* the screen's; NULL if this frame keeps none */
    const struct cell *shown;  /* the screen's; NULL if this frame is drawn whole */
    struct rect *strips;       /* those that were drawn */
    int count, capacity;
};

struct cell_grid {
    int width, height;
    struct cell *cells; /* row by row */
    size_t capacity;
    uint32_t background; /* what it was cleared to */
    struct rect clip;    /* nothing is drawn outside it */
    bool cursor_shown;
    struct point cursor;
    struct drift drift;
    struct grid_patch patch;
};

/*
 * Starts a frame: blank, unclipped, with the cursor hidden. It allocates only to outgrow every
 * earlier size, so one grid can serve all sessions in turn.
 */
void grid_reset(struct cell_grid *grid, int width, int height, uint32_t background);
void grid_release(struct cell_grid *grid);

/* Starts a frame of the last one's size, and leaves its cells as they are. */
void grid_reuse(struct cell_grid *grid, uint32_t background);

/* Makes part of one row blank again, whatever the clip. It must be on the grid. */
void grid_erase(struct cell_grid *grid, struct rect strip);

static inline bool grid_is_patch(const struct cell_grid *grid)
{
    return grid->patch.shown != NULL;
}

/* Narrows the clip to `area`, and returns the old one for the caller to put back in grid->clip. */
struct rect grid_clip(struct cell_grid *grid, struct rect area);

/*
 * Draws one character and returns its width. A combining mark joins the character that ends just
 * left of x; anything unprintable is dropped. Half a wide character shows as a space.
 */
int grid_put(struct cell_grid *grid, int x, int y, uint32_t code, struct style style);

/* The same for a run of UTF-8 text. */
int grid_write(struct cell_grid *grid, int x, int y, const char *text, struct style style);

/* The same, faster, for `row.w` characters of printable ASCII. */
void grid_write_plain(struct cell_grid *grid, struct rect row, const char *text,
                      struct style style);

/* `code` must be one cell wide. */
void grid_fill(struct cell_grid *grid, struct rect area, uint32_t code, struct style style);

/* Moves the colours of what is drawn `percent` of the way to `colour`. */
void grid_tint(struct cell_grid *grid, struct rect area, uint32_t colour, int percent);

void grid_show_cursor(struct cell_grid *grid, int x, int y);

/* The point must be on the grid. */
static inline const struct cell *grid_at(const struct cell_grid *grid, int x, int y)
{
    return &grid->cells[(ptrdiff_t)y * grid->width + x];
}

static inline struct rect grid_area(const struct cell_grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

/* For pictures, which write whole rows unclipped. They must have no wide character to cut. */
static inline struct cell *grid_row(struct cell_grid *grid, int y)
{
    return &grid->cells[(ptrdiff_t)y * grid->width];
}

/*
 * What cannot be seen of a space is left 0, so that spaces that look alike compare equal. Every
 * field is set in place: gcc builds a whole new cell in memory, at several times the cost.
 */
static inline void cell_set(struct cell *cell, uint32_t code, struct style style)
{
    bool blank = code == ' ' && !(style.attributes & STYLE_UNDERLINE);
    uint32_t bg = style.bg == COLOUR_NONE ? cell->bg : style.bg;
    cell->glyph = code & CELL_GLYPH_MASK;
    cell->attributes = (blank ? 0 : style.attributes) & CELL_ATTRIBUTE_MASK;
    cell->mark_page = 0;
    cell->fg = (blank ? 0 : style.fg) & COLOUR_MASK;
    cell->first_mark = 0;
    cell->bg = bg & COLOUR_MASK;
    cell->second_mark = 0;
}

static inline bool cell_is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->attributes == 0;
}

/* Half blocks are not text, but two pixels. */
static inline bool cell_is_pixels(const struct cell *cell)
{
    return cell->glyph == U'▀' || cell->glyph == U'▄';
}

/* Nearly all that is drawn is in these ranges, which spares a search of Unicode's tables. */
static inline bool cell_is_surely_narrow(uint32_t code)
{
    return (code >= ' ' && code <= '~') || code == U'·' || (code >= U'─' && code <= U'◆') ||
           (code >= U'А' && code <= U'я');
}

/* Returns how many combining marks the cell has. */
int cell_marks(const struct cell *cell, uint32_t marks[CELL_MARKS]);

#endif

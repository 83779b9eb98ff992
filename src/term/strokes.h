/* Turns the differences in a strip of a row into strokes, and paints them. */
#ifndef ROGUEHOLD_TERM_STROKES_H
#define ROGUEHOLD_TERM_STROKES_H

#include "brush.h"

enum {
    FEW_STROKES = 96
};

/* Cells of one row that one pen writes. */
struct stroke {
    struct point at;
    int length;
    bool erases;
    struct style pen;
};

struct painter {
    struct brush brush;
    const struct cell_grid *frame;
    struct stroke *strokes; /* room for FEW_STROKES */
    int count;
    bool in_order; /* there proved to be many */
};

/* Brings a strip of the screen's cells up to date. What it takes may be painted only later. */
void strokes_compare(struct painter *painter, struct rect strip);

void strokes_finish(struct painter *painter);

#endif

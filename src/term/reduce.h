/* Fits a cell to a terminal that has fewer colours or characters than the grid. */
#ifndef ROGUEHOLD_TERM_REDUCE_H
#define ROGUEHOLD_TERM_REDUCE_H

#include "roguehold/term/screen.h"

/*
 * The cell's style in the terminal's own colours: indexes, below 24 bits. Text that stood out from
 * its background still does. A blank's foreground is COLOUR_NONE, since any will do.
 */
struct style reduce_style(const struct cell *cell, enum colour_depth depth);

/* The same, and faster for colours that `pens` has seen. It may be NULL. */
struct style reduce_with(struct pen_case *pens, const struct cell *cell, enum colour_depth depth);

/* What a colour index looks like in xterm. */
uint32_t reduce_index_colour(uint32_t index);

/* The index that is exactly this grey or white, or COLOUR_NONE. It is half as long to send. */
uint32_t reduce_exact_grey(uint32_t colour);

/* The printable ASCII character that best stands in for `code`. */
char reduce_glyph(uint32_t code);

#endif

/*
 * Proofreads a frame while it is drawn. Cut text cannot be told from whole by looking at a finished
 * frame, so a program that uses this is linked with --wrap for each function that draws text (see
 * the Makefile), and every call is checked against the room that it was given.
 */
#ifndef ROGUEHOLD_TESTS_PROOFREADER_H
#define ROGUEHOLD_TESTS_PROOFREADER_H

#include "roguehold/view/ui/canvas.h"

/* What was wrong with the frame last drawn on `grid`, a line for each flaw; "" if nothing. */
const char *proofreader_flaws(const struct cell_grid *grid, bool needs_hints);

#endif

/* A canvas with the shipped theme and languages, and what is drawn on it as plain text. */
#ifndef ROGUEHOLD_TESTS_STAGE_H
#define ROGUEHOLD_TESTS_STAGE_H

#include "roguehold/base/buffer.h"
#include "roguehold/data/content/languages.h"
#include "roguehold/view/ui/canvas.h"

struct stage {
    struct palette palette;
    struct theme theme;
    struct languages languages;
    struct cell_grid grid;
    struct canvas canvas;
    struct buffer text;
};

/* A cmocka fixture: *state is a stage, with a blank 80 x 24 frame in English and Unicode. */
int stage_open(void **state);
int stage_close(void **state);

void stage_speak(struct stage *stage, const char *language);

/* The frame's rows without their trailing spaces, each ended by a line feed. */
const char *stage_text(struct stage *stage);

/* One row, with no line feed. Both are valid until the next call of either. */
const char *stage_row(struct stage *stage, int y);

/* The first cell where `text` is written. Fails the test if it is nowhere. */
struct point stage_find(struct stage *stage, const char *text);

/* Fails the test if the frame shows cut text, a message's key or an unfilled argument. */
void stage_assert_tidy(struct stage *stage);

/* Appends a grid's row to `text`. */
void stage_read_row(const struct cell_grid *grid, int y, struct buffer *text);

#endif

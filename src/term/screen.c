/* A frame is compared with the last one, strip by strip, and each difference becomes a stroke. */
#include "roguehold/term/screen.h"

#include <stdlib.h>
#include <string.h>

#include "drift.h"
#include "reduce.h"
#include "roguehold/base/memory.h"
#include "strokes.h"

/* Where erasing leaves the terminal's own background, the cells are left matching nothing. */
static void start_afresh(struct painter *painter)
{
    struct screen *screen = painter->brush.screen;
    screen->width = painter->frame->width;
    screen->height = painter->frame->height;
    size_t count = (size_t)screen->width * (size_t)screen->height;
    screen->shown = memory_resize(screen->shown, count, sizeof *screen->shown);
    struct cell blank = {.glyph = ' ', .bg = painter->frame->background & COLOUR_MASK};
    brush_clear(&painter->brush, reduce_style(&blank, screen->profile.depth));
    for (size_t i = 0; i < count; i++) {
        screen->shown[i] = screen->profile.erases_in_colour ? blank : (struct cell){.glyph = '\n'};
    }
    painter->in_order = true;
}

static void place_cursor(struct painter *painter)
{
    struct brush *brush = &painter->brush;
    if (brush->adrift) {
        brush->screen->at.x = -1;
    }
    if (painter->frame->cursor_shown) {
        brush_move(brush, painter->frame->cursor);
    }
    brush_show_cursor(brush, painter->frame->cursor_shown);
}

static bool is_too_long(const struct painter *painter, size_t start)
{
    size_t most = painter->brush.screen->most_bytes;
    return most > 0 && painter->brush.out->length - start >= most;
}

static bool compare_rows(struct painter *painter)
{
    struct screen *screen = painter->brush.screen;
    const struct cell_grid *frame = painter->frame;
    size_t row_bytes = (size_t)frame->width * sizeof *frame->cells;
    size_t start = painter->brush.out->length;
    for (int i = 0; i < frame->height; i++) {
        int y = (screen->first_row + i) % frame->height;
        if (is_too_long(painter, start)) {
            screen->first_row = y;
            return false;
        }
        if (memcmp(screen->shown + (ptrdiff_t)y * frame->width, grid_at(frame, 0, y), row_bytes) !=
            0) {
            strokes_compare(painter, (struct rect){0, y, frame->width, 1});
        }
    }
    screen->first_row = 0;
    return true;
}

static bool compare_strips(struct painter *painter)
{
    const struct grid_patch *patch = &painter->frame->patch;
    size_t start = painter->brush.out->length;
    int done = 0;
    for (; done < patch->count && !is_too_long(painter, start); done++) {
        strokes_compare(painter, patch->strips[done]);
    }
    return done == patch->count;
}

bool screen_render(struct screen *screen, const struct cell_grid *frame, struct buffer *out)
{
    struct stroke strokes[FEW_STROKES];
    struct painter painter = {.brush = {screen, out, false}, .frame = frame, .strokes = strokes};
    if (screen->shown == NULL || screen->width != frame->width || screen->height != frame->height) {
        start_afresh(&painter);
    } else {
        drift_apply(&painter.brush, frame->drift);
    }
    bool is_whole = grid_is_patch(frame) ? compare_strips(&painter) : compare_rows(&painter);
    strokes_finish(&painter);
    place_cursor(&painter);
    screen->is_stamped = is_whole && frame->patch.stamps != NULL;
    return is_whole;
}

/* Wrapping is off, so that writing the last cell of the last row cannot scroll. */
void screen_enter(struct screen *screen, struct buffer *out)
{
    buffer_add_string(out, "\033[?1049h\033[?25l\033[?7l\033[?2004h");
    screen_forget(screen);
}

/* Clicks, drags, all motion: a terminal keeps the last that it knows. Then the SGR form. */
void screen_set_mouse(struct screen *screen, bool reports, struct buffer *out)
{
    if (reports != screen->reports_mouse) {
        buffer_add_string(out, reports ? "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
                                       : "\033[?1003l\033[?1002l\033[?1000l\033[?1006l");
    }
    screen->reports_mouse = reports;
}

/* The clearing is for terminals that have no alternate screen. */
void screen_leave(struct screen *screen, struct buffer *out)
{
    screen_set_mouse(screen, false, out);
    buffer_add_string(out, "\033[0m\033[2J\033[H\033[?2004l\033[?7h\033[?1049l\033[?25h");
    screen_forget(screen);
}

void screen_forget(struct screen *screen)
{
    free(screen->shown);
    screen->shown = NULL;
    screen->is_stamped = false;
}

void screen_set_profile(struct screen *screen, struct profile profile)
{
    screen->profile = profile;
    screen_forget(screen);
}

void screen_bell(struct buffer *out)
{
    buffer_add_byte(out, '\a');
}

void screen_release(struct screen *screen)
{
    free(screen->shown);
    free(screen->stamps);
    *screen = (struct screen){0};
}

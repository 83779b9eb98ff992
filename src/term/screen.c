/*
 * A frame is compared with the last one, and each difference becomes a stroke: one character, or
 * one run of blanks. A change of colour costs several times as much as a jump of the cursor, so a
 * few strokes are sent colour by colour. Many are sent in reading order, where they lie together.
 */
#include "roguehold/term/screen.h"

#include <stdlib.h>
#include <string.h>

#include "brush.h"
#include "drift.h"
#include "reduce.h"
#include "roguehold/base/memory.h"

enum {
    FEW_STROKES = 160,
    SHORT_GAP = 4,      /* up to this many cells are cheaper to write again than to jump over */
    SHORTEST_ERASE = 9, /* fewer blanks are cheaper as spaces */
};

struct stroke {
    struct point at;
    int blanks; /* how many to erase; 0 for a character */
    struct style pen;
};

struct painter {
    struct brush brush;
    const struct cell_grid *frame;
    struct stroke *strokes; /* FEW_STROKES of them */
    int count;
    bool in_order; /* there proved to be many */
};

static bool cells_equal(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static struct style pen_for(const struct screen *screen, const struct cell *cell)
{
    return reduce_with(screen->pens, cell, screen->profile.depth);
}

static bool is_wide(const struct cell_grid *frame, struct point at)
{
    return at.x + 1 < frame->width && grid_at(frame, at.x + 1, at.y)->glyph == GRID_TAIL;
}

/* Writing a short gap again also keeps words and the spaces between them whole in the stream. */
static void cross_short_gap(struct painter *painter, struct point to)
{
    struct brush *brush = &painter->brush;
    struct point at = brush->screen->at;
    if (at.y != to.y || at.x < 0 || to.x - at.x > SHORT_GAP || brush->adrift) {
        return;
    }
    for (int x = at.x; x < to.x; x++) {
        const struct cell *cell = grid_at(painter->frame, x, at.y);
        if (cell->glyph < ' ' || cell->glyph > '~' || cell->mark_page != 0 ||
            !brush_holds(brush, pen_for(brush->screen, cell))) {
            return;
        }
    }
    for (int x = at.x; x < to.x; x++) {
        brush_write(brush, grid_at(painter->frame, x, at.y), false);
    }
}

static void paint(struct painter *painter, const struct stroke *stroke)
{
    struct brush *brush = &painter->brush;
    bool wide = is_wide(painter->frame, stroke->at);
    if (brush->adrift && !wide) {
        brush->screen->at.x = -1; /* so that a wrong width cannot push the rest of the row */
    }
    cross_short_gap(painter, stroke->at);
    brush_move(brush, stroke->at);
    brush_take(brush, stroke->pen);
    if (stroke->blanks > 0) {
        brush_erase(brush, stroke->blanks);
    } else {
        brush_write(brush, grid_at(painter->frame, stroke->at.x, stroke->at.y), wide);
    }
}

/* The first stroke that keeps one of the colours in hand, and so costs half as much; or else 0. */
static int cheapest_stroke(const struct painter *painter)
{
    struct style held = painter->brush.screen->pen;
    for (int i = 0; i < painter->count; i++) {
        if (painter->strokes[i].pen.bg == held.bg || painter->strokes[i].pen.fg == held.fg) {
            return i;
        }
    }
    return 0;
}

/* Each pass takes up a pen, and paints all that it can. */
static void paint_by_colour(struct painter *painter)
{
    while (painter->count > 0) {
        int first = cheapest_stroke(painter);
        int left = first;
        for (int i = first; i < painter->count; i++) {
            const struct stroke *stroke = &painter->strokes[i];
            if (i == first || brush_holds(&painter->brush, stroke->pen)) {
                paint(painter, stroke);
            } else {
                painter->strokes[left++] = *stroke;
            }
        }
        painter->count = left;
    }
}

static void add_stroke(struct painter *painter, struct stroke stroke)
{
    if (painter->count == FEW_STROKES) {
        for (int i = 0; i < painter->count; i++) {
            paint(painter, &painter->strokes[i]);
        }
        painter->count = 0;
        painter->in_order = true;
    }
    if (painter->in_order) {
        paint(painter, &stroke);
    } else {
        painter->strokes[painter->count++] = stroke;
    }
}

/* Cells that differ may still look alike in fewer colours. */
static bool looks_alike(const struct screen *screen, const struct cell *old, const struct cell *new,
                        struct style pen)
{
    if (old->glyph != new->glyph || old->mark_page != 0 || new->mark_page != 0) {
        return false;
    }
    struct style old_pen = pen_for(screen, old);
    return memcmp(&old_pen, &pen, sizeof pen) == 0;
}

/* The length of the run of blanks at `new`, if enough of it changed to be worth erasing; or 0. */
static int blanks_to_erase(const struct cell *old, const struct cell *new, int room)
{
    int length = 0;
    int changed = 0;
    while (length < room && cells_equal(&new[length], new)) {
        changed += !cells_equal(&old[length], new);
        length++;
    }
    return changed >= SHORTEST_ERASE ? length : 0;
}

static void compare_row(struct painter *painter, const struct cell *old, int y)
{
    const struct screen *screen = painter->brush.screen;
    const struct cell *new = grid_at(painter->frame, 0, y);
    int width = painter->frame->width;
    for (int x = 0; x < width; x++) {
        if (cells_equal(&old[x], &new[x]) || new[x].glyph == GRID_TAIL) {
            continue;
        }
        struct stroke stroke = {{x, y}, 0, pen_for(screen, &new[x])};
        if (looks_alike(screen, &old[x], &new[x], stroke.pen)) {
            continue;
        }
        if (stroke.pen.fg == COLOUR_NONE && screen->profile.erases_in_colour) {
            stroke.blanks = blanks_to_erase(&old[x], &new[x], width - x);
        }
        add_stroke(painter, stroke);
        x += int_max(0, stroke.blanks - 1);
    }
}

/* Where erasing leaves the terminal's own background, the cells are left matching nothing. */
static void start_afresh(struct painter *painter)
{
    struct screen *screen = painter->brush.screen;
    screen->width = painter->frame->width;
    screen->height = painter->frame->height;
    size_t count = (size_t)screen->width * (size_t)screen->height;
    screen->shown = memory_resize(screen->shown, count, sizeof *screen->shown);
    struct cell blank = {.glyph = ' ', .bg = painter->frame->background & COLOUR_MASK};
    brush_clear(&painter->brush, pen_for(screen, &blank));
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

static bool compare_rows(struct painter *painter)
{
    struct screen *screen = painter->brush.screen;
    const struct cell_grid *frame = painter->frame;
    size_t row_bytes = (size_t)frame->width * sizeof *frame->cells;
    size_t start = painter->brush.out->length;
    for (int i = 0; i < frame->height; i++) {
        int y = (screen->first_row + i) % frame->height;
        struct cell *old = screen->shown + (ptrdiff_t)y * frame->width;
        if (screen->most_bytes > 0 && painter->brush.out->length - start >= screen->most_bytes) {
            screen->first_row = y;
            return false;
        }
        if (memcmp(old, grid_at(frame, 0, y), row_bytes) != 0) {
            compare_row(painter, old, y);
            memcpy(old, grid_at(frame, 0, y), row_bytes);
        }
    }
    screen->first_row = 0;
    return true;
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
    bool is_whole = compare_rows(&painter);
    paint_by_colour(&painter);
    place_cursor(&painter);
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
    *screen = (struct screen){0};
}

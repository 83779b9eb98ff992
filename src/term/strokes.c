/*
 * A change of colour costs several times as much as a jump of the cursor, so a few strokes are sent
 * colour by colour. Many are sent in reading order, where they lie together.
 */
#include "strokes.h"

#include <string.h>

#include "reduce.h"

enum {
    SHORT_GAP = 4,      /* up to this many cells are cheaper to write again than to jump over */
    SHORTEST_ERASE = 9, /* fewer blanks are cheaper as spaces */
};

static bool cells_equal(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static struct cell *shown_at(const struct screen *screen, int x, int y)
{
    return screen->shown + (ptrdiff_t)y * screen->width + x;
}

static struct style pen_for(const struct screen *screen, const struct cell *cell)
{
    return reduce_with(screen->pens, cell, screen->profile.depth);
}

static bool is_wide(const struct cell_grid *frame, struct point at)
{
    return at.x + 1 < frame->width && grid_at(frame, at.x + 1, at.y)->glyph == GRID_TAIL;
}

static bool is_ascii(const struct cell *cell)
{
    return cell->glyph >= ' ' && cell->glyph <= '~' && cell->mark_page == 0;
}

/* Writing a short gap again also keeps words and the spaces between them whole in the stream. */
static void cross_short_gap(struct brush *brush, struct point to)
{
    struct point at = brush->screen->at;
    int gap = to.x - at.x;
    if (at.y != to.y || at.x < 0 || gap <= 0 || gap > SHORT_GAP || brush->adrift) {
        return;
    }
    const struct cell *cells = shown_at(brush->screen, at.x, at.y);
    for (int i = 0; i < gap; i++) {
        if (!is_ascii(&cells[i]) || !brush_holds(brush, pen_for(brush->screen, &cells[i]))) {
            return;
        }
    }
    brush_write_run(brush, cells, gap);
}

static void paint(struct painter *painter, const struct stroke *stroke)
{
    struct brush *brush = &painter->brush;
    const struct cell *cells = grid_at(painter->frame, stroke->at.x, stroke->at.y);
    bool wide = is_wide(painter->frame, stroke->at);
    if (brush->adrift && !wide) {
        brush->screen->at.x = -1; /* so that a wrong width cannot push the rest of the row */
    }
    cross_short_gap(brush, stroke->at);
    brush_move(brush, stroke->at);
    brush_take(brush, stroke->pen);
    if (stroke->erases) {
        brush_erase(brush, stroke->length);
    } else if (brush_can_run(cells)) {
        brush_write_run(brush, cells, stroke->length);
    } else {
        brush_write(brush, cells, wide);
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
void strokes_finish(struct painter *painter)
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

static void add_stroke(struct painter *painter, const struct stroke *stroke)
{
    if (painter->count == FEW_STROKES) {
        for (int i = 0; i < painter->count; i++) {
            paint(painter, &painter->strokes[i]);
        }
        painter->count = 0;
        painter->in_order = true;
    }
    if (painter->in_order) {
        paint(painter, stroke);
    } else {
        painter->strokes[painter->count++] = *stroke;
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
    return old_pen.fg == pen.fg && old_pen.bg == pen.bg && old_pen.attributes == pen.attributes;
}

/* The run of blanks at `new`: all of it if that is worth erasing, or else what has changed. */
static void measure_blanks(struct stroke *stroke, const struct cell *old, const struct cell *new,
                           int room, bool may_erase)
{
    int length = 0;
    int changed = 0;
    for (; length < room && cells_equal(&new[length], new); length++) {
        changed += !cells_equal(&old[length], new);
        stroke->length = changed > length ? changed : stroke->length;
    }
    stroke->erases = may_erase && changed >= SHORTEST_ERASE;
    stroke->length = stroke->erases ? length : stroke->length;
}

/* Text in one style, with the spaces and the short gaps inside it. */
static int measure_text(const struct cell *old, const struct cell *new, int room)
{
    int length = 1;
    bool takes_blanks = (new->attributes &STYLE_UNDERLINE) == 0;
    for (int i = 1; i < room && i - length <= SHORT_GAP; i++) {
        const struct cell *cell = &new[i];
        if (takes_blanks && cell_is_blank(cell) && cell->bg == new->bg) {
            continue;
        }
        if (cell->fg != new->fg || cell->bg != new->bg || cell->attributes != new->attributes ||
            !brush_can_run(cell) || cell_is_pixels(cell) != cell_is_pixels(new)) {
            break;
        }
        if (!cells_equal(&old[i], cell)) {
            length = i + 1;
        } else if (cell->glyph > '~') {
            break;
        }
    }
    return length;
}

void strokes_compare(struct painter *painter, struct rect strip)
{
    const struct screen *screen = painter->brush.screen;
    struct cell *old = shown_at(screen, strip.x, strip.y);
    const struct cell *new = grid_at(painter->frame, strip.x, strip.y);
    for (int x = 0; x < strip.w; x++) {
        if (cells_equal(&old[x], &new[x])) {
            continue;
        }
        struct stroke stroke = {{strip.x + x, strip.y}, 1, false, pen_for(screen, &new[x])};
        if (new[x].glyph != GRID_TAIL && !looks_alike(screen, &old[x], &new[x], stroke.pen)) {
            if (cell_is_blank(&new[x])) {
                measure_blanks(&stroke, &old[x], &new[x], strip.w - x,
                               screen->profile.erases_in_colour);
            } else if (brush_can_run(&new[x])) {
                stroke.length = measure_text(&old[x], &new[x], strip.w - x);
            }
            add_stroke(painter, &stroke);
        }
        for (int end = x + stroke.length - 1; x < end; x++) {
            old[x] = new[x];
        }
        old[x] = new[x];
    }
}

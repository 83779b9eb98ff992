#include "drift.h"

#include <string.h>

/* No frame has this glyph, so whatever belongs in these cells gets written. */
static void forget(struct cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        cells[i] = (struct cell){.glyph = '\n'};
    }
}

static struct cell *row_of(const struct screen *screen, int y)
{
    return screen->shown + (ptrdiff_t)y * screen->width;
}

/* Setting the margins, and clearing them, both send the cursor home. */
static void scroll(struct brush *brush, struct drift drift)
{
    struct screen *screen = brush->screen;
    int count = abs(drift.by.y);
    int kept = drift.rows - count;
    bool is_down = drift.by.y > 0;
    buffer_add_format(brush->out, "\033[%d;%dr\033[%dH\033[%d%c\033[r", drift.top + 1,
                      drift.top + drift.rows, drift.top + 1, count, is_down ? 'L' : 'M');
    screen->at = (struct point){-1, -1};
    memmove(row_of(screen, drift.top + (is_down ? count : 0)),
            row_of(screen, drift.top + (is_down ? 0 : count)),
            (size_t)kept * (size_t)screen->width * sizeof *screen->shown);
    forget(row_of(screen, drift.top + (is_down ? 0 : kept)), count * screen->width);
}

/* Terminals differ on a wide character that is cut in two, so such a row is left where it is. */
static void slide(struct brush *brush, int y, int by)
{
    struct screen *screen = brush->screen;
    struct cell *row = row_of(screen, y);
    int count = abs(by);
    int kept = screen->width - count;
    if (row[by > 0 ? kept : count].glyph == GRID_TAIL) {
        return;
    }
    brush_move(brush, (struct point){0, y});
    brush_slide(brush, by);
    memmove(row + (by > 0 ? count : 0), row + (by > 0 ? 0 : count), (size_t)kept * sizeof *row);
    forget(row + (by > 0 ? 0 : kept), count);
}

void drift_apply(struct brush *brush, struct drift drift)
{
    const struct screen *screen = brush->screen;
    if (drift.top < 0 || drift.top + drift.rows > screen->height ||
        2 * abs(drift.by.x) >= screen->width || 2 * abs(drift.by.y) >= drift.rows) {
        return;
    }
    if (drift.by.y != 0) {
        scroll(brush, drift);
    }
    for (int y = drift.top; drift.by.x != 0 && y < drift.top + drift.rows; y++) {
        slide(brush, y, drift.by.x);
    }
}

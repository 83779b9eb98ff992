#include "roguehold/view/ui/page.h"

#include "roguehold/view/ui/widgets.h"

/* Beyond these, the eye loses a row between its two ends. */
enum {
    MOST_COLUMNS = 104,
    MOST_ROWS = 44
};

static struct rect frame_of(int columns, int rows)
{
    return widget_centre((struct rect){0, 0, columns, rows - 1}, MOST_COLUMNS, MOST_ROWS);
}

struct rect page_room(int columns, int rows)
{
    struct rect frame = frame_of(columns, rows);
    return (struct rect){frame.x + 2, frame.y + 1, frame.w - 4, frame.h - 2};
}

struct rect page_open(const struct canvas *canvas, const char *title, const char *footer,
                      const char *hints)
{
    struct rect screen = grid_area(canvas->grid);
    struct rect frame = frame_of(screen.w, screen.h);
    widget_panel(canvas, frame, title);
    if (footer != NULL) {
        widget_panel_footer(canvas, frame, footer);
    }
    widget_hints(canvas, hints);
    return page_room(screen.w, screen.h);
}

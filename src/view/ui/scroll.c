#include "roguehold/view/ui/scroll.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/view/ui/page.h"

void scroll_add(struct scroll *scroll, const char *line, size_t length)
{
    buffer_add(&scroll->lines, line, length);
    buffer_add_byte(&scroll->lines, '\0');
    scroll->line_count++;
}

const char *scroll_next(const struct scroll *scroll, const char *line)
{
    const char *first = buffer_string(&scroll->lines);
    const char *next = line != NULL ? line + strlen(line) + 1 : first;
    return next < first + scroll->lines.length ? next : NULL;
}

/* Draws the lines of the open page, unless the canvas is NULL. Returns the number of pages. */
static int lay_out(const struct scroll *scroll, const struct canvas *canvas, struct rect room)
{
    int page = 0;
    int row = 0;
    for (const char *line = NULL; (line = scroll_next(scroll, line)) != NULL;) {
        int height = canvas_wrapped_height(line, room.w);
        if (row > 0 && row + height > room.h) {
            page++;
            row = 0;
        }
        if (canvas != NULL && page == scroll->page) {
            canvas_wrapped(canvas, (struct rect){room.x, room.y + row, room.w, room.h - row},
                           canvas_style(canvas, INK_TEXT), line);
        }
        row += height;
    }
    return page + 1;
}

void scroll_draw(struct scroll *scroll, const struct canvas *canvas)
{
    int pages = lay_out(scroll, NULL, page_room(canvas->grid->width, canvas->grid->height));
    scroll->page = int_clamp(scroll->page, 0, pages - 1);
    char footer[32];
    snprintf(footer, sizeof footer, "%d/%d", scroll->page + 1, pages);
    lay_out(scroll, canvas,
            page_open(canvas, scroll->title, pages > 1 ? footer : NULL,
                      catalog_say(canvas->words, "page.hints", NULL).text));
}

void scroll_speak(const struct scroll *scroll, struct prose *prose)
{
    for (const char *line = NULL; (line = scroll_next(scroll, line)) != NULL;) {
        prose_add(prose, TONE_PLAIN, line);
    }
}

void scroll_release(struct scroll *scroll)
{
    buffer_release(&scroll->lines);
}

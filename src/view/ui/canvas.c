#include "roguehold/view/ui/canvas.h"

#include <string.h>

#include "roguehold/base/text.h"

/* Emphasis carries over from one row of wrapped text to the next. */
struct quill {
    struct cell_grid *grid;
    struct style styles[2]; /* plain, emphasised */
    bool emphasised;
};

static struct quill quill_of(const struct canvas *canvas, struct style style, struct style emphasis)
{
    emphasis.bg = emphasis.bg == COLOUR_NONE ? style.bg : emphasis.bg;
    return (struct quill){canvas->grid, {style, emphasis}, false};
}

static int write_span(struct quill *quill, int x, int y, const char *text, const char *end)
{
    int used = 0;
    while (text < end) {
        struct style style = quill->styles[quill->emphasised];
        int plain = (int)text_plain_span(text, (size_t)(end - text));
        if (plain > 0) {
            grid_write_plain(quill->grid, (struct rect){x + used, y, plain, 1}, text, style);
            text += plain;
            used += plain;
        } else if (*text == TEXT_EMPHASIS) {
            quill->emphasised = !quill->emphasised;
            text++;
        } else {
            used += grid_put(quill->grid, x + used, y, text_next(&text), style);
        }
    }
    return used;
}

/* Where the first character is that does not fit in `width`; or the end. */
static const char *end_of_fit(const char *text, int width)
{
    size_t most = (size_t)int_max(width, 0);
    size_t bytes = strnlen(text, most + 1);
    if (bytes <= most) {
        return text + bytes; /* no character takes more cells than bytes */
    }
    return text + text_fit(text, width);
}

void canvas_begin(const struct canvas *canvas, int width, int height)
{
    grid_reset(canvas->grid, width, height, canvas_style(canvas, INK_SCREEN).bg);
}

void canvas_put(const struct canvas *canvas, int x, int y, const struct ink *ink)
{
    grid_put(canvas->grid, x, y, canvas_glyph(canvas, ink), ink->style);
}

void canvas_fill(const struct canvas *canvas, struct rect area, const struct ink *ink)
{
    grid_fill(canvas->grid, area, canvas_glyph(canvas, ink), ink->style);
}

int canvas_text(const struct canvas *canvas, int x, int y, int width, struct style style,
                const char *text)
{
    struct quill quill = quill_of(canvas, style, canvas_style(canvas, INK_EMPHASIS));
    const char *end = end_of_fit(text, width);
    if (*end == '\0' || width <= 0) {
        return write_span(&quill, x, y, text, end);
    }
    const char *ellipsis = canvas->unicode ? "…" : width > 3 ? "..." : ".";
    int used = write_span(&quill, x, y, text, end_of_fit(text, width - text_width(ellipsis)));
    return used + grid_write(canvas->grid, x + used, y, ellipsis, style);
}

int canvas_centred(const struct canvas *canvas, int x, int y, int width, struct style style,
                   const char *text)
{
    int margin = int_max(0, width - text_width(text)) / 2;
    return canvas_text(canvas, x + margin, y, width - margin, style, text);
}

int canvas_right(const struct canvas *canvas, int x, int y, int width, struct style style,
                 const char *text)
{
    int margin = int_max(0, width - text_width(text));
    return canvas_text(canvas, x + margin, y, width - margin, style, text);
}

/* Where a row that starts at `text` ends. A word that is longer than a row is cut. */
static const char *end_of_row(const char *text, int width)
{
    const char *end = end_of_fit(text, width);
    const char *line_feed = memchr(text, '\n', (size_t)(end - text));
    if (line_feed != NULL) {
        return line_feed;
    }
    if (*end == '\0' || *end == ' ') {
        return end;
    }
    const char *space = memrchr(text, ' ', (size_t)(end - text));
    if (space != NULL && space > text) {
        return space;
    }
    if (end == text) {
        text_next(&end); /* a row always takes something, however narrow it is */
    }
    return end;
}

static const char *start_of_next_row(const char *end)
{
    end += strspn(end, " ");
    return end + (*end == '\n');
}

int canvas_wrapped_height(const char *text, int width)
{
    int rows = 0;
    for (; *text != '\0'; rows++) {
        text = start_of_next_row(end_of_row(text, width));
    }
    return rows;
}

int canvas_wrapped_with(const struct canvas *canvas, struct rect area, struct style style,
                        struct style emphasis, const char *text)
{
    struct quill quill = quill_of(canvas, style, emphasis);
    struct rect clip = grid_clip(canvas->grid, area);
    int rows = 0;
    for (; *text != '\0'; rows++) {
        const char *end = end_of_row(text, area.w);
        write_span(&quill, area.x, area.y + rows, text, end);
        text = start_of_next_row(end);
    }
    canvas->grid->clip = clip;
    return rows;
}

int canvas_wrapped(const struct canvas *canvas, struct rect area, struct style style,
                   const char *text)
{
    return canvas_wrapped_with(canvas, area, style, canvas_style(canvas, INK_EMPHASIS), text);
}

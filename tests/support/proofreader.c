#include "support/proofreader.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"
#include "term/reduce.h"

enum {
    MOST_CELLS = 200 * 60,
    LEAST_HINTS = 4, /* in a row that leaves the rest to the help */
};

/* A wrapped function has no argument in which to pass this. */
static struct {
    char flaws[4096];
    struct phrase hints; /* the last row of them, which covers any earlier */
    bool is_ascii, has_lost_hints;
    struct cell lettered[MOST_CELLS]; /* each cell as text last left it */
} frame; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static void note(const char *flaw, const char *text)
{
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text, text);
    size_t used = strlen(frame.flaws);
    snprintf(frame.flaws + used, sizeof frame.flaws - used, "  %s: %.300s\n", flaw, plain.text);
}

/* Commands and files' names are emphasised, and may well have a dot or an underscore. */
static bool is_to_be_typed(const char *text, const char *at)
{
    bool is_emphasised = false;
    for (; text < at; text++) {
        is_emphasised ^= *text == TEXT_EMPHASIS;
    }
    return is_emphasised || strncmp(at, "_ed25519", 8) == 0;
}

/* A missing message comes out as its key, and a missing noun as its id. */
static bool is_raw(const char *text)
{
    for (const char *c = text; *c != '\0'; c++) {
        bool joins = (*c == '.' || *c == '_') && c - text >= 2 && islower((uint8_t)c[-2]) &&
                     islower((uint8_t)c[-1]) && islower((uint8_t)c[1]) && islower((uint8_t)c[2]);
        if ((joins && !is_to_be_typed(text, c)) || *c == '{' || *c == '}' || *c == '`') {
            return true;
        }
    }
    return false;
}

static struct cell *lettered_at(const struct cell_grid *grid, int x, int y)
{
    return &frame.lettered[(y * grid->width + x) % MOST_CELLS];
}

static bool holds_text(const struct cell_grid *grid, struct rect area)
{
    for (int i = 0; i < area.w * area.h; i++) {
        int x = area.x + i % area.w;
        int y = area.y + i / area.w;
        if (grid_at(grid, x, y)->glyph != ' ' &&
            memcmp(grid_at(grid, x, y), lettered_at(grid, x, y), sizeof(struct cell)) == 0) {
            return true;
        }
    }
    return false;
}

static void mark_text(const struct cell_grid *grid, struct rect area)
{
    area = rect_overlap(area, grid->clip);
    for (int i = 0; i < area.w * area.h; i++) {
        int x = area.x + i % area.w;
        int y = area.y + i / area.w;
        *lettered_at(grid, x, y) = *grid_at(grid, x, y);
    }
}

/* Returns the cells that the line will take, if `share` halves of the spare room go before it. */
static struct rect check_line(const struct canvas *canvas, struct rect room, int share,
                              const char *text)
{
    int width = text_width(text);
    struct rect line = {room.x + int_max(0, room.w - width) * share / 2, room.y, width, 1};
    if (width > 0 && width > room.w) {
        note("cut", text);
    } else if (rect_overlap(line, grid_area(canvas->grid)).w < width) {
        note("off the screen", text);
    } else if (holds_text(canvas->grid, rect_overlap(line, canvas->grid->clip))) {
        note("over other text", text);
    }
    if (is_raw(text)) {
        note("raw", text);
    }
    return line;
}

static void check_wrapped(const struct canvas *canvas, struct rect area, const char *text)
{
    int rows = canvas_wrapped_height(text, area.w);
    if (rows > area.h || (rows > 0 && area.y + rows > canvas->grid->height)) {
        note("out of rows", text);
    }
    if (is_raw(text)) {
        note("raw", text);
    }
}

static int count_hints(const struct cell_grid *grid)
{
    int count = 0;
    for (int x = 2, y = grid->height - 1; x < grid->width; x++) {
        count += grid_at(grid, x, y)->glyph != ' ' && grid_at(grid, x - 1, y)->glyph == ' ' &&
                 grid_at(grid, x - 2, y)->glyph == ' ';
    }
    return count + 1;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name
WRAPPED(canvas_begin);
WRAPPED(canvas_text);
WRAPPED(canvas_centred);
WRAPPED(canvas_right);
WRAPPED(canvas_wrapped);
WRAPPED(canvas_wrapped_with);
WRAPPED(widget_hints);

void __wrap_canvas_begin(const struct canvas *canvas, int width, int height)
{
    memset(&frame, 0, sizeof frame);
    frame.is_ascii = !canvas->unicode;
    __real_canvas_begin(canvas, width, height);
}

static int write_line(__typeof__(canvas_text) *write, int share, const struct canvas *canvas,
                      struct rect room, struct style style, const char *text)
{
    struct rect line = check_line(canvas, room, share, text);
    int used = write(canvas, room.x, room.y, room.w, style, text);
    mark_text(canvas->grid, line);
    return used;
}

int __wrap_canvas_text(const struct canvas *canvas, int x, int y, int width, struct style style,
                       const char *text)
{
    return write_line(__real_canvas_text, 0, canvas, (struct rect){x, y, width, 1}, style, text);
}

int __wrap_canvas_centred(const struct canvas *canvas, int x, int y, int width, struct style style,
                          const char *text)
{
    return write_line(__real_canvas_centred, 1, canvas, (struct rect){x, y, width, 1}, style, text);
}

int __wrap_canvas_right(const struct canvas *canvas, int x, int y, int width, struct style style,
                        const char *text)
{
    return write_line(__real_canvas_right, 2, canvas, (struct rect){x, y, width, 1}, style, text);
}

int __wrap_canvas_wrapped(const struct canvas *canvas, struct rect area, struct style style,
                          const char *text)
{
    check_wrapped(canvas, area, text);
    return __real_canvas_wrapped(canvas, area, style, text);
}

int __wrap_canvas_wrapped_with(const struct canvas *canvas, struct rect area, struct style style,
                               struct style emphasis, const char *text)
{
    check_wrapped(canvas, area, text);
    return __real_canvas_wrapped_with(canvas, area, style, emphasis, text);
}

/* A row may drop hints only if it ends by naming the help, which has them all. */
void __wrap_widget_hints(const struct canvas *canvas, const char *hints)
{
    __real_widget_hints(canvas, hints);
    text_copy(frame.hints.text, sizeof frame.hints.text, hints);
    bool may_drop = strstr(hints, "\1?\1") != NULL && count_hints(canvas->grid) >= LEAST_HINTS;
    frame.has_lost_hints = text_width(hints) > canvas->grid->width - 2 && !may_drop;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* The terminal is sent a stand-in for each such character, and "?" is for one that has none. */
static void check_ascii(const struct cell_grid *grid)
{
    for (const struct cell *cell = grid->cells; cell < grid->cells + grid->width * grid->height;
         cell++) {
        if (cell->glyph > '~' && reduce_glyph(cell->glyph) == '?') {
            char letter[TEXT_CHAR_BYTES + 1] = {0};
            text_encode(cell->glyph, letter);
            note("not in ASCII", letter);
        }
    }
}

const char *proofreader_flaws(const struct cell_grid *grid, bool needs_hints)
{
    if (frame.is_ascii) {
        check_ascii(grid);
    }
    if (frame.has_lost_hints || (needs_hints && frame.hints.text[0] == '\0')) {
        note("hints lost", frame.hints.text);
    }
    return frame.flaws;
}

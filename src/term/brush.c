#include "brush.h"

#include <stdlib.h>

#include "reduce.h"
#include "roguehold/base/text.h"

enum {
    SEQUENCE_BYTES = 80,
    OPENING_BYTES = 2,
    MOST_BACKSPACES = 3, /* more are no shorter than a sequence */
};

/* A control sequence being written in place. printf() would take most of a frame's time. */
struct sequence {
    uint8_t *start, *end;
};

static struct sequence sequence_start(struct brush *brush)
{
    uint8_t *start = buffer_reserve(brush->out, SEQUENCE_BYTES);
    start[0] = '\033';
    start[1] = '[';
    return (struct sequence){start, start + OPENING_BYTES};
}

/* Under 10,000. A leading zero is written over, which is cheaper than a branch. */
static inline void add_number(struct sequence *sequence, int number)
{
    if (sequence->end > sequence->start + OPENING_BYTES) {
        *sequence->end++ = ';';
    }
    unsigned whole = (unsigned)number;
    uint8_t *end = sequence->end;
    *end = (uint8_t)('0' + whole / 1000);
    end += whole >= 1000;
    *end = (uint8_t)('0' + whole / 100 % 10);
    end += whole >= 100;
    *end = (uint8_t)('0' + whole / 10 % 10);
    end += whole >= 10;
    *end++ = (uint8_t)('0' + whole % 10);
    sequence->end = end;
}

static void send(struct brush *brush, struct sequence *sequence, char command)
{
    *sequence->end++ = (uint8_t)command;
    buffer_extend(brush->out, (size_t)(sequence->end - sequence->start));
}

/* For commands whose count is 1 if left out. */
static void send_count(struct brush *brush, int count, char command)
{
    struct sequence sequence = sequence_start(brush);
    if (count != 1) {
        add_number(&sequence, count);
    }
    send(brush, &sequence, command);
}

/* `base` is 30 for the foreground and 40 for the background. */
static inline void add_colour(struct sequence *sequence, int base, uint32_t colour,
                              enum colour_depth depth)
{
    uint32_t index = depth == COLOURS_24_BIT ? reduce_exact_grey(colour) : colour;
    if (depth == COLOURS_16) {
        add_number(sequence, base + (int)(index & 7) + (index > 7 ? 60 : 0));
    } else if (index != COLOUR_NONE) {
        add_number(sequence, base + 8);
        add_number(sequence, 5);
        add_number(sequence, (int)index);
    } else {
        add_number(sequence, base + 8);
        add_number(sequence, 2);
        add_number(sequence, colour_red(colour));
        add_number(sequence, colour_green(colour));
        add_number(sequence, colour_blue(colour));
    }
}

static void add_attributes(struct sequence *sequence, uint32_t from, uint32_t to)
{
    static const struct {
        uint32_t attribute;
        int on, off;
    } codes[] = {{STYLE_BOLD, 1, 22}, {STYLE_ITALIC, 3, 23}, {STYLE_UNDERLINE, 4, 24}};
    for (int i = 0; from != to && i < COUNT_OF(codes); i++) {
        if ((from ^ to) & codes[i].attribute) {
            add_number(sequence, to & codes[i].attribute ? codes[i].on : codes[i].off);
        }
    }
}

void brush_take(struct brush *brush, struct style pen)
{
    if (brush_holds(brush, pen)) {
        return;
    }
    struct screen *screen = brush->screen;
    pen = brush_settle(brush, pen);
    struct sequence sequence = sequence_start(brush);
    add_attributes(&sequence, screen->pen.attributes, pen.attributes);
    if (pen.fg != screen->pen.fg) {
        add_colour(&sequence, 30, pen.fg, screen->profile.depth);
    }
    if (pen.bg != screen->pen.bg) {
        add_colour(&sequence, 40, pen.bg, screen->profile.depth);
    }
    send(brush, &sequence, 'm');
    screen->pen = pen;
}

void brush_clear(struct brush *brush, struct style pen)
{
    buffer_add_string(brush->out, "\033[0m\033[?25l");
    brush->screen->pen = (struct style){COLOUR_NONE, COLOUR_NONE, 0};
    brush->screen->cursor_shown = false;
    brush->screen->at = (struct point){-1, -1};
    brush_take(brush, pen);
    buffer_add_string(brush->out, "\033[2J");
}

/* Never by CR or LF: telnet and terminal drivers rewrite them, and LF can scroll. */
void brush_move(struct brush *brush, struct point to)
{
    struct point at = brush->screen->at;
    if (point_equal(at, to)) {
        return;
    }
    bool sure = at.x >= 0 && !brush->adrift;
    if (sure && at.y == to.y && to.x < at.x && at.x - to.x <= MOST_BACKSPACES) {
        buffer_add(brush->out, "\b\b\b", (size_t)(at.x - to.x));
    } else if (sure && at.y == to.y) {
        send_count(brush, abs(to.x - at.x), to.x > at.x ? 'C' : 'D');
    } else if (sure && at.x == to.x) {
        send_count(brush, abs(to.y - at.y), to.y > at.y ? 'B' : 'A');
    } else {
        struct sequence sequence = sequence_start(brush);
        add_number(&sequence, to.y + 1);
        if (to.x > 0) {
            add_number(&sequence, to.x + 1);
        }
        send(brush, &sequence, 'H');
    }
    brush->screen->at = to;
    brush->adrift = false;
}

static void write_unicode(struct brush *brush, const struct cell *cell, bool wide)
{
    char bytes[(1 + CELL_MARKS) * TEXT_CHAR_BYTES];
    size_t length = text_encode(cell->glyph, bytes);
    uint32_t marks[CELL_MARKS];
    int count = cell_marks(cell, marks);
    for (int i = 0; i < count; i++) {
        length += text_encode(marks[i], bytes + length);
    }
    buffer_add(brush->out, bytes, length);
    brush->adrift |= wide || count > 0 || cell->glyph > 0xffff;
}

static void advance(struct screen *screen, int columns)
{
    screen->at.x += columns;
    if (screen->at.x >= screen->width) {
        screen->at.x = -1; /* terminals differ on where the last column leaves the cursor */
    }
}

void brush_write(struct brush *brush, const struct cell *cell, bool wide)
{
    if (brush->screen->profile.unicode) {
        write_unicode(brush, cell, wide);
    } else {
        char text[2] = {reduce_glyph(cell->glyph), ' '};
        buffer_add(brush->out, text, wide ? 2 : 1);
    }
    advance(brush->screen, wide ? 2 : 1);
}

void brush_write_run(struct brush *brush, const struct cell *cells, int count)
{
    char *start = (char *)buffer_reserve(brush->out, (size_t)count * TEXT_CHAR_BYTES);
    char *end = start;
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        if (cell->glyph <= '~') {
            *end++ = (char)cell->glyph;
        } else if (brush->screen->profile.unicode) {
            end += text_encode(cell->glyph, end);
        } else {
            *end++ = reduce_glyph(cell->glyph);
        }
    }
    buffer_extend(brush->out, (size_t)(end - start));
    advance(brush->screen, count);
}

void brush_erase(struct brush *brush, int count)
{
    if (brush->screen->at.x + count == brush->screen->width) {
        buffer_add_string(brush->out, "\033[K");
    } else {
        send_count(brush, count, 'X');
    }
}

void brush_slide(struct brush *brush, int count)
{
    send_count(brush, abs(count), count > 0 ? '@' : 'P');
}

void brush_show_cursor(struct brush *brush, bool shown)
{
    if (shown != brush->screen->cursor_shown) {
        buffer_add_string(brush->out, shown ? "\033[?25h" : "\033[?25l");
        brush->screen->cursor_shown = shown;
    }
}

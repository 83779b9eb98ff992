#include "roguehold/term/teletype.h"

#include <string.h>

#include "reduce.h"
#include "roguehold/base/text.h"

struct carriage {
    const struct teletype *teletype;
    struct teletype_pen pen;
    struct buffer *out;
    const char *style; /* the one in force */
    bool is_emphatic;
    int column;
};

static void set_style(struct carriage *carriage, const char *style)
{
    if (carriage->teletype->colour && strcmp(style, carriage->style) != 0) {
        buffer_add_format(carriage->out, "\x1b[0%s%sm", style[0] != '\0' ? ";" : "", style);
        carriage->style = style;
    }
}

/* Each line carries its own colour, because MUD clients move lines between windows. */
static void end_line(struct carriage *carriage)
{
    set_style(carriage, "");
    buffer_add_string(carriage->out, carriage->teletype->line_end);
    carriage->column = 0;
}

static void strike(struct carriage *carriage, uint32_t code)
{
    int width = text_char_width(code);
    if (!text_is_printable(code) || (width == 0 && !carriage->teletype->unicode)) {
        return;
    }
    if (carriage->teletype->width > 0 && carriage->column + width > carriage->teletype->width) {
        end_line(carriage);
    }
    char bytes[TEXT_CHAR_BYTES];
    uint32_t shown = carriage->teletype->unicode ? code : (uint32_t)reduce_glyph(code);
    set_style(carriage, carriage->is_emphatic ? carriage->pen.emphasis : carriage->pen.text);
    buffer_add(carriage->out, bytes, text_encode(shown, bytes));
    carriage->column += width;
}

static bool word_fits(const struct carriage *carriage, const char *word)
{
    int end = carriage->column + 1;
    while (*word != '\0' && *word != ' ' && *word != '\n') {
        end += text_char_width(text_next(&word));
    }
    return carriage->teletype->width == 0 || end <= carriage->teletype->width;
}

void teletype_print(const struct teletype *teletype, struct teletype_pen pen, const char *text,
                    struct buffer *out)
{
    struct carriage carriage = {.teletype = teletype, .pen = pen, .out = out, .style = ""};
    for (uint32_t code = text_next(&text); code != 0; code = text_next(&text)) {
        if (code == TEXT_EMPHASIS) {
            carriage.is_emphatic = !carriage.is_emphatic;
        } else if (code == '\n' || (code == ' ' && !word_fits(&carriage, text))) {
            end_line(&carriage);
        } else {
            strike(&carriage, code);
        }
    }
    set_style(&carriage, "");
}

void teletype_retype(const char *shown, const char *wanted, struct buffer *out)
{
    for (const char *a = shown, *b = wanted; *a != '\0' && text_next(&a) == text_next(&b);) {
        shown = a;
        wanted = b;
    }
    for (int cells = text_width(shown); cells > 0; cells--) {
        buffer_add_string(out, "\b \b");
    }
    buffer_add_string(out, wanted);
}

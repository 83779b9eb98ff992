#include "roguehold/view/ui/widgets.h"

#include <string.h>

enum {
    HURT_PERCENT = 50,
    DYING_PERCENT = 25,
    SHADE_PERCENT = 58,
};

struct rect widget_centre(struct rect outer, int width, int height)
{
    width = int_min(width, outer.w);
    height = int_min(height, outer.h);
    return (struct rect){outer.x + (outer.w - width) / 2, outer.y + (outer.h - height) / 2, width,
                         height};
}

/* ASCII mostly goes with sixteen colours, where a dimmed hue is as bright as before. Grey is not.
 */
void widget_shade(const struct canvas *canvas, struct rect area)
{
    struct cell_grid *grid = canvas->grid;
    if (canvas->unicode) {
        grid_tint(grid, area, grid->background, SHADE_PERCENT);
        return;
    }
    const struct style grey = {canvas_style(canvas, INK_FAINT).fg, grid->background, 0};
    area = rect_overlap(area, grid->clip);
    for (int y = area.y; y < area.y + area.h; y++) {
        struct cell *row = grid_row(grid, y);
        for (int x = area.x; x < area.x + area.w; x++) {
            cell_set(&row[x], row[x].glyph, grey);
        }
    }
}

static void draw_frame(const struct canvas *canvas, struct rect area)
{
    struct cell_grid *grid = canvas->grid;
    struct style style = canvas_style(canvas, INK_PANEL);
    if (!canvas->unicode) {
        style.fg = canvas_style(canvas, INK_DIM).fg; /* to stand out from what is shaded */
    }
    grid_fill(grid, area, canvas_glyph(canvas, &canvas->theme->inks[INK_RULE]), style);
    grid_fill(grid, (struct rect){area.x, area.y + 1, area.w, area.h - 2},
              canvas_glyph(canvas, &canvas->theme->inks[INK_DIVIDER]), style);
    grid_fill(grid, rect_grow(area, -1), ' ', style);
    for (int i = 0; i < 4; i++) {
        grid_put(grid, area.x + i % 2 * (area.w - 1), area.y + i / 2 * (area.h - 1),
                 canvas_glyph(canvas, &canvas->theme->inks[INK_TOP_LEFT + i]), style);
    }
}

/* Words set into a panel's edge, with a space on each side. */
static void draw_caption(const struct canvas *canvas, int x, int y, int width, enum ink_id ink,
                         const char *text)
{
    struct style style = canvas_style(canvas, ink);
    int used = canvas_text(canvas, x, y, width, style, text);
    grid_put(canvas->grid, x - 1, y, ' ', style);
    grid_put(canvas->grid, x + used, y, ' ', style);
}

struct rect widget_panel(const struct canvas *canvas, struct rect area, const char *title)
{
    struct rect clip = grid_clip(canvas->grid, area);
    draw_frame(canvas, area);
    if (title != NULL && *title != '\0') {
        draw_caption(canvas, area.x + 3, area.y, area.w - 6, INK_TITLE, title);
    }
    canvas->grid->clip = clip;
    return (struct rect){area.x + 2, area.y + 1, int_max(0, area.w - 4), int_max(0, area.h - 2)};
}

void widget_panel_footer(const struct canvas *canvas, struct rect area, const char *text)
{
    int width = int_min(text_width(text), area.w - 6);
    if (width > 0) {
        draw_caption(canvas, area.x + area.w - 3 - width, area.y + area.h - 1, width, INK_DIM,
                     text);
    }
}

void widget_selection(const struct canvas *canvas, struct rect area)
{
    const struct ink *ink = &canvas->theme->inks[INK_SELECTED];
    grid_fill(canvas->grid, area, ' ', ink->style);
    canvas_put(canvas, area.x, area.y, ink);
}

static int filled_cells(int width, int value, int most)
{
    if (value <= 0 || value >= most) {
        return value <= 0 ? 0 : width;
    }
    int nearest = (int)(((int64_t)value * width + most / 2) / most);
    return int_clamp(nearest, 1, width - 1);
}

/* The label is drawn once for each part, clipped, so that it is legible on both. */
static void draw_bar_part(const struct canvas *canvas, struct rect bar, struct rect part,
                          const struct ink *ink, const char *label)
{
    struct rect clip = grid_clip(canvas->grid, part);
    grid_fill(canvas->grid, part, ' ', ink->style);
    if (label != NULL) {
        canvas_text(canvas, bar.x + 1, bar.y, bar.w - 1, ink->style, label);
    }
    canvas->grid->clip = clip;
}

void widget_bar(const struct canvas *canvas, int x, int y, int width, int value, int most,
                const struct ink *ink, const char *label)
{
    struct rect bar = {x, y, width, 1};
    int filled = filled_cells(width, value, most);
    draw_bar_part(canvas, bar, (struct rect){x, y, filled, 1}, ink, label);
    draw_bar_part(canvas, bar, (struct rect){x + filled, y, width - filled, 1},
                  &canvas->theme->inks[INK_BAR_EMPTY], label);
}

void widget_health_bar(const struct canvas *canvas, int x, int y, int width, int health, int most,
                       const char *label)
{
    int64_t percent = (int64_t)health * 100 / int_max(most, 1);
    enum ink_id ink = percent <= DYING_PERCENT  ? INK_BAR_DYING
                      : percent <= HURT_PERCENT ? INK_BAR_HURT
                                                : INK_BAR_HEALTH;
    widget_bar(canvas, x, y, width, health, most, &canvas->theme->inks[ink], label);
}

/* The cells that the text before the cursor takes. */
static int cursor_column(const struct editor *editor, bool masked)
{
    int column = 0;
    for (const char *text = editor->text; text < editor->text + editor->cursor;) {
        uint32_t code = text_next(&text);
        column += masked ? 1 : text_char_width(code);
    }
    return column;
}

/* It scrolls by half its width, so that most keys change one cell and not the whole row. */
void widget_field(const struct canvas *canvas, int x, int y, int width, const struct editor *editor,
                  unsigned flags)
{
    const struct ink *ink = &canvas->theme->inks[INK_FIELD];
    bool masked = flags & FIELD_MASKED;
    int column = cursor_column(editor, masked);
    int stride = int_max(1, width / 2);
    int scroll = column < width ? 0 : ((column - width) / stride + 1) * stride;
    struct rect clip = grid_clip(canvas->grid, (struct rect){x, y, width, 1});
    grid_fill(canvas->grid, canvas->grid->clip, ' ', ink->style);
    int at = x - scroll;
    for (const char *text = editor->text; *text != '\0';) {
        uint32_t code = text_next(&text);
        at += grid_put(canvas->grid, at, y, masked ? canvas_glyph(canvas, ink) : code, ink->style);
    }
    canvas->grid->clip = clip;
    if (flags & FIELD_FOCUSED) {
        grid_show_cursor(canvas->grid, x + column - scroll, y);
    }
}

/* Two spaces part hints. */
static char *start_of_hint(char *hints, char *at)
{
    while (at > hints && !(at - hints >= 2 && at[-1] == ' ' && at[-2] == ' ')) {
        at--;
    }
    return at;
}

/* The last is always kept, and as many as fit before it. */
static void drop_hints_to_fit(char *hints, int width)
{
    char *last = hints + text_fit(hints, width);
    if (*last == '\0') {
        return;
    }
    last = start_of_hint(hints, last + strlen(last));
    char *end = start_of_hint(hints, hints + text_fit(hints, width - text_width(last)));
    memmove(end, last, strlen(last) + 1);
}

void widget_hints(const struct canvas *canvas, const char *hints)
{
    struct rect row = {0, canvas->grid->height - 1, canvas->grid->width, 1};
    struct phrase fitted;
    text_copy(fitted.text, sizeof fitted.text, hints);
    drop_hints_to_fit(fitted.text, row.w - 2);
    canvas_fill(canvas, row, &canvas->theme->inks[INK_HINTS]);
    canvas_wrapped_with(canvas, (struct rect){1, row.y, row.w - 2, 1},
                        canvas_style(canvas, INK_HINTS), canvas_style(canvas, INK_KEY),
                        fitted.text);
}

#include "roguehold/view/ui/dialog.h"

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

enum {
    TEXT_WIDTH = 54
};

/* Dims the screen, and returns the room inside a box for `rows` rows with a blank one around. */
static struct rect open_box(const struct canvas *canvas, const char *title, int rows)
{
    struct rect screen = grid_area(canvas->grid);
    widget_shade(canvas, screen);
    screen.h--;
    struct rect inside =
        widget_panel(canvas, widget_centre(screen, TEXT_WIDTH + 4, rows + 4), title);
    return (struct rect){inside.x, inside.y + 1, inside.w, inside.h - 2};
}

void dialog_draw(const struct canvas *canvas, const char *title, const char *text,
                 const char *hints)
{
    struct rect inside = open_box(canvas, title, canvas_wrapped_height(text, TEXT_WIDTH));
    canvas_wrapped(canvas, inside, canvas_style(canvas, INK_TEXT), text);
    widget_hints(canvas, hints != NULL ? hints : "");
}

static int label_width(const struct canvas *canvas, const struct form *form)
{
    int widest = 0;
    for (int i = 0; i < form->field_count; i++) {
        widest = int_max(widest,
                         text_width(catalog_say(canvas->words, form->fields[i].label, NULL).text));
    }
    return widest + 2;
}

static void draw_fields(const struct canvas *canvas, const struct form *form, struct rect area)
{
    int left = label_width(canvas, form);
    for (int i = 0; i < form->shown; i++) {
        const struct form_field *field = &form->fields[i];
        bool focused = i == form->focus;
        int y = area.y + 2 * i;
        canvas_text(canvas, area.x, y, left, canvas_style(canvas, focused ? INK_BRIGHT : INK_DIM),
                    catalog_say(canvas->words, field->label, NULL).text);
        widget_field(canvas, area.x + left, y, area.w - left, &field->editor,
                     (focused ? FIELD_FOCUSED : 0U) | (field->masked ? FIELD_MASKED : 0U));
    }
}

void dialog_draw_form(const struct canvas *canvas, const struct form *form)
{
    enum {
        ERROR_ROWS = 2,
        ADVICE_ROWS = 3
    };
    /* The box keeps one size, so that nothing jumps while the player types. */
    int field_rows = 2 * form->field_count;
    struct rect inside = open_box(canvas, catalog_say(canvas->words, form->title, NULL).text,
                                  field_rows + ERROR_ROWS + ADVICE_ROWS);
    draw_fields(canvas, form, inside);
    struct rect error = {inside.x, inside.y + field_rows, inside.w, ERROR_ROWS};
    struct rect advice = {inside.x, error.y + ERROR_ROWS, inside.w, ADVICE_ROWS};
    canvas_wrapped(canvas, error, canvas_style(canvas, INK_BAD), form->error.text);
    canvas_wrapped(canvas, advice, canvas_style(canvas, INK_DIM), form->advice.text);
    bool is_last = form->focus == form->field_count - 1;
    widget_hints(canvas,
                 catalog_say(canvas->words, is_last ? "form.hints_last" : "form.hints", NULL).text);
}

void dialog_draw_prompt(const struct canvas *canvas, const char *label, const struct editor *editor,
                        const char *suggestions)
{
    struct rect screen = grid_area(canvas->grid);
    struct style bar = canvas_style(canvas, INK_HINTS);
    int y = screen.h - 1;
    if (suggestions[0] != '\0') {
        grid_fill(canvas->grid, (struct rect){0, y - 1, screen.w, 1}, ' ', bar);
        canvas_text(canvas, 1, y - 1, screen.w - 2, bar, suggestions);
    }
    grid_fill(canvas->grid, (struct rect){0, y, screen.w, 1}, ' ', bar);
    int left = canvas_text(canvas, 1, y, screen.w / 2, canvas_style(canvas, INK_KEY), label) + 2;
    widget_field(canvas, left, y, screen.w - left, editor, FIELD_FOCUSED);
}

void dialog_draw_too_small(const struct canvas *canvas)
{
    struct rect screen = grid_area(canvas->grid);
    struct phrase text =
        catalog_say(canvas->words, "screen.too_small",
                    ARGS(ARG_NUMBER("columns", screen.w), ARG_NUMBER("rows", screen.h),
                         ARG_NUMBER("least_columns", SCREEN_LEAST_COLUMNS),
                         ARG_NUMBER("least_rows", SCREEN_LEAST_ROWS)));
    int width = int_min(screen.w, TEXT_WIDTH);
    canvas_wrapped(canvas, widget_centre(screen, width, canvas_wrapped_height(text.text, width)),
                   canvas_style(canvas, INK_WARNING), text.text);
}

#include "roguehold/view/land/toolbar.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

enum {
    BUTTONS_MOST = 10
};

struct button {
    enum tool_action action;
    const char *label; /* its message is "tool.button.LABEL"; NULL after the last */
};

static const struct button BUILDERS[BUTTONS_MOST] = {
    {TOOL_FIRST, "hill"},        {TOOL_SECOND, "pit"},  {TOOL_THIRD, "pond"},
    {TOOL_NARROWER, "narrower"}, {TOOL_WIDER, "wider"}, {TOOL_RECTANGLE, "rectangle"},
    {TOOL_CLOSE, "close"},
};

static const struct button EDITORS[BUTTONS_MOST] = {
    {TOOL_FIRST, "ground"},      {TOOL_SECOND, "object"},       {TOOL_THIRD, "height"},
    {TOOL_PREVIOUS, "previous"}, {TOOL_NEXT, "next"},           {TOOL_NARROWER, "narrower"},
    {TOOL_WIDER, "wider"},       {TOOL_RECTANGLE, "rectangle"}, {TOOL_SAVE, "save"},
};

static const struct button *buttons_of(const struct tool *tool)
{
    return tool->is_editor ? EDITORS : BUILDERS;
}

static struct phrase label_of(const struct button *button, const struct catalog *words)
{
    return catalog_say_in(words, "tool.button", button->label, NULL);
}

/* A column of margin on each side. One more lies between two buttons. */
static int width_of(const struct button *button, const struct catalog *words)
{
    return text_width(label_of(button, words).text) + 2;
}

static bool is_down(const struct tool *tool, enum tool_action action)
{
    enum work_kind first = tool->is_editor ? WORK_GROUND : WORK_HILL;
    return action == TOOL_FIRST + (tool->kind - first) ||
           (action == TOOL_RECTANGLE && tool->has_corner);
}

static void draw_buttons(const struct tool *tool, const struct canvas *canvas, int y)
{
    int x = 0;
    for (const struct button *button = buttons_of(tool); button->label != NULL; button++) {
        bool down = is_down(tool, button->action);
        struct style style = theme_named(canvas->theme, down ? "tool.down" : "tool.button")->style;
        int width = width_of(button, canvas->words);
        grid_fill(canvas->grid, (struct rect){x, y, width, 1}, ' ', style);
        canvas_wrapped_with(canvas, (struct rect){x + 1, y, width - 2, 1}, style,
                            down ? style : style_of(canvas_style(canvas, INK_KEY).fg),
                            label_of(button, canvas->words).text);
        x += width + 1;
    }
}

enum tool_action toolbar_button_at(const struct tool *tool, const struct catalog *words, int rows,
                                   struct point at)
{
    struct rect spot = {0, rows - TOOLBAR_ROWS, 0, 1};
    for (const struct button *button = buttons_of(tool); button->label != NULL; button++) {
        spot.w = width_of(button, words);
        if (rect_contains(spot, at)) {
            return button->action;
        }
        spot.x += spot.w + 1;
    }
    return TOOL_NONE;
}

/* Why a work is refused. */
static struct phrase word_refusal(const struct toolbar *bar, const struct catalog *words)
{
    return catalog_say_in(words, "tool.refusal", work_verdict_name(bar->verdict),
                          ARGS(ARG_NUMBER("cost", bar->cost),
                               ARG_NUMBER("materials", bar->materials),
                               ARG_NUMBER("side", 2 * bar->tool->widest + 1)));
}

/* What is in hand and how large, such as "Hill, radius 2" or "Object: pine, 3x4". */
static struct phrase describe(const struct tool *tool, const struct catalog *words)
{
    struct work work = tool_work(tool);
    const char *kind = work_kind_name(work.kind);
    struct phrase what = catalog_say_in(
        words, "tool.kind", kind,
        ARGS(ARG_NOUN("ground", "ground", work_value_name(WORK_GROUND, tool->values[WORK_GROUND])),
             ARG_NOUN("object", "object", work_value_name(WORK_OBJECT, tool->values[WORK_OBJECT])),
             ARG_NUMBER("height", tool->values[WORK_HEIGHT])));
    return catalog_say(words, work.is_round ? "tool.round" : "tool.square",
                       ARGS(ARG_TEXT("what", what.text), ARG_NUMBER("radius", tool->radius),
                            ARG_NUMBER("width", work.area.w), ARG_NUMBER("height", work.area.h)));
}

static struct phrase outlook(const struct toolbar *bar, const struct catalog *words)
{
    return bar->verdict != WORK_ALLOWED
               ? word_refusal(bar, words)
               : catalog_say(words, bar->tool->is_editor ? "tool.changes" : "tool.costs",
                             ARGS(ARG_NUMBER("cells", bar->cells), ARG_NUMBER("cost", bar->cost),
                                  ARG_NUMBER("materials", bar->materials)));
}

struct phrase toolbar_status(const struct toolbar *bar, const struct catalog *words)
{
    struct phrase status = describe(bar->tool, words);
    size_t length = strlen(status.text);
    if (text_copy(status.text + length, sizeof status.text - length, " ")) {
        length++;
        text_copy(status.text + length, sizeof status.text - length, outlook(bar, words).text);
    }
    return status;
}

static void draw_status(const struct toolbar *bar, const struct canvas *canvas, int y)
{
    int width = canvas->grid->width - 2;
    if (bar->news[0] != '\0') {
        canvas_text(canvas, 1, y, width, canvas_style(canvas, INK_NOTICE), bar->news);
        return;
    }
    int used = 1 + canvas_text(canvas, 1, y, width, canvas_style(canvas, INK_BRIGHT),
                               describe(bar->tool, canvas->words).text);
    bool is_allowed = bar->verdict == WORK_ALLOWED;
    struct phrase text = outlook(bar, canvas->words);
    canvas_text(canvas, 1 + used, y, width - used,
                canvas_style(canvas, is_allowed ? INK_GOOD : INK_WARNING), text.text);
}

void toolbar_draw(const struct toolbar *bar, const struct canvas *canvas)
{
    int top = canvas->grid->height - TOOLBAR_ROWS;
    grid_fill(canvas->grid, (struct rect){0, top, canvas->grid->width, TOOLBAR_ROWS}, ' ',
              canvas_style(canvas, INK_PANEL));
    draw_buttons(bar->tool, canvas, top);
    draw_status(bar, canvas, top + 1);
    const char *hints = bar->tool->is_editor ? "tool.editor_hints" : "tool.hints";
    widget_hints(canvas, catalog_say(canvas->words, hints, NULL).text);
}

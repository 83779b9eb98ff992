#include "help_keys.h"

#include "roguehold/view/keys/keymap.h"

enum {
    KEY_WIDTH = 10,
    COLUMNS = 2,
    NOTE_ROWS = 3,
};

static const char *const mouse_rows[] = {"help.click", "help.wheel"};

/* Hands out the rows in order. The same walk counts the sheets, with no canvas, and draws one. */
struct flow {
    const struct canvas *canvas;
    int sheet;
    struct rect area;
    int column, row; /* columns are counted through all the sheets */
};

/* False if that row is not to be drawn. */
static bool take_row(struct flow *flow, struct rect *row)
{
    if (flow->row >= flow->area.h) {
        flow->column++;
        flow->row = 0;
    }
    int width = flow->area.w / COLUMNS;
    *row = (struct rect){flow->area.x + flow->column % COLUMNS * width, flow->area.y + flow->row++,
                         width - 1, 1};
    return flow->canvas != NULL && flow->column / COLUMNS == flow->sheet;
}

/* A group stays in one column if it can. */
static void begin_group(struct flow *flow, const char *heading, int entries)
{
    if (flow->row > 0) {
        flow->row = flow->row + entries + 2 <= flow->area.h ? flow->row + 1 : flow->area.h;
    }
    struct rect row;
    if (take_row(flow, &row)) {
        canvas_text(flow->canvas, row.x, row.y, row.w, canvas_style(flow->canvas, INK_DIM),
                    catalog_say(flow->canvas->words, heading, NULL).text);
    }
}

void help_keys_draw_entry(const struct canvas *canvas, struct rect row, int term_width,
                          const char *term, const char *meaning)
{
    int used = canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_EMPHASIS), term);
    int indent = int_max(term_width, used + 1);
    canvas_text(canvas, row.x + indent, row.y, row.w - indent, canvas_style(canvas, INK_TEXT),
                meaning);
}

static void flow_keys(struct flow *flow, const char *heading, enum keymap_scope scope)
{
    const struct canvas *canvas = flow->canvas;
    const struct binding *binding;
    int count = 0;
    for (int i = 0; (binding = keymap_binding(i)) != NULL; i++) {
        count += binding->scope == scope;
    }
    begin_group(flow, heading, count);
    for (int i = 0; (binding = keymap_binding(i)) != NULL; i++) {
        struct rect row;
        if (binding->scope == scope && take_row(flow, &row)) {
            help_keys_draw_entry(canvas, row, KEY_WIDTH,
                                 keymap_label(binding, canvas->words, canvas->unicode).text,
                                 catalog_say(canvas->words, binding->help, NULL).text);
        }
    }
}

static void flow_mouse(struct flow *flow)
{
    const struct canvas *canvas = flow->canvas;
    begin_group(flow, "help.mouse", COUNT_OF(mouse_rows));
    for (int i = 0; i < COUNT_OF(mouse_rows); i++) {
        struct rect row;
        if (take_row(flow, &row)) {
            help_keys_draw_entry(canvas, row, KEY_WIDTH,
                                 catalog_say_in(canvas->words, mouse_rows[i], "term", NULL).text,
                                 catalog_say_in(canvas->words, mouse_rows[i], "help", NULL).text);
        }
    }
}

/* Returns the number of sheets. */
static int flow_all(const struct help *help, const struct canvas *canvas, struct rect area)
{
    area.h -= NOTE_ROWS;
    struct flow flow = {.canvas = canvas, .sheet = help->sheet, .area = area};
    flow_keys(&flow, "help.everywhere", KEYMAP_EVERYWHERE);
    if (help->in_dungeon) {
        flow_keys(&flow, "help.in_dungeon", KEYMAP_DUNGEON);
    }
    flow_keys(&flow, "help.in_town", KEYMAP_TOWN);
    flow_mouse(&flow);
    if (!help->in_dungeon) {
        flow_keys(&flow, "help.in_dungeon", KEYMAP_DUNGEON);
    }
    return flow.column / COLUMNS + 1;
}

int help_keys_sheets(const struct help *help, struct rect area)
{
    return flow_all(help, NULL, area);
}

void help_keys_draw(const struct help *help, const struct canvas *canvas, struct rect area)
{
    flow_all(help, canvas, area);
    struct rect notes = {area.x, area.y + area.h - NOTE_ROWS, area.w, NOTE_ROWS};
    struct style style = canvas_style(canvas, INK_DIM);
    int used = canvas_wrapped(canvas, notes, style,
                              catalog_say(canvas->words, "help.keys_note", NULL).text);
    canvas_text(canvas, notes.x, notes.y + used, notes.w, style,
                catalog_say(canvas->words, "help.mouse_note", NULL).text);
}

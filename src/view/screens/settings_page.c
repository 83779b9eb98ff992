#include "roguehold/view/screens/settings_page.h"

#include <stdio.h>

#include "roguehold/base/text.h"
#include "roguehold/base/util.h"
#include "roguehold/view/ui/widgets.h"

enum {
    MOST_COLUMNS = 92,
    MOST_ROWS = 33,
    HEAD_ROWS = 2, /* the tabs, and a rule */
    NOTE_ROWS = 3,
    SAMPLE_ROWS = 2,
    MARGIN = 2,
    NAME_GAP = 3,
    NAME_WIDTH_LEAST = 18,
    VALUE_WIDTH = 16,
    GAUGE_WIDTH = 20,
    ARROW_WIDTH = 3,
};

struct settings_label settings_label_of(const char *text)
{
    struct settings_label label;
    text_copy(label.text, sizeof label.text, text);
    return label;
}

/* Writes at the left of `*rest`, and takes that much off it. */
static void put(const struct canvas *canvas, struct rect *rest, enum ink_id ink, const char *text)
{
    struct style style = canvas_style(canvas, ink);
    int used = canvas_text(canvas, rest->x, rest->y, rest->w, style, text);
    rest->x += used;
    rest->w -= used;
}

/* Brackets mark the chosen one, as colour alone must not. Returns the cells that it took. */
static struct rect put_choice(const struct canvas *canvas, struct rect *rest, const char *text,
                              bool is_chosen, enum ink_id plain)
{
    int x = rest->x;
    put(canvas, rest, INK_KEY, is_chosen ? "[" : " ");
    put(canvas, rest, is_chosen ? INK_KEY : plain, text);
    put(canvas, rest, INK_KEY, is_chosen ? "] " : "  ");
    return (struct rect){x, rest->y, rest->x - x, 1};
}

static bool choices_fit(const struct settings_row *row, int width)
{
    for (int i = 0; i < row->choice_count; i++) {
        width -= text_width(row->choices[i].text) + 3;
    }
    return row->choice_count > 0 && width >= 0;
}

static void put_gauge(const struct canvas *canvas, struct rect *rest,
                      const struct settings_row *row)
{
    int filled = row->gauge * GAUGE_WIDTH / row->gauge_most;
    put(canvas, rest, INK_TEXT, " ");
    for (int i = 0; i < GAUGE_WIDTH; i++) {
        const char *full = canvas->unicode ? "━" : "=";
        const char *empty = canvas->unicode ? "─" : "-";
        put(canvas, rest, i < filled ? INK_KEY : INK_DIM, i < filled ? full : empty);
    }
    put(canvas, rest, INK_TEXT, " ");
}

static void draw_value(const struct canvas *canvas, struct rect rest,
                       const struct settings_row *row, enum ink_id plain)
{
    if (row->gauge_most > 0) {
        put_gauge(canvas, &rest, row);
    }
    bool has_arrows = row->turns && row->gauge_most == 0;
    int remark_x = rest.x + VALUE_WIDTH;
    put(canvas, &rest, plain, !has_arrows ? " " : canvas->unicode ? " ◄ " : " < ");
    put(canvas, &rest, row->is_dim ? plain : INK_KEY, row->value.text);
    put(canvas, &rest, plain, !has_arrows ? "" : canvas->unicode ? " ►" : " >");
    put(canvas, &rest, INK_NOTICE, row->is_changed ? " *" : "");
    if (row->swatch != 0) {
        canvas_text(canvas, rest.x + 2, rest.y, rest.w - 2, style_of(row->swatch), "@");
    }
    int indent = int_max(2, remark_x - rest.x);
    canvas_text(canvas, rest.x + indent, rest.y, rest.w - indent, canvas_style(canvas, plain),
                row->remark.text);
}

/* A gauge has a mark for each of its cells, and one before them for nothing. */
static void spot_value(struct settings_spots *spots, struct rect rest, int index,
                       const struct settings_row *row)
{
    for (int i = 0; row->gauge_most > 0 && i <= GAUGE_WIDTH; i++) {
        settings_spots_add(spots, (struct settings_spot){SPOT_CHOICE,
                                                         index,
                                                         i * row->gauge_most / GAUGE_WIDTH,
                                                         {rest.x + i, rest.y, 1, 1}});
    }
    if (row->turns && row->gauge_most == 0) {
        settings_spots_add(
            spots, (struct settings_spot){SPOT_BACK, index, 0, {rest.x, rest.y, ARROW_WIDTH, 1}});
    }
}

static void draw_row(const struct settings_page *page, const struct canvas *canvas,
                     struct rect area, int name_width, int index)
{
    struct settings_row row = {0};
    page->describe(page->context, index, &row);
    settings_spots_add(page->spots, (struct settings_spot){SPOT_ROW, index, 0, area});
    bool is_chosen = index == page->row;
    enum ink_id plain = is_chosen ? INK_TEXT : INK_DIM;
    if (is_chosen) {
        widget_selection(canvas, area);
    }
    enum ink_id ink = is_chosen ? INK_SELECTED : row.is_dim ? INK_DIM : INK_TEXT;
    canvas_text(canvas, area.x + MARGIN, area.y, name_width, canvas_style(canvas, ink),
                row.name.text);
    int indent = MARGIN + name_width + NAME_GAP - 1;
    struct rect rest = {area.x + indent, area.y, area.w - indent, 1};
    if (!choices_fit(&row, rest.w)) {
        draw_value(canvas, rest, &row, plain);
        spot_value(page->spots, rest, index, &row);
        return;
    }
    for (int i = 0; i < row.choice_count; i++) {
        struct rect taken = put_choice(canvas, &rest, row.choices[i].text, i == row.chosen, plain);
        settings_spots_add(page->spots, (struct settings_spot){SPOT_CHOICE, index, i, taken});
    }
}

static int widest_name(const struct settings_page *page, int most)
{
    int widest = NAME_WIDTH_LEAST;
    for (int i = 0; i < page->row_count; i++) {
        struct settings_row row = {0};
        page->describe(page->context, i, &row);
        widest = int_max(widest, text_width(row.name.text));
    }
    return int_min(widest, most);
}

/* Says in the rule at `y` how many rows are out of sight beyond it. */
static void draw_more(const struct canvas *canvas, struct rect area, int y, const char *message,
                      int count)
{
    if (count > 0) {
        canvas_right(canvas, area.x, y, area.w - MARGIN, canvas_style(canvas, INK_DIM),
                     catalog_say(canvas->words, message, ARGS(ARG_NUMBER("count", count))).text);
    }
}

static void draw_list(const struct settings_page *page, int *top, const struct canvas *canvas,
                      struct rect area)
{
    int pitch = 2 * page->row_count <= area.h ? 2 : 1;
    int margin = page->row_count < area.h ? 1 : 0;
    int shown = int_min(page->row_count, area.h);
    *top = int_clamp(int_clamp(*top, page->row - shown + 1, page->row), 0, page->row_count - shown);
    int name_width =
        widest_name(page, area.w - MARGIN - NAME_GAP - int_max(page->value_width, VALUE_WIDTH));
    for (int i = 0; i < shown; i++) {
        draw_row(page, canvas, (struct rect){area.x, area.y + margin + i * pitch, area.w, 1},
                 name_width, *top + i);
    }
    draw_more(canvas, area, area.y - 1, "settings.above", *top);
    draw_more(canvas, area, area.y + area.h, "settings.below", page->row_count - shown - *top);
}

/* The theme's hues run into each other, so that the depth and the palette both show. */
static void draw_rainbow(const struct canvas *canvas, struct rect row)
{
    static const char *const hues[] = {"red", "yellow", "green", "cyan", "blue", "magenta"};
    for (int x = 0; x < row.w; x++) {
        int along = x * 100 * (COUNT_OF(hues) - 1) / row.w;
        uint32_t colour =
            colour_mix(theme_named(canvas->theme, hues[along / 100])->style.fg,
                       theme_named(canvas->theme, hues[along / 100 + 1])->style.fg, along % 100);
        grid_put(canvas->grid, row.x + x, row.y, canvas->unicode ? U'■' : '#', style_of(colour));
    }
}

static void draw_sample(const struct canvas *canvas, struct rect row)
{
    enum {
        BAR_WIDTH = 8,
        HEALTH = 30,
    };
    static const int healths[] = {HEALTH, HEALTH * 2 / 5, HEALTH / 6};
    for (int i = 0; i < COUNT_OF(healths); i++) {
        char label[16];
        snprintf(label, sizeof label, "%d/%d", healths[i], HEALTH);
        widget_health_bar(canvas, row.x, row.y, BAR_WIDTH, healths[i], HEALTH, label);
        row.x += BAR_WIDTH + 1;
        row.w -= BAR_WIDTH + 1;
    }
    draw_rainbow(canvas, (struct rect){row.x + 1, row.y, row.w - 1, 1});
}

void settings_page_draw(const struct settings_page *page, int *top, const struct canvas *canvas)
{
    struct rect screen = grid_area(canvas->grid);
    screen.h--;
    struct rect room = widget_panel(canvas, widget_centre(screen, MOST_COLUMNS, MOST_ROWS),
                                    catalog_say(canvas->words, "settings.title", NULL).text);
    struct rect tabs = {room.x + 1, room.y, room.w - 1, 1};
    for (int i = 0; i < page->tab_count; i++) {
        struct rect taken = put_choice(canvas, &tabs, page->tabs[i].text, i == page->tab, INK_DIM);
        settings_spots_add(page->spots, (struct settings_spot){SPOT_TAB, 0, i, taken});
    }
    struct rect note = {room.x + MARGIN, room.y + room.h - NOTE_ROWS, room.w - MARGIN, NOTE_ROWS};
    struct rect list = {room.x, room.y + HEAD_ROWS, room.w, room.h - HEAD_ROWS - NOTE_ROWS - 1};
    const struct ink *rule = &canvas->theme->inks[INK_RULE];
    canvas_fill(canvas, (struct rect){room.x, list.y - 1, room.w, 1}, rule);
    canvas_fill(canvas, (struct rect){room.x, note.y - 1, room.w, 1}, rule);
    if (page->has_sample) {
        list.h -= SAMPLE_ROWS;
        draw_sample(canvas, (struct rect){note.x, list.y + list.h + 1, note.w - MARGIN, 1});
    }
    draw_list(page, top, canvas, list);
    canvas_wrapped(canvas, note, canvas_style(canvas, page->note_ink), page->note.text);
    widget_hints(canvas, page->hints.text);
}

#include "roguehold/view/life/parley.h"

#include "roguehold/base/text.h"
#include "roguehold/view/ui/widgets.h"

enum {
    BOX_WIDTH = 80,
    FRAME_COLUMNS = 4,
    FRAME_ROWS = 2,
    REPLY_INDENT = 5,
};

int parley_letters(const char *speech)
{
    int letters = 0;
    for (uint32_t code = text_next(&speech); code != 0; code = text_next(&speech)) {
        letters += code != ' ' && text_char_width(code) > 0;
    }
    return letters;
}

/* The whole speech is laid out and its end rubbed out, so that no word jumps to the next row. */
static void type_out(const struct parley *parley, const struct canvas *canvas, struct rect area)
{
    struct style style = canvas_style(canvas, INK_BRIGHT);
    canvas_wrapped(canvas, area, style, parley->speech);
    int left = parley->letters;
    area = rect_overlap(area, grid_area(canvas->grid));
    for (int i = 0; i < area.w * area.h; i++) {
        struct point at = rect_cell(area, i);
        uint32_t glyph = grid_at(canvas->grid, at.x, at.y)->glyph;
        if (glyph != ' ' && glyph != GRID_TAIL && left-- <= 0) {
            grid_put(canvas->grid, at.x, at.y, ' ', style);
        }
    }
}

static void draw_reply(const struct parley *parley, const struct canvas *canvas, struct rect rows,
                       int index)
{
    struct rect row = {rows.x, rows.y + index, rows.w, 1};
    bool is_chosen = index == parley->chosen;
    if (is_chosen) {
        widget_selection(canvas, row);
    }
    grid_put(canvas->grid, row.x + 2, row.y, (uint32_t)('1' + index),
             canvas_style(canvas, INK_KEY));
    canvas_text(canvas, row.x + REPLY_INDENT - 1, row.y, row.w - REPLY_INDENT,
                canvas_style(canvas, is_chosen ? INK_SELECTED : INK_TEXT),
                catalog_say_in(canvas->words, "reply", parley->replies[index]->id, NULL).text);
}

struct rect parley_draw(const struct parley *parley, const struct canvas *canvas)
{
    const struct cell_grid *grid = canvas->grid;
    int other_rows = FRAME_ROWS + 1 + parley->reply_count;
    int speech_rows = int_min(canvas_wrapped_height(parley->speech, BOX_WIDTH - FRAME_COLUMNS),
                              grid->height - 1 - other_rows);
    int height = speech_rows + other_rows;
    struct rect box = {(grid->width - BOX_WIDTH) / 2, grid->height - 1 - height, BOX_WIDTH, height};
    widget_shade(canvas, (struct rect){0, box.y, grid->width, box.h});
    struct rect room = widget_panel(
        canvas, box, catalog_say_in(canvas->words, "person", parley->person, NULL).text);
    bool is_typing = parley->letters < parley_letters(parley->speech);
    type_out(parley, canvas, (struct rect){room.x, room.y, room.w, speech_rows});

    struct rect rows = {room.x, room.y + speech_rows + 1, room.w, parley->reply_count};
    for (int i = 0; !is_typing && i < parley->reply_count; i++) {
        draw_reply(parley, canvas, rows, i);
    }
    widget_hints(
        canvas,
        catalog_say(canvas->words, is_typing ? "parley.typing" : "parley.hints", NULL).text);
    return rows;
}

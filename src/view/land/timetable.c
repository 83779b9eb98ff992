#include "roguehold/view/land/timetable.h"

#include "roguehold/view/ui/widgets.h"

enum {
    WIDTH = 60,
    ROWS_SHOWN = 10,
    NOTE_ROWS = 2,
    NAME_COLUMNS = 28,
};

static int shown_count(const struct timetable *table)
{
    return int_min(table->count, ROWS_SHOWN);
}

/* A long list scrolls to keep the chosen row in sight. */
static int first_shown(const struct timetable *table)
{
    return int_clamp(table->chosen - ROWS_SHOWN / 2, 0, table->count - shown_count(table));
}

/* The frame holds a blank row, the list, another blank row and the note. */
static struct rect frame_of(const struct timetable *table, struct rect screen)
{
    return widget_centre(screen, WIDTH, shown_count(table) + NOTE_ROWS + 4);
}

static struct rect list_of(const struct timetable *table, struct rect screen)
{
    struct rect frame = frame_of(table, screen);
    return (struct rect){frame.x + 2, frame.y + 2, frame.w - 4, shown_count(table)};
}

int timetable_row_at(const struct timetable *table, struct rect screen, struct point at)
{
    struct rect list = list_of(table, screen);
    return rect_contains(list, at) ? first_shown(table) + at.y - list.y : -1;
}

static const char *state_of(const struct timetable_row *row)
{
    if (row->is_here) {
        return "here";
    }
    return row->is_open ? "open" : "closed";
}

static void draw_row(const struct timetable_row *row, bool is_chosen, const struct canvas *canvas,
                     struct rect line)
{
    struct style style = canvas_style(canvas, row->is_open ? INK_BRIGHT : INK_DIM);
    if (is_chosen) {
        widget_selection(canvas, line);
    }
    const struct arg *name = ARGS(ARG_NOUN("city", "city", row->city));
    canvas_text(canvas, line.x + 2, line.y, NAME_COLUMNS, style,
                catalog_say(canvas->words, "coach.city", name).text);
    canvas_right(canvas, line.x + 2 + NAME_COLUMNS, line.y, line.w - NAME_COLUMNS - 3, style,
                 catalog_say_in(canvas->words, "coach.state", state_of(row), NULL).text);
}

void timetable_draw(const struct timetable *table, const struct canvas *canvas)
{
    struct rect screen = grid_area(canvas->grid);
    widget_shade(canvas, screen);
    widget_panel(canvas, frame_of(table, screen),
                 catalog_say(canvas->words, "coach.title", NULL).text);
    struct rect list = list_of(table, screen);
    for (int i = 0; i < list.h; i++) {
        int index = first_shown(table) + i;
        draw_row(&table->rows[index], index == table->chosen, canvas,
                 (struct rect){list.x, list.y + i, list.w, 1});
    }
    const char *state = state_of(&table->rows[table->chosen]);
    canvas_wrapped(canvas, (struct rect){list.x, list.y + list.h + 1, list.w, NOTE_ROWS},
                   canvas_style(canvas, INK_TEXT),
                   catalog_say_in(canvas->words, "coach.note", state, NULL).text);
    widget_hints(canvas, catalog_say(canvas->words, "coach.hints", NULL).text);
}

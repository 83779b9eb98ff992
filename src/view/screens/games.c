/* The list of games that can be watched. */
#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/view/screens/watching.h"
#include "roguehold/view/ui/page.h"
#include "roguehold/view/ui/widgets.h"

enum {
    HEAD_ROWS = 2, /* the headings, and a rule */
    FOOT_ROWS = 3, /* a rule, and a notice */
    COLUMN_COUNT = 5,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    SPOKEN_MOST = 20,
};

static const struct {
    const char *heading; /* under "watch.column" */
    int width;
    bool stands_left;
    enum ink_id ink;
} columns[COLUMN_COUNT] = {
    {"name", 20, true, INK_BRIGHT},      {"mode", 22, true, INK_TEXT},
    {"floor", 7, false, INK_GOLD},       {"idle", 12, false, INK_DIM},
    {"watchers", 12, false, INK_NOTICE},
};

static bool comes_before(const struct game_entry *a, const struct game_entry *b)
{
    if ((a->idle_seconds < MINUTE) != (b->idle_seconds < MINUTE)) {
        return a->idle_seconds < MINUTE;
    }
    return a->watchers != b->watchers ? a->watchers > b->watchers : a->depth > b->depth;
}

void games_add(struct games *games, const struct game_entry *entry)
{
    games->total++;
    int place = games->count;
    while (place > 0 && comes_before(entry, &games->entries[place - 1])) {
        place--;
    }
    if (place < GAMES_MOST) {
        games->count = int_min(games->count + 1, GAMES_MOST);
        memmove(&games->entries[place + 1], &games->entries[place],
                (size_t)(games->count - 1 - place) * sizeof *entry);
        games->entries[place] = *entry;
    }
}

int games_capacity(int columns_across, int rows)
{
    return int_max(1, page_room(columns_across, rows).h - HEAD_ROWS - FOOT_ROWS);
}

static struct phrase idle_text(const struct catalog *words, int seconds)
{
    const char *unit = seconds < MINUTE ? "seconds" : seconds < HOUR ? "minutes" : "hours";
    int count = seconds < MINUTE ? seconds : seconds < HOUR ? seconds / MINUTE : seconds / HOUR;
    return catalog_say_in(words, "watch.idle", unit, ARGS(ARG_NUMBER("count", count)));
}

static void draw_cells(const struct canvas *canvas, struct rect row,
                       const struct phrase cells[COLUMN_COUNT], bool is_heading)
{
    int spare = row.w - 1;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        spare -= columns[i].width;
    }
    for (int i = 0, x = row.x + 1; i < COLUMN_COUNT; i++) {
        int width = columns[i].width + spare / COLUMN_COUNT;
        struct style style = canvas_style(canvas, is_heading ? INK_DIM : columns[i].ink);
        (columns[i].stands_left ? canvas_text : canvas_right)(canvas, x, row.y, width, style,
                                                              cells[i].text);
        x += width;
    }
}

static void draw_entry(const struct canvas *canvas, struct rect row, const struct game_entry *entry,
                       bool is_chosen)
{
    if (is_chosen) {
        widget_selection(canvas, (struct rect){row.x - 1, row.y, row.w + 2, 1});
    }
    struct phrase cells[COLUMN_COUNT];
    text_copy(cells[0].text, sizeof cells[0].text, entry->name.text);
    cells[1] =
        catalog_say(canvas->words, "watch.mode", ARGS(ARG_NOUN("mode", "mode", entry->mode)));
    snprintf(cells[2].text, sizeof cells[2].text, "%d", entry->depth);
    cells[3] = idle_text(canvas->words, entry->idle_seconds);
    snprintf(cells[4].text, sizeof cells[4].text, "%d", entry->watchers);
    draw_cells(canvas, row, cells, false);
}

static void draw_head(const struct canvas *canvas, struct rect room)
{
    struct phrase cells[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        cells[i] = catalog_say_in(canvas->words, "watch.column", columns[i].heading, NULL);
    }
    draw_cells(canvas, room, cells, true);
    canvas_fill(canvas, (struct rect){room.x, room.y + 1, room.w, 1},
                &canvas->theme->inks[INK_RULE]);
}

static void draw_foot(const struct games *games, int chosen, const char *notice,
                      const struct canvas *canvas, struct rect room)
{
    int y = room.y + room.h - FOOT_ROWS;
    const char *advice = games->count > 0 && games->entries[chosen].is_daily ? "watch.list.daily"
                         : games->total > games->count                       ? "watch.list.more"
                                                                             : "watch.list.advice";
    canvas_fill(canvas, (struct rect){room.x, y, room.w, 1}, &canvas->theme->inks[INK_RULE]);
    canvas_wrapped(canvas, (struct rect){room.x + 1, y + 1, room.w - 1, FOOT_ROWS - 1},
                   canvas_style(canvas, notice != NULL ? INK_WARNING : INK_DIM),
                   notice != NULL ? notice : catalog_say(canvas->words, advice, NULL).text);
}

void games_draw(const struct games *games, int chosen, const char *notice,
                const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    int capacity = games_capacity(canvas->grid->width, canvas->grid->height);
    int first = chosen / capacity * capacity;
    int last = int_min(first + capacity, games->count);
    struct phrase range = catalog_say(words, "page.range",
                                      ARGS(ARG_NUMBER("first", first + 1), ARG_NUMBER("last", last),
                                           ARG_NUMBER("total", games->total)));
    struct rect room = page_open(
        canvas, catalog_say(words, "watch.list.title", NULL).text,
        games->count > 0 ? range.text : NULL,
        catalog_say(words, games->count > 0 ? "watch.list.hints" : "page.hints_close", NULL).text);
    draw_head(canvas, room);
    for (int i = first; i < last; i++) {
        draw_entry(canvas, (struct rect){room.x, room.y + HEAD_ROWS + i - first, room.w, 1},
                   &games->entries[i], i == chosen);
    }
    if (games->count == 0) {
        canvas_centred(canvas, room.x, room.y + room.h / 2 - 1, room.w,
                       canvas_style(canvas, INK_TEXT),
                       catalog_say(words, "watch.list.empty", NULL).text);
    }
    draw_foot(games, chosen, notice, canvas, room);
}

void games_speak(const struct games *games, struct prose *prose)
{
    if (games->count == 0) {
        prose_say(prose, TONE_PLAIN, "watch.list.empty", NULL);
        return;
    }
    prose_heading(prose, catalog_say(prose->words, "watch.list.title", NULL).text);
    int count = int_min(games->count, SPOKEN_MOST);
    for (const struct game_entry *each = games->entries; each < games->entries + count; each++) {
        prose_say(prose, TONE_PLAIN, "watch.list.row",
                  ARGS(ARG_TEXT("name", each->name.text), ARG_NOUN("mode", "mode", each->mode),
                       ARG_NUMBER("floor", each->depth), ARG_NUMBER("count", each->watchers),
                       ARG_TEXT("idle", idle_text(prose->words, each->idle_seconds).text)));
    }
    prose_say(prose, TONE_NOTICE, games->total > count ? "watch.list.more" : "watch.list.how",
              NULL);
}

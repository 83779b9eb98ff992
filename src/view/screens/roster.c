#include "roguehold/view/screens/roster.h"

#include "roguehold/view/ui/page.h"

enum {
    NAME_WIDTH = NAME_MOST_CHARACTERS + 2,
    STANDING_WIDTH = 10,
    TITLE_WIDTH = 16,
};

int roster_capacity(int columns, int rows)
{
    return int_clamp(page_room(columns, rows).h - 1, 1, ROSTER_PAGE_MOST);
}

struct phrase roster_place(const struct catalog *words, const struct roster_entry *entry)
{
    if (entry->depth == 0) {
        return catalog_say(words, "who.in_town", ARGS(ARG_NOUN("city", "city", entry->place)));
    }
    return catalog_say(
        words, "who.in_dungeon",
        ARGS(ARG_NOUN("mode", "mode", entry->place), ARG_NUMBER("floor", entry->depth)));
}

static void draw_entry(const struct canvas *canvas, struct rect row,
                       const struct roster_entry *entry)
{
    int left = NAME_WIDTH + STANDING_WIDTH + TITLE_WIDTH;
    canvas_text(canvas, row.x, row.y, NAME_WIDTH, style_of(entry->colour), entry->name.text);
    if (entry->is_guest) {
        canvas_text(canvas, row.x + NAME_WIDTH, row.y, STANDING_WIDTH,
                    canvas_style(canvas, INK_DIM),
                    catalog_say(canvas->words, "who.guest", NULL).text);
    }
    if (entry->title != NULL) {
        canvas_text(canvas, row.x + left - TITLE_WIDTH, row.y, TITLE_WIDTH - 1,
                    canvas_style(canvas, INK_GOLD),
                    catalog_say_in(canvas->words, "rank", entry->title, NULL).text);
    }
    canvas_text(canvas, row.x + left, row.y, row.w - left, canvas_style(canvas, INK_TEXT),
                roster_place(canvas->words, entry).text);
}

void roster_draw(const struct roster *roster, const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    struct phrase range = catalog_say(words, "page.range",
                                      ARGS(ARG_NUMBER("first", roster->skipped + 1),
                                           ARG_NUMBER("last", roster->skipped + roster->count),
                                           ARG_NUMBER("total", roster->total)));
    bool is_paged = roster->count < roster->total;
    struct rect room = page_open(
        canvas, catalog_say(words, "who.title", ARGS(ARG_NUMBER("count", roster->total))).text,
        is_paged ? range.text : NULL,
        catalog_say(words, is_paged ? "page.hints" : "page.hints_close", NULL).text);
    for (int i = 0; i < roster->count && i + 1 < room.h; i++) {
        draw_entry(canvas, (struct rect){room.x, room.y + 1 + i, room.w, 1}, &roster->entries[i]);
    }
}

#include "roguehold/view/scores/listing.h"

#include <inttypes.h>
#include <stdio.h>

#include "roguehold/base/text.h"
#include "roguehold/view/scores/board.h"

enum {
    NAME_WIDTH = NAME_MOST_CHARACTERS,
    SCORE_COLUMNS = 8,
};

/* A negative width stands the text left, and 0 ends the line. */
static void add_cell(struct buffer *out, const char *text, int width)
{
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text, text);
    int gap = int_max(0, (width < 0 ? -width : width) - text_width(plain.text));
    buffer_add_format(out, "%*s%s%*s%s", width > 0 ? gap : 0, "", plain.text, width < 0 ? gap : 0,
                      "", width == 0 ? "\n" : "  ");
}

static const struct {
    const char *heading; /* under "board.column" */
    int width;
} columns[SCORE_COLUMNS] = {
    {"rank", 5}, {"name", -NAME_WIDTH}, {"treasure", 9}, {"floor", 5}, {"turns", 6},
    {"run", 7},  {"verdict", -15},      {"fate", 0},
};

static struct phrase number_text(int64_t number)
{
    struct phrase text;
    snprintf(text.text, sizeof text.text, "%" PRId64, number);
    return text;
}

static void add_score(struct buffer *out, const struct catalog *words, const struct score *score)
{
    struct phrase name;
    text_copy(name.text, sizeof name.text, score->name.text);
    const struct phrase cells[SCORE_COLUMNS] = {
        number_text(score->rank),
        name,
        number_text(score->statistics.treasure),
        number_text(score->statistics.floor_reached),
        number_text(score->statistics.turns),
        number_text(score->run),
        catalog_say_in(words, "verdict", verdict_names[score->verdict], NULL),
        board_fate(words, score),
    };
    for (int i = 0; i < SCORE_COLUMNS; i++) {
        add_cell(out, cells[i].text, columns[i].width);
    }
}

void listing_add_scores(struct buffer *out, const struct catalog *words,
                        const struct score_page *page)
{
    if (page->count == 0) {
        add_cell(out, catalog_say(words, "board.empty", NULL).text, 0);
        return;
    }
    for (int i = 0; i < SCORE_COLUMNS; i++) {
        add_cell(out, catalog_say_in(words, "board.column", columns[i].heading, NULL).text,
                 columns[i].width);
    }
    for (int i = 0; i < page->count; i++) {
        add_score(out, words, &page->rows[i]);
    }
}

void listing_add_player(struct buffer *out, const struct catalog *words,
                        const struct roster_entry *entry)
{
    add_cell(out, entry->name.text, -NAME_WIDTH);
    add_cell(out, roster_place(words, entry).text, 0);
}

json_t *listing_player_json(const struct roster_entry *entry)
{
    bool is_in_town = entry->depth == 0;
    return json_pack("{ss sb ss? ss? ss? so}", "name", entry->name.text, "guest", entry->is_guest,
                     "title", entry->title, "city", is_in_town ? entry->place : NULL, "mode",
                     is_in_town ? NULL : entry->place, "depth",
                     is_in_town ? json_null() : json_integer(entry->depth));
}

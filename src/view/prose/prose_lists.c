#include "roguehold/view/prose/prose_lists.h"

#include "roguehold/view/prose/prose_dungeon.h"

static void tell_range(struct prose *prose, int64_t skipped, int count, int64_t total)
{
    if (skipped + count < total) {
        prose_say(prose, TONE_NOTICE, "lines.page",
                  ARGS(ARG_NUMBER("first", skipped + 1), ARG_NUMBER("last", skipped + count),
                       ARG_NUMBER("total", total)));
    }
}

void prose_lists_roster(struct prose *prose, const struct roster *roster)
{
    prose_heading(
        prose,
        catalog_say(prose->words, "who.title", ARGS(ARG_NUMBER("count", roster->total))).text);
    for (const struct roster_entry *each = roster->entries; each < roster->entries + roster->count;
         each++) {
        prose_say(prose, TONE_PLAIN, each->is_guest ? "lines.who.guest" : "lines.who.player",
                  ARGS(ARG_TEXT("name", each->name.text),
                       ARG_NOUN("title", "rank", each->title != NULL ? each->title : ""),
                       ARG_TEXT("place", roster_place(prose->words, each).text)));
    }
    tell_range(prose, roster->skipped, roster->count, roster->total);
}

static void tell_score(struct prose *prose, const struct score *score)
{
    prose_say(prose, TONE_PLAIN, score->rank > 0 ? "lines.board.score" : "lines.board.unranked",
              ARGS(ARG_NUMBER("rank", score->rank), ARG_TEXT("name", score->name.text),
                   ARG_NUMBER("treasure", score->statistics.treasure),
                   ARG_NUMBER("floor", score->statistics.floor_reached),
                   ARG_TEXT("fate", board_fate(prose->words, score).text)));
    prose_go_on(prose, "lines.board.run",
                ARGS(ARG_NUMBER("run", score->run),
                     ARG_NOUN("verdict", "verdict", verdict_names[score->verdict])));
}

void prose_lists_board(struct prose *prose, const struct board *board)
{
    const struct score_page *page = board->page;
    prose_heading(prose, board_title(board, prose->words).text);
    for (int i = 0; i < page->count; i++) {
        tell_score(prose, &page->rows[i]);
        if (board->shows_statistics) {
            prose_hero_statistics(prose, &page->rows[i].statistics);
        }
    }
    prose_add(prose, TONE_PLAIN,
              (page->count > 0 ? board_own_line : board_empty_line)(board, prose->words).text);
    if (page->own.run != 0 && !board->only_own && page->total > page->count) {
        prose_go_on(prose, "lines.board.find", NULL);
        prose_go_on(prose, "lines.board.own", NULL);
    }
    if (!board->only_own && page->skipped == 0) {
        prose_say(prose, TONE_PLAIN, "lines.board.others", NULL);
        if (page->seasons > 1) {
            prose_go_on(prose, "lines.board.seasons", NULL);
        }
    }
    tell_range(prose, page->skipped, page->count, page->total);
}

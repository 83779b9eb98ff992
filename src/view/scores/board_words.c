#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "roguehold/base/text.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/scores/board.h"

static const struct {
    const char *unicode, *ascii;
    enum ink_id ink;
} marks[VERDICT_COUNT] = {
    [VERDICT_PENDING] = {"?", "?", INK_DIM},
    [VERDICT_VERIFIED] = {"✓", "+", INK_GOOD},
    [VERDICT_RULES_CHANGED] = {"~", "~", INK_WARNING},
    [VERDICT_INTERRUPTED] = {"~", "~", INK_WARNING},
    [VERDICT_MISMATCH] = {"!", "!", INK_BAD},
    [VERDICT_IMPORTED] = {"~", "~", INK_WARNING},
};

const char *board_mark(enum verdict verdict, bool unicode)
{
    return unicode ? marks[verdict].unicode : marks[verdict].ascii;
}

enum ink_id board_mark_ink(enum verdict verdict)
{
    return marks[verdict].ink;
}

struct phrase board_number(const struct catalog *words, int64_t number, int width)
{
    struct phrase text;
    if (snprintf(text.text, sizeof text.text, "%" PRId64, number) <= width) {
        return text;
    }
    return number < 1000000
               ? catalog_say(words, "board.thousands", ARGS(ARG_NUMBER("count", number / 1000)))
               : catalog_say(words, "board.millions", ARGS(ARG_NUMBER("count", number / 1000000)));
}

struct phrase board_date(int64_t time)
{
    struct phrase text = {""};
    struct tm date;
    if (gmtime_r(&(time_t){(time_t)time}, &date) != NULL) {
        strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    }
    return text;
}

static struct phrase add_to(const struct catalog *words, struct phrase title, const char *key)
{
    return catalog_say(words, key, ARGS(ARG_TEXT("title", title.text)));
}

struct phrase board_mode_name(const struct catalog *words, const char *stored)
{
    struct phrase name =
        catalog_say(words, "board.capital", ARGS(ARG_NOUN("noun", "mode", bot_mode_plain(stored))));
    return bot_mode_is(stored) ? add_to(words, name, "board.of_bots") : name;
}

struct phrase board_statistic(const struct catalog *words, int index)
{
    return catalog_say_in(words, "dungeon.label", statistic_names[index], NULL);
}

struct phrase board_killer(const struct catalog *words, const char *id)
{
    return catalog_say(words, "board.capital", ARGS(ARG_NOUN("noun", "monster", id)));
}

struct phrase board_band(const struct catalog *words, const struct depths *depths, int band)
{
    int first = band * depths->floors_each + 1;
    int last = band == depths->count - 1 ? depths->deepest : first + depths->floors_each - 1;
    return catalog_say(words, first == last ? "board.band.floor" : "board.band.floors",
                       ARGS(ARG_NUMBER("count", depths->runs[band]), ARG_NUMBER("first", first),
                            ARG_NUMBER("last", last)));
}

struct phrase board_fate(const struct catalog *words, const struct score *score)
{
    return catalog_say_in(words, "board.fate", score_fate(score),
                          ARGS(ARG_NOUN("killer", "monster", score->killer)));
}

struct phrase board_fate_within(const struct catalog *words, const struct score *score, int width)
{
    struct phrase fate = board_fate(words, score);
    return score->outcome != OUTCOME_DIED || text_width(fate.text) <= width
               ? fate
               : catalog_say(words, "board.fate_in_short",
                             ARGS(ARG_NOUN("killer", "monster", score->killer)));
}

static bool is_past(const struct board *board)
{
    return board->choice.season != 0 && board->choice.season != board->page->seasons;
}

/* Each kind of board has wordings of its own. */
static struct phrase say_of_span(const struct board *board, const struct catalog *words,
                                 const char *id, const struct arg *args)
{
    static const char *const groups[][SPAN_COUNT] = {
        {"board", "board.month", "board.day", "board.day_before"},
        {"board", "board.month", "board.today", "board.yesterday"},
    };
    return catalog_say_in(
        words, is_past(board) ? "board.past" : groups[board->is_daily][board->choice.span], id,
        args);
}

struct phrase board_empty_line(const struct board *board, const struct catalog *words)
{
    return board->only_own ? catalog_say(words, "board.no_own", NULL)
                           : say_of_span(board, words, "empty", NULL);
}

struct phrase board_own_line(const struct board *board, const struct catalog *words)
{
    const struct score *own = &board->page->own;
    if (own->run == 0) {
        return board->viewer != 0 ? say_of_span(board, words, "unranked", NULL)
                                  : catalog_say(words, "board.stranger", NULL);
    }
    return say_of_span(board, words, "own",
                       ARGS(ARG_NUMBER("rank", own->rank),
                            ARG_NUMBER("treasure", own->statistics.treasure),
                            ARG_NUMBER("floor", own->statistics.floor_reached)));
}

struct phrase board_title(const struct board *board, const struct catalog *words)
{
    const struct board_choice *choice = &board->choice;
    struct phrase title =
        catalog_say_in(words, board->shows_statistics ? "board.statistics" : "board.scores",
                       board->only_own      ? "own"
                       : choice->only_bests ? "bests"
                                            : "all",
                       ARGS(ARG_NOUN("mode", "mode", bot_mode_plain(choice->mode))));
    if (bot_mode_is(choice->mode)) {
        title = add_to(words, title, "board.of_bots");
    }
    if (board->only_own) {
        return title;
    }
    if (board->is_daily || choice->span != SPAN_ALL_TIME) {
        title = catalog_say_in(words, "board.span", board_span_names[choice->span],
                               ARGS(ARG_TEXT("title", title.text)));
    }
    if (board->page->seasons > 1) {
        title = catalog_say(
            words, "board.of_season",
            ARGS(ARG_TEXT("title", title.text),
                 ARG_NUMBER("season", is_past(board) ? choice->season : board->page->seasons)));
    }
    return title;
}

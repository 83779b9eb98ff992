#include "roguehold/view/board.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "roguehold/base/buffer.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/page.h"

enum {
    HEAD_ROWS = 3, /* two of headings, and a rule */
    FOOT_ROWS = 2, /* a rule, and the viewer's own rank */
};

enum column_kind {
    COLUMN_RANK,
    COLUMN_NAME,
    COLUMN_FATE,
    COLUMN_TREASURE,
    COLUMN_NUMBER
};

struct column {
    const char *heading; /* under "board.column"; it may have two lines */
    enum column_kind kind;
    int width;     /* at 80 columns */
    size_t offset; /* of its number, in struct statistics */
};

#define STATISTIC(field) offsetof(struct statistics, field)

static const char *const span_names[SPAN_COUNT] = {"today", "yesterday", "all_time"};

/* Each list ends with a NULL heading. */
static const struct column score_columns[] = {
    {"rank", COLUMN_RANK, 5, 0},
    {"name", COLUMN_NAME, 18, 0},
    {"treasure", COLUMN_TREASURE, 8, STATISTIC(treasure)},
    {"floor", COLUMN_NUMBER, 6, STATISTIC(floor_reached)},
    {"turns", COLUMN_NUMBER, 7, STATISTIC(turns)},
    {"fate", COLUMN_FATE, 32, 0},
    {0},
};

static const struct column statistics_columns[] = {
    {"rank", COLUMN_RANK, 4, 0},
    {"name", COLUMN_NAME, 17, 0},
    {"gold", COLUMN_TREASURE, 7, STATISTIC(treasure)},
    {"floor", COLUMN_NUMBER, 6, STATISTIC(floor_reached)},
    {"slain", COLUMN_NUMBER, 6, STATISTIC(monsters_slain)},
    {"food", COLUMN_NUMBER, 6, STATISTIC(food_eaten)},
    {"elixirs", COLUMN_NUMBER, 6, STATISTIC(elixirs_drunk)},
    {"scrolls", COLUMN_NUMBER, 6, STATISTIC(scrolls_read)},
    {"dealt", COLUMN_NUMBER, 6, STATISTIC(blows_dealt)},
    {"taken", COLUMN_NUMBER, 6, STATISTIC(blows_taken)},
    {"walked", COLUMN_NUMBER, 6, STATISTIC(cells_walked)},
    {0},
};

int board_capacity(int columns, int rows)
{
    return int_clamp(page_room(columns, rows).h - HEAD_ROWS - FOOT_ROWS, 1, SCORE_PAGE_MOST);
}

struct phrase board_fate(const struct catalog *words, const struct score *score)
{
    return catalog_say_in(words, "board.fate", score_fate(score),
                          ARGS(ARG_NOUN("killer", "monster", score->killer)));
}

/* A number too wide for its column is given in thousands or millions. */
static struct phrase number_text(const struct catalog *words, int64_t number, int width)
{
    struct phrase text;
    if (snprintf(text.text, sizeof text.text, "%" PRId64, number) <= width) {
        return text;
    }
    return number < 1000000
               ? catalog_say(words, "board.thousands", ARGS(ARG_NUMBER("count", number / 1000)))
               : catalog_say(words, "board.millions", ARGS(ARG_NUMBER("count", number / 1000000)));
}

/* Words stand left, after a gap, and numbers right. */
static void draw_in_column(const struct canvas *canvas, const struct column *column,
                           struct rect cell, struct style style, const char *text)
{
    if (column->kind == COLUMN_NAME || column->kind == COLUMN_FATE) {
        int gap = column->width > NAME_MOST_CHARACTERS + 1 ? 2 : 1;
        canvas_text(canvas, cell.x + gap, cell.y, cell.w - gap, style, text);
    } else {
        canvas_right(canvas, cell.x, cell.y, cell.w, style, text);
    }
}

static void draw_heading(const struct canvas *canvas, const struct column *column, struct rect cell)
{
    struct phrase heading = catalog_say_in(canvas->words, "board.column", column->heading, NULL);
    char *second = heading.text;
    char *first = strsep(&second, "\n");
    struct style style = canvas_style(canvas, INK_DIM);
    if (second != NULL) {
        draw_in_column(canvas, column, cell, style, first);
    }
    cell.y++;
    draw_in_column(canvas, column, cell, style, second != NULL ? second : first);
}

static void draw_value(const struct canvas *canvas, const struct column *column, struct rect cell,
                       const struct score *score)
{
    const int *number = (const void *)((const char *)&score->statistics + column->offset);
    struct phrase text = number_text(canvas->words, *number, cell.w - 1);
    enum ink_id ink = column->kind == COLUMN_TREASURE ? INK_GOLD : INK_TEXT;
    if (column->kind == COLUMN_RANK) {
        text = score->rank > 0 ? number_text(canvas->words, score->rank, cell.w)
                               : (struct phrase){"-"};
        ink = INK_DIM;
    } else if (column->kind == COLUMN_NAME) {
        snprintf(text.text, sizeof text.text, "%s", score->name.text);
        ink = INK_BRIGHT;
    } else if (column->kind == COLUMN_FATE) {
        text = board_fate(canvas->words, score);
        ink = score->outcome == OUTCOME_WON ? INK_GOOD : INK_DIM;
    }
    draw_in_column(canvas, column, cell, canvas_style(canvas, ink), text.text);
}

/* Draws a score, or the headings if that is NULL. A wider page widens every column alike. */
static void draw_row(const struct board *board, const struct canvas *canvas, struct rect row,
                     const struct score *score)
{
    const struct column *columns = board->shows_statistics ? statistics_columns : score_columns;
    int count = 0;
    int spare = row.w;
    for (; columns[count].heading != NULL; count++) {
        spare -= columns[count].width;
    }
    struct rect cell = row;
    for (int i = 0; i < count; i++, cell.x += cell.w) {
        cell.w = columns[i].width + spare / count;
        if (score != NULL) {
            draw_value(canvas, &columns[i], cell, score);
        } else {
            draw_heading(canvas, &columns[i], cell);
        }
    }
}

/* One day's board has wordings of its own, under "board.today" and "board.yesterday". */
static struct phrase say_of_span(const struct board *board, const struct catalog *words,
                                 const char *id, const struct arg *args)
{
    static const char *const groups[SPAN_COUNT] = {"board.today", "board.yesterday", "board"};
    return catalog_say_in(words, board->is_daily ? groups[board->span] : "board", id, args);
}

static void mark_chosen(const struct canvas *canvas, struct rect row)
{
    struct style style = canvas_style(canvas, INK_EMPHASIS);
    grid_put(canvas->grid, row.x - 1, row.y, '[', style);
    grid_put(canvas->grid, row.x + row.w, row.y, ']', style);
}

static void offer_chosen(const struct board *board, const struct canvas *canvas, struct rect row)
{
    struct phrase arrows = catalog_say(canvas->words, "replay.arrows", NULL);
    struct phrase offer =
        catalog_say(canvas->words, "replay.chosen",
                    ARGS(ARG_NUMBER("run", board->chosen->run),
                         ARG_TEXT("arrows", canvas->unicode ? "↑↓" : arrows.text)));
    canvas_centred(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_DIM), offer.text);
}

struct phrase board_empty_line(const struct board *board, const struct catalog *words)
{
    return board->only_own ? catalog_say(words, "board.no_own", NULL)
                           : say_of_span(board, words, "empty", NULL);
}

static void draw_scores(const struct board *board, const struct canvas *canvas, struct rect area)
{
    const struct score_page *page = board->page;
    for (int i = 0; i < page->count && i < area.h; i++) {
        struct rect row = {area.x, area.y + i, area.w, 1};
        if (board->viewer != 0 && page->rows[i].account == board->viewer && !board->only_own) {
            const struct ink *mark = &canvas->theme->inks[INK_SELECTED];
            grid_fill(canvas->grid, (struct rect){row.x - 1, row.y, row.w + 2, 1}, ' ',
                      mark->style);
            canvas_put(canvas, row.x - 1, row.y, mark);
        }
        draw_row(board, canvas, row, &page->rows[i]);
        if (&page->rows[i] == board->chosen) {
            mark_chosen(canvas, row);
        }
    }
    if (page->count == 0) {
        canvas_centred(canvas, area.x, area.y + area.h / 2, area.w, canvas_style(canvas, INK_TEXT),
                       board_empty_line(board, canvas->words).text);
    }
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
    struct phrase title =
        catalog_say_in(words, board->shows_statistics ? "board.statistics" : "board.scores",
                       board->only_own ? "own" : "all",
                       ARGS(ARG_NOUN("mode", "mode", bot_mode_plain(board->mode))));
    if (bot_mode_is(board->mode)) {
        return catalog_say(words, "board.of_bots", ARGS(ARG_TEXT("title", title.text)));
    }
    if (!board->is_daily || board->only_own) {
        return title;
    }
    return catalog_say_in(words, "board.span", span_names[board->span],
                          ARGS(ARG_TEXT("title", title.text)));
}

static struct rect open_page(const struct board *board, const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    const struct score_page *page = board->page;
    const char *const hint_keys[] = {
        "board.hint.page",
        board->has_other_modes ? "board.hint.mode" : NULL,
        board->is_daily && !board->only_own ? "board.hint.span" : NULL,
        board->is_daily            ? NULL
        : bot_mode_is(board->mode) ? "board.hint.people"
                                   : "board.hint.bots",
        board->shows_statistics ? "board.hint.scores" : "board.hint.statistics",
        board->viewer == 0 ? NULL
        : board->only_own  ? "board.hint.everyone"
                           : "board.hint.own",
        "board.hint.close",
    };
    struct buffer hints = {0};
    for (int i = 0; i < COUNT_OF(hint_keys); i++) {
        if (hint_keys[i] != NULL) {
            buffer_add_format(&hints, "%s%s", i > 0 ? "  " : "",
                              catalog_say(words, hint_keys[i], NULL).text);
        }
    }
    struct phrase title = board_title(board, words);
    struct phrase range = catalog_say(words, "page.range",
                                      ARGS(ARG_NUMBER("first", page->skipped + 1),
                                           ARG_NUMBER("last", page->skipped + page->count),
                                           ARG_NUMBER("total", page->total)));
    struct rect room =
        page_open(canvas, title.text, page->count > 0 ? range.text : NULL, buffer_string(&hints));
    buffer_release(&hints);
    return room;
}

void board_draw(const struct board *board, const struct canvas *canvas)
{
    struct rect room = open_page(board, canvas);
    int foot = room.y + room.h - FOOT_ROWS;
    const struct ink *rule = &canvas->theme->inks[INK_RULE];
    draw_row(board, canvas, room, NULL);
    canvas_fill(canvas, (struct rect){room.x, room.y + HEAD_ROWS - 1, room.w, 1}, rule);
    draw_scores(board, canvas,
                (struct rect){room.x, room.y + HEAD_ROWS, room.w, room.h - HEAD_ROWS - FOOT_ROWS});
    canvas_fill(canvas, (struct rect){room.x, foot, room.w, 1}, rule);
    if (board->chosen != NULL) {
        offer_chosen(board, canvas, (struct rect){room.x, foot, room.w, 1});
    }
    canvas_text(canvas, room.x, foot + 1, room.w, canvas_style(canvas, INK_TEXT),
                board_own_line(board, canvas->words).text);
}

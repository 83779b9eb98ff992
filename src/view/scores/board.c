#include "roguehold/view/scores/board.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/ui/page.h"
#include "roguehold/view/ui/widgets.h"

enum {
    HEAD_ROWS = 4, /* which board it is, two of headings, and a rule */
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

static int gap_before(const struct column *column)
{
    return column->width > NAME_MOST_CHARACTERS + 1 ? 2 : 1;
}

/* Words stand left, after a gap, and numbers right. */
static void draw_in_column(const struct canvas *canvas, const struct column *column,
                           struct rect cell, struct style style, const char *text)
{
    if (column->kind == COLUMN_NAME || column->kind == COLUMN_FATE) {
        int gap = gap_before(column);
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
    struct phrase text = board_number(canvas->words, *number, cell.w - 1);
    enum ink_id ink = column->kind == COLUMN_TREASURE ? INK_GOLD : INK_TEXT;
    if (column->kind == COLUMN_RANK) {
        text = score->rank > 0 ? board_number(canvas->words, score->rank, cell.w)
                               : (struct phrase){"-"};
        ink = INK_DIM;
    } else if (column->kind == COLUMN_NAME) {
        snprintf(text.text, sizeof text.text, "%s", score->name.text);
        ink = INK_BRIGHT;
    } else if (column->kind == COLUMN_FATE) {
        text = board_fate_within(canvas->words, score, cell.w - gap_before(column));
        ink = score->outcome == OUTCOME_WON ? INK_GOOD : INK_DIM;
    }
    draw_in_column(canvas, column, cell, canvas_style(canvas, ink), text.text);
    if (column->kind == COLUMN_NAME) {
        /* After the longest name it takes the cell that the next number always leaves free. */
        int x = int_min(gap_before(column) + text_width(text.text) + 1, cell.w);
        canvas_text(canvas, cell.x + x, cell.y, 1,
                    canvas_style(canvas, board_mark_ink(score->verdict)),
                    board_mark(score->verdict, canvas->unicode));
    }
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

void board_mark_chosen(const struct canvas *canvas, struct rect row)
{
    struct style style = canvas_style(canvas, INK_EMPHASIS);
    grid_put(canvas->grid, row.x - 1, row.y, '[', style);
    grid_put(canvas->grid, row.x + row.w, row.y, ']', style);
}

struct phrase board_arrows(const struct canvas *canvas)
{
    return canvas->unicode ? (struct phrase){"↑↓"}
                           : catalog_say(canvas->words, "replay.arrows", NULL);
}

static void offer_chosen(const struct board *board, const struct canvas *canvas, struct rect row)
{
    struct phrase offer = catalog_say(
        canvas->words, board->chosen->account != 0 ? "board.chosen" : "replay.chosen",
        ARGS(ARG_NUMBER("run", board->chosen->run), ARG_TEXT("arrows", board_arrows(canvas).text)));
    canvas_centred(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_DIM), offer.text);
}

static void draw_scores(const struct board *board, const struct canvas *canvas, struct rect area)
{
    const struct score_page *page = board->page;
    for (int i = 0; i < page->count && i < area.h; i++) {
        struct rect row = {area.x, area.y + i, area.w, 1};
        if (board->viewer != 0 && page->rows[i].account == board->viewer && !board->only_own) {
            widget_selection(canvas, (struct rect){row.x - 1, row.y, row.w + 2, 1});
        }
        draw_row(board, canvas, row, &page->rows[i]);
        if (&page->rows[i] == board->chosen) {
            board_mark_chosen(canvas, row);
        }
    }
    if (page->count == 0) {
        canvas_centred(canvas, area.x, area.y + area.h / 2, area.w, canvas_style(canvas, INK_TEXT),
                       board_empty_line(board, canvas->words).text);
    }
}

static struct rect open_page(const struct board *board, const struct canvas *canvas)
{
    const struct catalog *words = canvas->words;
    const struct score_page *page = board->page;
    const char *const hint_keys[] = {
        "board.hint.page",
        board->has_other_modes ? "board.hint.mode" : NULL,
        board->is_daily                   ? NULL
        : bot_mode_is(board->choice.mode) ? "board.hint.people"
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
    int shown = int_min(page->count, board_capacity(canvas->grid->width, canvas->grid->height));
    struct phrase range = catalog_say(words, "page.range",
                                      ARGS(ARG_NUMBER("first", page->skipped + 1),
                                           ARG_NUMBER("last", page->skipped + shown),
                                           ARG_NUMBER("total", page->total)));
    struct rect room =
        page_open(canvas, title.text, page->count > 0 ? range.text : NULL, buffer_string(&hints));
    buffer_release(&hints);
    return room;
}

static void draw_own(const struct board *board, const struct canvas *canvas, struct rect row)
{
    const struct score_page *page = board->page;
    int used = canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_TEXT),
                           board_own_line(board, canvas->words).text);
    if (page->own.run != 0 && page->total > page->count) {
        canvas_right(canvas, row.x + used + 1, row.y, row.w - used - 1,
                     canvas_style(canvas, INK_DIM),
                     catalog_say(canvas->words, "board.hint.find", NULL).text);
    }
}

void board_draw(const struct board *board, const struct canvas *canvas)
{
    struct rect room = open_page(board, canvas);
    int foot = room.y + room.h - FOOT_ROWS;
    const struct ink *rule = &canvas->theme->inks[INK_RULE];
    draw_row(board, canvas, (struct rect){room.x, room.y + 1, room.w, 1}, NULL);
    board_draw_choices(board, canvas, room);
    canvas_fill(canvas, (struct rect){room.x, room.y + HEAD_ROWS - 1, room.w, 1}, rule);
    draw_scores(board, canvas,
                (struct rect){room.x, room.y + HEAD_ROWS, room.w, room.h - HEAD_ROWS - FOOT_ROWS});
    canvas_fill(canvas, (struct rect){room.x, foot, room.w, 1}, rule);
    if (board->chosen != NULL) {
        offer_chosen(board, canvas, (struct rect){room.x, foot, room.w, 1});
    }
    draw_own(board, canvas, (struct rect){room.x, foot + 1, room.w, 1});
}

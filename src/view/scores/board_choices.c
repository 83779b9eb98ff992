/* The rows above a board's headings: which board it is, and what the chosen run's mark means. */
#include <stdio.h>

#include "roguehold/view/scores/board.h"

static void explain_mark(const struct canvas *canvas, struct rect row, enum verdict verdict)
{
    int used =
        canvas_right(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_DIM),
                     catalog_say_in(canvas->words, "verdict", verdict_names[verdict], NULL).text);
    canvas_right(canvas, row.x, row.y, row.w - used - 1,
                 canvas_style(canvas, board_mark_ink(verdict)),
                 board_mark(verdict, canvas->unicode));
}

/* The one in force is in brackets as well as bright. Returns the cells that it took. */
static int draw_tab(const struct canvas *canvas, struct rect row, const char *id, bool is_current)
{
    char text[sizeof(struct phrase) + 2];
    snprintf(text, sizeof text, is_current ? "[%s]" : " %s ",
             catalog_say_in(canvas->words, "board.tab", id, NULL).text);
    return canvas_text(canvas, row.x, row.y, row.w,
                       canvas_style(canvas, is_current ? INK_BRIGHT : INK_DIM), text);
}

static void draw_tabs(const struct board *board, const struct canvas *canvas, struct rect row)
{
    const struct {
        const char *key;
        const char *id;
        bool is_current;
    } tabs[] = {
        {"t ", "all", board->choice.span == SPAN_ALL_TIME},
        {"", "month", board->choice.span == SPAN_MONTH},
        {"", "today", board->choice.span == SPAN_TODAY},
        {"", "yesterday", board->choice.span == SPAN_YESTERDAY},
        {"  o ", "runs", !board->choice.only_bests},
        {"", "bests", board->choice.only_bests},
    };
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        int used = canvas_text(canvas, row.x, row.y, row.w, canvas_style(canvas, INK_EMPHASIS),
                               tabs[i].key);
        used += draw_tab(canvas, (struct rect){row.x + used, row.y, row.w - used, 1}, tabs[i].id,
                         tabs[i].is_current);
        row.x += used;
        row.w -= used;
    }
}

void board_draw_choices(const struct board *board, const struct canvas *canvas, struct rect room)
{
    if (!board->only_own) {
        draw_tabs(board, canvas, room);
    }
    if (!board->only_own && board->page->seasons > 1) {
        canvas_right(canvas, room.x, room.y, room.w, canvas_style(canvas, INK_DIM),
                     catalog_say(canvas->words, "board.hint.season", NULL).text);
    }
    if (board->chosen != NULL && !board->shows_statistics) {
        explain_mark(canvas, (struct rect){room.x, room.y + 1, room.w, 1}, board->chosen->verdict);
    }
}

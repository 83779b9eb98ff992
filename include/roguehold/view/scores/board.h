/* The leaderboard, and the same runs with all their statistics. */
#ifndef ROGUEHOLD_VIEW_SCORES_BOARD_H
#define ROGUEHOLD_VIEW_SCORES_BOARD_H

#include "roguehold/domain/board.h"
#include "roguehold/view/ui/canvas.h"

struct board {
    const struct score_page *page;
    struct board_choice choice;
    int64_t viewer; /* an account, or 0 */
    bool is_daily;
    bool shows_statistics;
    bool only_own;
    bool has_other_modes;
    const struct score *chosen; /* the row whose replay and summary are offered; may be NULL */
};

/* How many scores a page holds in a window of this size. */
int board_capacity(int columns, int rows);

void board_draw(const struct board *board, const struct canvas *canvas);

/* board_choices.c: the part of it that is above the headings. */
void board_draw_choices(const struct board *board, const struct canvas *canvas, struct rect room);

/* Brackets round the chosen row of a list, and the name of the keys that move them. */
void board_mark_chosen(const struct canvas *canvas, struct rect row);
struct phrase board_arrows(const struct canvas *canvas);

/* board_words.c: what every view of scores says alike. */

/* One cell that stands for a verdict. */
const char *board_mark(enum verdict verdict, bool unicode);
enum ink_id board_mark_ink(enum verdict verdict);

/* A number too wide for its column is given in thousands or millions. */
struct phrase board_number(const struct catalog *words, int64_t number, int width);

struct phrase board_date(int64_t time); /* 2024-01-31, in UTC */
struct phrase board_mode_name(const struct catalog *words, const char *stored);
struct phrase board_statistic(const struct catalog *words, int index);
struct phrase board_killer(const struct catalog *words, const char *id);

/* How many runs ended on which floors. */
struct phrase board_band(const struct catalog *words, const struct depths *depths, int band);

/* How a run ended, in a few words. */
struct phrase board_fate(const struct catalog *words, const struct score *score);

/* The same, in fewer words if it would be wider than that. */
struct phrase board_fate_within(const struct catalog *words, const struct score *score, int width);

/* Its title, the viewer's own standing, and what stands in place of no rows. */
struct phrase board_title(const struct board *board, const struct catalog *words);
struct phrase board_own_line(const struct board *board, const struct catalog *words);
struct phrase board_empty_line(const struct board *board, const struct catalog *words);

#endif

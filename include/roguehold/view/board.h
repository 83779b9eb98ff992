/* The leaderboard, and the same runs with all their statistics. */
#ifndef ROGUEHOLD_VIEW_BOARD_H
#define ROGUEHOLD_VIEW_BOARD_H

#include "roguehold/domain/score.h"
#include "roguehold/view/canvas.h"

/* Which of a daily's boards. Other modes have only the last. */
enum board_span {
    SPAN_TODAY,
    SPAN_YESTERDAY,
    SPAN_ALL_TIME,
    SPAN_COUNT
};

struct board {
    const struct score_page *page;
    const char *mode; /* its id */
    int64_t viewer;   /* an account, or 0 */
    bool is_daily;
    enum board_span span; /* counts only for a daily */
    bool shows_statistics;
    bool only_own;
    bool has_other_modes;
    const struct score *chosen; /* the row whose replay and summary are offered; may be NULL */
};

/* How many scores a page holds in a window of this size. */
int board_capacity(int columns, int rows);

void board_draw(const struct board *board, const struct canvas *canvas);

/* How a run ended, in a few words. */
struct phrase board_fate(const struct catalog *words, const struct score *score);

/* Its title, the viewer's own standing, and what stands in place of no rows. */
struct phrase board_title(const struct board *board, const struct catalog *words);
struct phrase board_own_line(const struct board *board, const struct catalog *words);
struct phrase board_empty_line(const struct board *board, const struct catalog *words);

#endif

/* Leaderboards in the database. Pages are found by key, and ranks come from a table of counts. */
#ifndef ROGUEHOLD_DATA_STORES_BOARD_STORE_H
#define ROGUEHOLD_DATA_STORES_BOARD_STORE_H

#include "roguehold/data/database.h"
#include "roguehold/domain/board.h"

enum score_turn {
    SCORES_FROM,   /* the page that begins at the anchor; with an empty anchor, the first */
    SCORES_AFTER,  /* the page after it */
    SCORES_BEFORE, /* the page before it */
};

struct score_query {
    struct board_choice choice;
    int64_t closes_at; /* when today ends, for that mode */
    int64_t viewer;    /* an account, or 0 */
    bool only_own;     /* the viewer's runs of all seasons, ranked or not, in place of everyone's */
    enum score_turn turn;
    struct standing anchor;
    int count; /* at most SCORE_PAGE_MOST */
};

void board_store_page(struct database *database, const struct score_query *query,
                      struct score_page *page);

/* Of all the runs on the query's board. */
void board_store_fates(struct database *database, const struct score_query *query,
                       struct fates *fates);

/* Among all runs of its mode and season; a daily's, within its own day. It must be ranked. */
int64_t board_store_rank(struct database *database, const struct score *score);

/* The present season's number, from 1. */
int board_store_season(struct database *database);

/* Scores stored from now on go onto empty boards, and the old ones stay. Returns its number. */
int board_store_start_season(struct database *database, int64_t now);

#endif

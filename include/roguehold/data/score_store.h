/* Scores in the database. Pages are found by key, and ranks come from a table of counts. */
#ifndef ROGUEHOLD_DATA_SCORE_STORE_H
#define ROGUEHOLD_DATA_SCORE_STORE_H

#include "roguehold/data/database.h"
#include "roguehold/domain/score.h"

enum score_turn {
    SCORES_FROM,   /* the page that begins at the anchor; with an empty anchor, the first */
    SCORES_AFTER,  /* the page after it */
    SCORES_BEFORE, /* the page before it */
};

struct score_query {
    char mode[RULES_ID_SIZE];
    int64_t closes_at; /* the day whose board it is; 0 for the board of all time */
    int64_t viewer;    /* an account, or 0 */
    bool only_own;     /* the viewer's runs of every day, ranked or not, in place of everyone's */
    enum score_turn turn;
    struct standing anchor;
    int count; /* at most SCORE_PAGE_MOST */
};

/* Stores the score, and sets its rank. Off a board, a daily is ranked within its own day. */
void score_store_add(struct database *database, struct score *score, bool ranked);

void score_store_page(struct database *database, const struct score_query *query,
                      struct score_page *page);

/* Its `run` is 0 if there is none. Its rank is 1 if it is ranked, until score_store_rank(). */
struct score score_store_get(struct database *database, int64_t run);
void score_store_rank(struct database *database, struct score *score);

/* The account's latest in a mode; its `run` is 0 if there is none. */
struct score score_store_latest(struct database *database, int64_t account, const char *mode);

/* Visits all of an account's, oldest first. A rank here is 1 for any ranked run. */
typedef void score_visit(void *context, const struct score *score);
void score_store_each(struct database *database, int64_t account, score_visit *visit,
                      void *context);

#endif

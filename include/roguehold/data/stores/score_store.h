/* Scores in the database. board_store.h has their order. */
#ifndef ROGUEHOLD_DATA_STORES_SCORE_STORE_H
#define ROGUEHOLD_DATA_STORES_SCORE_STORE_H

#include "roguehold/data/database.h"
#include "roguehold/domain/score.h"

/* Stores the score, and sets its season and rank. Off a board, a daily is ranked within its own
 * day. */
void score_store_add(struct database *database, struct score *score, bool ranked);

/*
 * Takes a score off every board and out of its player's totals, with its replay. The run stays, so
 * a daily's try stays spent. Returns what it was; its `run` is 0 if there was none.
 */
struct score score_store_remove(struct database *database, int64_t run);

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

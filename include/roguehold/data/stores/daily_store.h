/* Daily runs in the database. A day is known by `closes_at`, the moment at which it ends. */
#ifndef ROGUEHOLD_DATA_STORES_DAILY_STORE_H
#define ROGUEHOLD_DATA_STORES_DAILY_STORE_H

#include "roguehold/data/runs/run_restore.h"

/* One account's try at one day's dungeon. */
struct daily_try {
    int64_t account;
    char mode[RULES_ID_SIZE];
    int64_t closes_at;
    int64_t run; /* 0 until it is begun */
};

bool daily_store_is_spent(struct database *database, const struct daily_try *try);
bool daily_store_is_finished(struct database *database, const struct daily_try *try);

/*
 * Makes the run that everyone begins that day with, for run_store_begin(). The first to ask fixes
 * the day's seed and content as `fresh_seed` and `current`, which must have the mode.
 */
void daily_store_deal(struct database *database, const struct daily_try *try, uint64_t fresh_seed,
                      const struct content *current, struct restored *dealt);

/* Lists unfinished tries whose day is over, by run, from after `after_run`. Returns how many. */
int daily_store_overdue(struct database *database, int64_t now, int64_t after_run,
                        struct daily_try *tries, int most);

/*
 * Scores an overdue try as it is stored; nobody may hold it in memory. The score's `run` is 0 if it
 * had ended already, or was unreadable and has been set aside.
 */
struct score daily_store_close(struct database *database, const struct daily_try *try,
                               const struct content *current, int64_t now);

#endif

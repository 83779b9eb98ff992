/*
 * Ends the daily runs whose day is over: at start, and as each day closes.
 *
 * A run that a player holds in memory is ended through that player, and any other by the writer,
 * a few to a commit. A player who is waiting for the database may be loading the run at this very
 * moment, so that one is left for another round.
 */
#ifndef ROGUEHOLD_SERVICE_RUNS_DAILY_CLOSE_H
#define ROGUEHOLD_SERVICE_RUNS_DAILY_CLOSE_H

#include "roguehold/base/timer.h"
#include "roguehold/data/stores/daily_store.h"
#include "roguehold/service/players/players.h"

enum {
    DAILY_CLOSE_RUNS_A_COMMIT = 8
};

struct daily_close {
    struct players *players;
    struct timer timer;
    struct job job;
    int64_t last_run; /* how far this round has come */
    int64_t next_round_at;
    bool has_skipped;
    struct daily_try tries[DAILY_CLOSE_RUNS_A_COMMIT];
    struct score scores[DAILY_CLOSE_RUNS_A_COMMIT];
    int count;
};

void daily_close_start(struct daily_close *daily_close, struct event_base *base,
                       struct players *players);

/* The store must be idle. */
void daily_close_release(struct daily_close *daily_close);

#endif

/*
 * Ends the daily runs whose day is over: at start, and as each day closes.
 *
 * A run that a player holds in memory is ended through that player, and any other by the writer,
 * a few to a commit. A player who is waiting for the database may be loading the run at this very
 * moment, so that one is left for another round.
 */
#ifndef ROGUEHOLD_SERVICE_DUSK_H
#define ROGUEHOLD_SERVICE_DUSK_H

#include "roguehold/base/timer.h"
#include "roguehold/data/daily_store.h"
#include "roguehold/service/players.h"

enum {
    DUSK_RUNS_A_COMMIT = 8
};

struct dusk {
    struct players *players;
    struct timer timer;
    struct job job;
    int64_t last_run; /* how far this round has come */
    int64_t next_round_at;
    bool has_skipped;
    struct daily_try tries[DUSK_RUNS_A_COMMIT];
    struct score scores[DUSK_RUNS_A_COMMIT];
    int count;
};

void dusk_start(struct dusk *dusk, struct event_base *base, struct players *players);

/* The store must be idle. */
void dusk_release(struct dusk *dusk);

#endif

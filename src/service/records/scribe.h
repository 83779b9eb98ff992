/* Verifies and records finished runs, the latest first, and keeps replays within their limits. */
#ifndef ROGUEHOLD_SERVICE_RECORDS_SCRIBE_H
#define ROGUEHOLD_SERVICE_RECORDS_SCRIBE_H

#include "roguehold/base/timer.h"
#include "roguehold/data/replays/verification.h"
#include "roguehold/service/store.h"

enum {
    SCRIBE_BATCH_RUNS = 16
};

struct scribe {
    struct pool *pool;
    struct store *store;
    const struct config *config;
    struct timer timer;
    bool is_busy, is_woken, is_stopped;

    /* The job's, while it is busy. */
    struct job job;
    struct auditor auditor;
    struct retention retention;
    int64_t before; /* the run that this round has come down to */
    struct verification *films[SCRIBE_BATCH_RUNS];
    int verification_count;
    bool has_overdue;
};

/* Takes the pool. */
void scribe_start(struct scribe *scribe, struct event_base *base, struct pool *pool,
                  struct store *store, const struct config *config);
void scribe_wake(struct scribe *scribe);

/* It must not be busy. */
void scribe_release(struct scribe *scribe);

#endif

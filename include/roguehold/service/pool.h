/*
 * Worker threads, for whatever would make the event loop wait.
 *
 * A job belongs to one thread at a time: the loop, then a worker, then the loop again. That is the
 * only way in which threads share anything that changes, but for an atomic flag or count. So
 * nothing outside pool.c takes a lock.
 */
#ifndef ROGUEHOLD_SERVICE_POOL_H
#define ROGUEHOLD_SERVICE_POOL_H

#include <stdatomic.h>
#include <sys/queue.h>

#include "roguehold/data/database.h"

struct event_base;
struct pool;

/* Embedded in a struct that holds the job's inputs and results. */
struct job {
    /* On a worker, inside a transaction if the pool has databases. A write may be run again. */
    void (*work)(struct job *job, struct database *database);

    /* On the loop afterwards, exactly once. It frees the job, or queues it again. */
    void (*done)(struct job *job);

    bool failed; /* the database let it down */
    bool is_read;
    atomic_bool is_cancelled;
    STAILQ_ENTRY(job) in_queue;
};

STAILQ_HEAD(job_queue, job);

/* The `done` of a job that nobody waits for. It must be the first member of its struct. */
void job_free(struct job *job);

/*
 * Nobody waits for it any more. A worker passes over it unless it has begun, so that asking and
 * hanging up cannot pile up work; but the store still makes a write. `done` is called as ever.
 */
void job_cancel(struct job *job);

struct pool_settings {
    const char *name; /* for the log and the threads */
    int workers;
    struct database *database; /* the one worker's, which the pool then owns; or NULL */
    bool yields;               /* its work can wait when the loop wants the processor */
    bool is_apart; /* its work reads nothing that a reload changes, so it is in no pool_list */
};

struct pool *pool_new(struct event_base *base, const struct pool_settings *settings);

/* The pool must be idle. */
void pool_free(struct pool *pool);

/* Jobs are started in the order that they were added. */
void pool_add(struct pool *pool, struct job *job);

/* Has the job's `done` called soon, in order, with no work first. */
void pool_finish(struct pool *pool, struct job *job);

/* If the job's work is over, calls its `done` now, out of turn, and returns true. */
bool pool_collect(struct pool *pool, struct job *job);

/* Jobs that have been added and are not yet done. */
int pool_depth(const struct pool *pool);
bool pool_is_idle(const struct pool *pool);

struct pool_list {
    SLIST_HEAD(, pool) all;
};

/* All the pools of a loop. It looks at every event. The list lasts until the loop goes on. */
struct pool_list pools_find(struct event_base *base);

/*
 * Once held, pools start no job until they are let go. Those that yield
 * have the long jobs, and are held first. Call it until it says that every worker is between jobs:
 * the loop may then change what workers read.
 */
bool pools_hold(const struct pool_list *pools);
void pools_let_go(const struct pool_list *pools);

#endif

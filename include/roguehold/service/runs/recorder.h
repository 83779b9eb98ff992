/*
 * Keeps living runs safe: each action goes to the journal, and now and then the run to a snapshot.
 *
 * An action is logged after it was applied, so one that crashes the server cannot crash the
 * recovery. A row of the journal is dropped once every run that it mentions has a later snapshot.
 */
#ifndef ROGUEHOLD_SERVICE_RUNS_RECORDER_H
#define ROGUEHOLD_SERVICE_RUNS_RECORDER_H

#include "roguehold/data/runs/run_store.h"
#include "roguehold/service/store.h"

struct recorder;

/* A run in memory. Others may read `state`. */
struct delve {
    struct run_state state;

    /* These count only while it has recent actions. */
    TAILQ_ENTRY(delve) in_unsaved;
    int64_t first_row;
    int64_t snapshot_due_ms;
};

struct recorder *recorder_new(struct event_base *base, struct store *store,
                              const struct config *config);
void recorder_free(struct recorder *recorder);

/* run_apply(), recorded. If the action ends the run, storing that is left to the caller. */
bool recorder_apply(struct recorder *recorder, struct delve *delve, struct action action,
                    struct events *events);

/*
 * run_apply() and then recorder_take(), with nothing in the journal: for an action that must be
 * stored in one job with something else.
 */
bool recorder_apply_and_take(struct recorder *recorder, struct delve *delve, struct action action,
                             struct events *events, struct run_state *state);

/* Queues a snapshot. */
void recorder_save(struct recorder *recorder, struct delve *delve);

/*
 * Copies the run into `state`, with a share of its content, and moves its recent actions there. The
 * caller must store_write() it next, and release it once that is done.
 */
void recorder_take(struct recorder *recorder, struct delve *delve, struct run_state *state);
void recorder_release_taken(struct run_state *state);

#endif

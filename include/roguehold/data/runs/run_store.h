/* Writes runs to the database. run_restore.h reads them back. */
#ifndef ROGUEHOLD_DATA_RUNS_RUN_STORE_H
#define ROGUEHOLD_DATA_RUNS_RUN_STORE_H

#include "roguehold/base/buffer.h"
#include "roguehold/data/content/content.h"
#include "roguehold/data/database.h"
#include "roguehold/data/stores/account_store.h"
#include "roguehold/domain/dungeon/run.h"
#include "roguehold/domain/score.h"

/* A stretch of one run's actions. */
struct segment {
    int64_t first; /* the number of the first of them */
    int count;
    struct buffer actions; /* packed, end to end */
};

/* A run at one moment, with the actions that led there from its last snapshot. */
struct run_state {
    int64_t id;
    int64_t closes_at; /* when a daily's day ends; 0 for any other run */
    bool by_bot;       /* see domain/bot_mode.h */
    const struct content *content;
    struct segment recent;
    struct run run;
};

void run_store_put_content(struct database *database, const struct content *content);

/* Adds a new run with its first snapshot, and returns its id. `state->id` is not read. */
int64_t run_store_begin(struct database *database, int64_t account, const struct run_state *state,
                        int64_t now);

/* Adds a snapshot, and moves the recent actions into the run's history. */
void run_store_save(struct database *database, const struct run_state *state);

/* Completes the history and drops the snapshots. Returns whether the run is ranked. */
bool run_store_finish(struct database *database, const struct run_state *state, int64_t now);

/* The score of a run that is over, with no rank yet. */
struct score run_store_score(const struct run_state *state, const struct account *account,
                             int64_t now);

/* Ends a run that cannot be opened, with no score, and keeps all that is stored of it. */
void run_store_set_aside(struct database *database, int64_t run, int64_t now);

/* `state_hash` may be NULL. */
void run_store_add_history(struct database *database, int64_t run, const struct segment *segment,
                           const char *state_hash);

/* Sets how many actions the run has had. Any beyond its history are known to be lost. */
void run_store_set_sequence(struct database *database, int64_t run, int64_t sequence);

void run_store_mark_damaged(struct database *database, int64_t snapshot);
void run_store_mark_broken(struct database *database, int64_t run);

#endif

/*
 * Reads a living run back: its newest sound snapshot, and then the actions after it.
 *
 * A snapshot that cannot be read is passed over for the one before, and at last for the run's seed.
 * The history then replays the rest, so damage to a snapshot alone loses nothing.
 */
#ifndef ROGUEHOLD_DATA_RUNS_RUN_RESTORE_H
#define ROGUEHOLD_DATA_RUNS_RUN_RESTORE_H

#include "roguehold/data/runs/run_store.h"

enum {
    RESTORE_DAMAGED_MOST = 4
};

enum restore_outcome {
    RESTORE_NO_RUN,
    RESTORE_WHOLE,
    RESTORE_SHORT,     /* its last actions could not be replayed */
    RESTORE_UNREADABLE /* only `state.id` and `state.closes_at` are set */
};

struct restored {
    enum restore_outcome outcome;
    struct run_state state;      /* with no recent actions */
    struct content *own_content; /* what state.content points to, unless that is the current */
    bool changed_rules;          /* it goes on under other rules than it was saved under */
    bool is_imported;
    bool matches_snapshot;                 /* its newest snapshot is this very state */
    int64_t damaged[RESTORE_DAMAGED_MOST]; /* the ids of the snapshots that were passed over */
    int damaged_count;
};

/* Only reads. Logs each fault that it meets. The caller frees `own_content`. */
void run_restore(struct database *database, int64_t account, const char *mode,
                 const struct content *current, struct restored *restored);

/* Stores what had to be pieced together as a snapshot, before any more is played on it. */
void run_restore_keep(struct database *database, const struct restored *restored);

/* Gives `restored` the content that is stored under `hash`, or `current` if that will not do. */
void run_restore_content(struct database *database, const char *hash, const struct content *current,
                         struct restored *restored);

#endif

/* Plays a finished run again from its seed, and compares it with all that was stored of it. */
#ifndef ROGUEHOLD_DATA_RUNS_RUN_AUDIT_H
#define ROGUEHOLD_DATA_RUNS_RUN_AUDIT_H

#include "roguehold/data/runs/run_store.h"

/* Zero it to begin. It keeps the last content that it parsed, for the next run. */
struct auditor {
    struct content *content;

    /* If not NULL, called at the run's start and after each action. */
    void (*witness)(void *context, const struct run *run, const struct events *events);
    void *context;
};

/*
 * Only reads. `score` is as it is stored. Unless it is verified, `cause` says why not, and never
 * with the seed. The verdict means nothing if the database failed.
 */
enum verdict run_audit(struct database *database, struct auditor *auditor,
                       const struct score *score, struct fault *cause);

void run_audit_release(struct auditor *auditor);

#endif

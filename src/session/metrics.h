/* Every figure of /metrics. docs/monitoring.md lists them, and a test holds it to this. */
#ifndef ROGUEHOLD_SESSION_METRICS_H
#define ROGUEHOLD_SESSION_METRICS_H

#include "hall_private.h"
#include "roguehold/base/process.h"
#include "roguehold/view/protocol/prometheus.h"

/* What only a worker may find out. */
struct metrics_survey {
    struct process_usage process;
    int64_t unverified_runs; /* -1 if the database could not be read */
};

/* Takes the same time however many are online. */
void metrics_write(struct prometheus *out, const struct hall *hall,
                   const struct metrics_survey *survey);

#endif

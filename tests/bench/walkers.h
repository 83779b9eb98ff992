/* Guests who pace east and west in the first city's square, and count what they are sent. */
#ifndef ROGUEHOLD_TESTS_BENCH_WALKERS_H
#define ROGUEHOLD_TESTS_BENCH_WALKERS_H

#include "samples.h"
#include "server.h"

struct event_base;
struct walkers;

struct walkers_plan {
    int count;
    int ssh_percent;
    int steps_per_second; /* with 0 they only read */
    int stride;           /* the steps from one end of a walk to the other */
    const char *set_up;   /* keys that each types on arriving */
};

/* An update is one read: frames that arrive together count once. */
struct walkers_record {
    double fewest_updates, mean_updates; /* a second */
    double mean_kb;                      /* likewise */
    struct samples gaps;                 /* between one walker's updates */
    int ended;
};

/* Returns when all have connected. They log in and walk while the loop runs. */
struct walkers *walkers_start(struct event_base *base, const struct server *server,
                              const struct walkers_plan *plan);

/* Hands over what was recorded since the last call. Release its `gaps`. */
struct walkers_record walkers_take_record(struct walkers *walkers);

void walkers_stop(struct walkers *walkers);

#endif

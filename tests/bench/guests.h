/* A server of our own, and a throng of guests on it. */
#ifndef ROGUEHOLD_TESTS_BENCH_GUESTS_H
#define ROGUEHOLD_TESTS_BENCH_GUESTS_H

#include "guest.h"
#include "roguehold/base/rng.h"

struct guests_plan {
    int seats;
    int ssh_percent;
    const char *set_up; /* keys that each types on arriving, or NULL */
    /*
     * Each types ahead to a random point of its game. The throng then descends and dies from the
     * first second as one does that has played for hours, and the server has that work to do.
     */
    bool is_seasoned;
    bool is_hasty; /* about as far, in half the time, but without heed to the rate of deaths */
};

struct guests {
    struct guests_plan plan;
    struct server server;
    struct server_usage empty; /* before anyone came */
    struct venue venue;
    struct throng *throng;
    struct rng rng;
    int count;
    struct guest each[];
};

/* Starts the server, with nobody on it. */
struct guests *guests_open(const char *program, const struct guests_plan *plan);

/* Connects a new guest in place of whoever has the seat. It arrives while the throng plays. */
void guests_admit(struct guests *guests, int seat);

/* Likewise, but one who was playing hangs up and comes back to the same game. */
void guests_readmit(struct guests *guests, int seat);

/* One in ten goes to walk in town. */
void guests_fill_town(struct guests *guests);

/* Returns when the server's workers have done what the keys so far gave them to do. */
void guests_settle(struct guests *guests);

/* What the server has grown by since it was empty. */
double guests_kib_each(const struct guests *guests);

/* Everyone leaves and the server stops. Returns whether its database bears the play out. */
bool guests_close(struct guests *guests);

#endif

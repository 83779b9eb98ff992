/*
 * Measures how long work that is ready waits for the event loop. A probe is sent only by those who
 * have work anyway, so it never wakes an idle server.
 */
#ifndef ROGUEHOLD_BASE_LAG_H
#define ROGUEHOLD_BASE_LAG_H

#include "roguehold/base/histogram.h"
#include "roguehold/base/timer.h"

struct lag {
    struct histogram waits;
    struct timer probe;
    int64_t sent_us;
};

void lag_init(struct lag *lag, struct event_base *base);
void lag_release(struct lag *lag);

/* Does nothing while a probe is out, or within 10 ms of the last. `now_us` is by clock_us(). */
void lag_probe(struct lag *lag, int64_t now_us);

#endif

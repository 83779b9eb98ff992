/*
 * A budget for costly work, with a queue in front of it. Waiters pass by rank, and then in the
 * order in which they came. Passing is free: whoever then does the costly thing charges for it.
 */
#ifndef ROGUEHOLD_BASE_GATE_H
#define ROGUEHOLD_BASE_GATE_H

#include <stdbool.h>
#include <sys/queue.h>

#include "roguehold/base/rate.h"
#include "roguehold/base/slicer.h"
#include "roguehold/base/timer.h"

struct gate_waiter {
    /* Called when its turn has come. During the call, gate_pass() lets it through. */
    void (*wake)(struct gate_waiter *waiter);
    int64_t rank;      /* the lowest passes first; not to be changed while it waits */
    struct gate *gate; /* where it is waiting, or NULL */
    TAILQ_ENTRY(gate_waiter) place;
};

struct gate {
    struct rate rate; /* may be changed at any time */
    struct rate_meter meter;
    TAILQ_HEAD(gate_queue, gate_waiter) queue;
    int waiting;
    const struct gate_waiter *woken;
    struct timer timer;
    struct slicer slicer;
};

void gate_init(struct gate *gate, struct event_base *base);
void gate_release(struct gate *gate);

/* If the answer is no, the waiter has joined the queue, or kept its place there. */
bool gate_pass(struct gate *gate, struct gate_waiter *waiter);

/* In the units of its rate. */
void gate_charge(struct gate *gate, int64_t amount);

/* Does nothing if it is not waiting. */
void gate_leave(struct gate_waiter *waiter);

#endif

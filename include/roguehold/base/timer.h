/* A one-shot timer on the event loop, to be embedded in its owner. */
#ifndef ROGUEHOLD_BASE_TIMER_H
#define ROGUEHOLD_BASE_TIMER_H

#include <stdbool.h>
#include <stdint.h>

struct event_base;

struct timer {
    struct event_base *base;
    void (*ring)(void *context); /* may set or release the timer, and may free its owner */
    void *context;
    void *event; /* libevent's, made on first use: most of a session's timers are never set */
    bool is_set;
};

struct timer timer_make(struct event_base *base, void (*ring)(void *context), void *context);

/* Replaces any earlier time. With 0 it rings once the loop has looked at its sockets again. */
void timer_set(struct timer *timer, int64_t ms);

/*
 * For a length that thousands of timers share. They wait in one queue, not in libevent's heap,
 * where each would cost some twenty misses of the processor's cache.
 */
void timer_set_usual(struct timer *timer, int64_t ms);

/* Sets it unless it is set already. */
void timer_ensure(struct timer *timer, int64_t ms);

void timer_cancel(struct timer *timer);
void timer_release(struct timer *timer);

#endif

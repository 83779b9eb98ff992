#include "roguehold/base/gate.h"

#include <stddef.h>

#include "roguehold/base/clock.h"

enum {
    WAKES_A_SLICE = 8
};

/* A gate that is late borrows as much time from the future, so its rate holds in the long run. */
static int64_t wait_ms(const struct gate *gate, int slices)
{
    int64_t late_ms = (int64_t)(slices - 1) * SLICER_EVERY_MS;
    return rate_wait(&gate->meter, gate->rate, clock_ms() + late_ms);
}

static void set_timer(struct gate *gate)
{
    int64_t ms = wait_ms(gate, 1);
    timer_set(&gate->timer, ms);
    slicer_expect(&gate->slicer, clock_ms() + ms);
}

/* Only a few at a time, however cheap they are, so that the rest of the loop goes on. */
static void wake_some(void *context)
{
    struct gate *gate = context;
    int slices = slicer_take(&gate->slicer, clock_ms());
    for (int left = slices * WAKES_A_SLICE;
         left > 0 && gate->waiting > 0 && wait_ms(gate, slices) == 0; left--) {
        struct gate_waiter *waiter = TAILQ_FIRST(&gate->queue);
        gate_leave(waiter);
        gate->woken = waiter;
        waiter->wake(waiter);
        gate->woken = NULL;
    }
    if (gate->waiting > 0) {
        set_timer(gate);
    }
}

void gate_init(struct gate *gate, struct event_base *base)
{
    *gate = (struct gate){.timer = timer_make(base, wake_some, gate)};
    TAILQ_INIT(&gate->queue);
}

void gate_release(struct gate *gate)
{
    timer_release(&gate->timer);
}

static void join(struct gate *gate, struct gate_waiter *waiter)
{
    struct gate_waiter *ahead = TAILQ_LAST(&gate->queue, gate_queue);
    while (ahead != NULL && ahead->rank > waiter->rank) {
        ahead = TAILQ_PREV(ahead, gate_queue, place);
    }
    if (ahead != NULL) {
        TAILQ_INSERT_AFTER(&gate->queue, ahead, waiter, place);
    } else {
        TAILQ_INSERT_HEAD(&gate->queue, waiter, place);
    }
    waiter->gate = gate;
}

bool gate_pass(struct gate *gate, struct gate_waiter *waiter)
{
    if (gate->woken == waiter || (gate->waiting == 0 && wait_ms(gate, 1) == 0)) {
        return true;
    }
    if (waiter->gate == NULL) {
        join(gate, waiter);
        if (gate->waiting++ == 0) {
            set_timer(gate);
        }
    }
    return false;
}

void gate_charge(struct gate *gate, int64_t amount)
{
    rate_spend(&gate->meter, gate->rate, clock_ms(), amount);
}

void gate_leave(struct gate_waiter *waiter)
{
    if (waiter->gate != NULL) {
        TAILQ_REMOVE(&waiter->gate->queue, waiter, place);
        waiter->gate->waiting--;
        waiter->gate = NULL;
    }
}

#include "roguehold/base/timer.h"

#include <event2/event.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"

static void on_time(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    struct timer *timer = context;
    timer->is_set = false;
    timer->ring(timer->context);
}

struct timer timer_make(struct event_base *base, void (*ring)(void *context), void *context)
{
    return (struct timer){.base = base, .ring = ring, .context = context};
}

static void add(struct timer *timer, const struct timeval *delay)
{
    if (timer->event == NULL) {
        timer->event = memory_require(evtimer_new(timer->base, on_time, timer));
    }
    evtimer_add(timer->event, delay);
    timer->is_set = true;
}

void timer_set(struct timer *timer, int64_t ms)
{
    struct timeval delay = clock_delay(ms);
    add(timer, &delay);
}

/* libevent has queues for 256 lengths. */
void timer_set_usual(struct timer *timer, int64_t ms)
{
    struct timeval delay = clock_delay(ms);
    const struct timeval *queued = event_base_init_common_timeout(timer->base, &delay);
    add(timer, queued != NULL ? queued : &delay);
}

void timer_ensure(struct timer *timer, int64_t ms)
{
    if (!timer->is_set) {
        timer_set(timer, ms);
    }
}

void timer_cancel(struct timer *timer)
{
    if (timer->is_set) {
        evtimer_del(timer->event);
        timer->is_set = false;
    }
}

void timer_release(struct timer *timer)
{
    if (timer->event != NULL) {
        event_free(timer->event);
    }
    timer->event = NULL;
    timer->is_set = false;
}

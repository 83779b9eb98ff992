#include "roguehold/base/lag.h"

#include "roguehold/base/clock.h"

enum {
    PROBE_GAP_US = 10 * 1000
};

static void on_probe(void *context)
{
    struct lag *lag = context;
    histogram_add(&lag->waits, clock_us() - lag->sent_us);
}

void lag_init(struct lag *lag, struct event_base *base)
{
    *lag = (struct lag){.probe = timer_make(base, on_probe, lag)};
}

void lag_release(struct lag *lag)
{
    timer_release(&lag->probe);
}

void lag_probe(struct lag *lag, int64_t now_us)
{
    if (now_us - lag->sent_us >= PROBE_GAP_US && !lag->probe.is_set) {
        lag->sent_us = now_us;
        timer_set(&lag->probe, 0);
    }
}

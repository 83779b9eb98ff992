/*
 * A rate limit: so many things in a period, in bursts of a bounded size.
 *
 * A meter remembers only the moment at which its allowance will be full again, so it needs no
 * timer, and a zeroed one starts full.
 */
#ifndef ROGUEHOLD_BASE_RATE_H
#define ROGUEHOLD_BASE_RATE_H

#include <stdbool.h>
#include <stdint.h>

struct rate {
    int count; /* at least 1 */
    int64_t period_ms;
    int burst;
};

struct rate_meter {
    int64_t full_at_us;
};

/* Milliseconds until one more is allowed; 0 if it is allowed now. */
int64_t rate_wait(const struct rate_meter *meter, struct rate rate, int64_t now_ms);

/* Uses up `amount`, even into debt. */
void rate_spend(struct rate_meter *meter, struct rate rate, int64_t now_ms, int64_t amount);

/* Uses up one if that is allowed now. */
bool rate_take(struct rate_meter *meter, struct rate rate, int64_t now_ms);

/* A full meter says no more than a new one, and can be forgotten. */
bool rate_is_full(const struct rate_meter *meter, int64_t now_ms);

#endif

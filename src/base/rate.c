#include "roguehold/base/rate.h"

static int64_t cost_us(struct rate rate, int64_t amount)
{
    return rate.period_ms * 1000 * amount / rate.count;
}

int64_t rate_wait(const struct rate_meter *meter, struct rate rate, int64_t now_ms)
{
    int64_t wait_us = meter->full_at_us - cost_us(rate, rate.burst - 1) - now_ms * 1000;
    return wait_us > 0 ? (wait_us + 999) / 1000 : 0;
}

void rate_spend(struct rate_meter *meter, struct rate rate, int64_t now_ms, int64_t amount)
{
    if (rate_is_full(meter, now_ms)) {
        meter->full_at_us = now_ms * 1000;
    }
    meter->full_at_us += cost_us(rate, amount);
}

bool rate_take(struct rate_meter *meter, struct rate rate, int64_t now_ms)
{
    if (rate_wait(meter, rate, now_ms) > 0) {
        return false;
    }
    rate_spend(meter, rate, now_ms, 1);
    return true;
}

bool rate_is_full(const struct rate_meter *meter, int64_t now_ms)
{
    return meter->full_at_us <= now_ms * 1000;
}

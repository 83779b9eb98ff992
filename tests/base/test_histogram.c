#include <event2/event.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/lag.h"
#include "support/testing.h"

TEST(a_bucket_takes_its_own_bound_and_the_last_takes_the_rest)
{
    struct histogram histogram = {0};
    histogram_add(&histogram, 0);
    for (int i = 0; i < HISTOGRAM_BOUNDS; i++) {
        histogram_add(&histogram, histogram_bounds_us[i]);
        histogram_add(&histogram, histogram_bounds_us[i] + 1);
    }
    for (int i = 0; i < HISTOGRAM_BOUNDS; i++) {
        assert_int_equal(histogram.counts[i], 2);
    }
    assert_int_equal(histogram.counts[HISTOGRAM_BOUNDS], 1);
}

TEST(lag_sees_a_long_callback_and_leaves_no_timer_behind)
{
    struct event_base *base = event_base_new();
    struct lag lag;
    lag_init(&lag, base);
    int64_t began_us = clock_us();
    while (clock_us() - began_us < 20000) {
        lag_probe(&lag, clock_us());
    }
    assert_int_equal(event_base_dispatch(base), 1); /* it ran out of events */
    assert_true(lag.waits.sum_us > 10000);
    lag_probe(&lag, lag.sent_us + 1);
    assert_false(lag.probe.is_set);
    lag_release(&lag);
    event_base_free(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bucket_takes_its_own_bound_and_the_last_takes_the_rest),
        cmocka_unit_test(lag_sees_a_long_callback_and_leaves_no_timer_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

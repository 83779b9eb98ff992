#include <unistd.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/stopwatch.h"
#include "support/testing.h"

static void work_for(int64_t us)
{
    for (int64_t until_us = clock_thread_us() + us; clock_thread_us() < until_us;) {
    }
}

/* The thread's clock is the judge: read inside a lap and round it, it bounds what the lap took. */
static void a_reading_is_within_its_slack_of_the_threads_own_clock(void **state)
{
    (void)state;
    enum {
        ROUNDING_US = 20
    };
    struct stopwatch watch = {0};
    for (int i = 0; i < 60; i++) {
        int64_t work_us = i % 6 * STOPWATCH_SLACK_US / 2;
        work_for(i % 5 * STOPWATCH_SLACK_US / 2);
        int64_t before_us = clock_thread_us();
        struct lap lap = stopwatch_start(&watch);
        work_for(work_us);
        if (i % 4 == 0) {
            usleep(8 * STOPWATCH_SLACK_US); /* as when another program has the processor */
        }
        int64_t spent_us = stopwatch_spent_us(lap);
        assert_true(spent_us >= work_us - ROUNDING_US);
        assert_true(spent_us <= clock_thread_us() - before_us + STOPWATCH_SLACK_US + ROUNDING_US);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reading_is_within_its_slack_of_the_threads_own_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

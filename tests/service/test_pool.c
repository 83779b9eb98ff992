#include "roguehold/service/pool.h"

#include <event2/event.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/slicer.h"
#include "support/testing.h"

static void work_for(int ms)
{
    for (int64_t until_ms = clock_ms() + ms; clock_ms() < until_ms;) {
    }
}

static void fill_a_slice(struct job *job)
{
    (void)job;
    work_for(1);
}

/* Returns the number of jobs that were done in it. */
static int turn(struct event_base *base, const struct pool *pool)
{
    int before = pool_depth(pool);
    event_base_loop(base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    return before - pool_depth(pool);
}

TEST(results_that_a_long_turn_of_the_loop_has_kept_waiting_are_owed_more_slices)
{
    struct event_base *base = event_base_new();
    struct pool *pool = pool_new(base, &(struct pool_settings){.name = "test", .workers = 1});
    struct job jobs[40];
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        jobs[i] = (struct job){.done = fill_a_slice};
        pool_finish(pool, &jobs[i]);
    }
    assert_in_range(turn(base, pool), 0, 1);
    /* A busy machine may take any one turn's time away from us. */
    int most = 0;
    while (!pool_is_idle(pool)) {
        work_for(most > 1 ? 0 : 10 * SLICER_EVERY_MS);
        most = int_max(most, turn(base, pool));
    }
    assert_in_range(most, 2, SLICER_MOST);
    pool_free(pool);
    event_base_free(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            results_that_a_long_turn_of_the_loop_has_kept_waiting_are_owed_more_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/base/gate.h"

#include <event2/event.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/clock.h"
#include "support/testing.h"

struct visitor {
    struct gate_waiter waiter;
    char name;
    struct buffer *passed;
};

static void note_passing(struct gate_waiter *waiter)
{
    struct visitor *visitor = CONTAINER_OF(waiter, struct visitor, waiter);
    buffer_add_byte(visitor->passed, visitor->name);
}

TEST(waiters_pass_by_rank_and_then_in_the_order_they_came)
{
    static const int ranks[] = {5, 5, 9, 1, 5, 7};
    struct event_base *base = event_base_new();
    struct buffer passed = {0};
    struct visitor visitors[COUNT_OF(ranks)];
    struct gate gate;
    gate_init(&gate, base);
    gate.rate = (struct rate){.count = 1, .period_ms = 3600 * 1000, .burst = 1};
    gate_charge(&gate, 1);
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        visitors[i] =
            (struct visitor){{.wake = note_passing, .rank = ranks[i]}, "abcdef"[i], &passed};
    }
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        assert_false(gate_pass(&gate, &visitors[i].waiter));
    }
    gate_leave(&visitors[5].waiter);
    gate.meter = (struct rate_meter){0};
    timer_set(&gate.timer, 0);
    event_base_loop(base, EVLOOP_ONCE);
    assert_string_equal(buffer_string(&passed), "dabec");
    gate_release(&gate);
    buffer_release(&passed);
    event_base_free(base);
}

struct spender {
    struct gate_waiter waiter;
    struct gate *gate;
};

static void spend_one(struct gate_waiter *waiter)
{
    gate_charge(CONTAINER_OF(waiter, struct spender, waiter)->gate, 1);
}

/* Returns how many of a long queue pass in one turn of the loop, which comes so late. */
static int passing_after(struct rate rate, int late_ms)
{
    struct event_base *base = event_base_new();
    struct spender spenders[1000];
    struct gate gate;
    gate_init(&gate, base);
    gate.rate = rate;
    gate.meter.full_at_us = INT64_MAX / 2;
    for (int i = 0; i < COUNT_OF(spenders); i++) {
        spenders[i] = (struct spender){{.wake = spend_one}, &gate};
        assert_false(gate_pass(&gate, &spenders[i].waiter));
    }
    gate.meter = (struct rate_meter){0};
    timer_set(&gate.timer, 0);
    gate.slicer.due_ms = late_ms > 0 ? clock_ms() - late_ms : INT64_MAX;
    event_base_loop(base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    int passed = COUNT_OF(spenders) - gate.waiting;
    gate_release(&gate);
    event_base_free(base);
    return passed;
}

TEST(a_gate_that_a_long_turn_has_kept_waiting_makes_up_for_it_within_its_rate)
{
    const struct rate quick = {.count = 1000, .period_ms = 1000, .burst = 8};
    const struct rate slow = {.count = 1, .period_ms = 3600 * 1000, .burst = 3};
    assert_int_equal(passing_after(quick, 0), 8);
    assert_int_equal(passing_after(quick, 1000), 8 * SLICER_MOST);
    assert_int_equal(passing_after(slow, 1000), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiters_pass_by_rank_and_then_in_the_order_they_came),
        cmocka_unit_test(a_gate_that_a_long_turn_has_kept_waiting_makes_up_for_it_within_its_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

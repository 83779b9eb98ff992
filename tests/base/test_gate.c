#include "roguehold/base/gate.h"

#include <event2/event.h>

#include "roguehold/base/buffer.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiters_pass_by_rank_and_then_in_the_order_they_came),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/service/accounts/fair_queue.h"

#include "roguehold/base/util.h"
#include "support/testing.h"

TEST(a_few_go_through_and_the_rest_follow_in_order_past_those_who_gave_up)
{
    struct fair_queue fair_queue = {0};
    struct fair_queue_pass passes[5] = {0};
    for (int i = 0; i < COUNT_OF(passes); i++) {
        assert_int_equal(fair_queue_enter(&fair_queue, &passes[i], "school", 2), i < 2);
    }
    assert_null(fair_queue_leave(&fair_queue, &passes[3]));
    assert_ptr_equal(fair_queue_leave(&fair_queue, &passes[1]), &passes[2]);
    assert_ptr_equal(fair_queue_leave(&fair_queue, &passes[2]), &passes[4]);
    assert_null(fair_queue_leave(&fair_queue, &passes[4]));
    assert_int_equal(fair_queue.lanes.count, 1);
    assert_null(fair_queue_leave(&fair_queue, &passes[0]));
    assert_int_equal(fair_queue.lanes.count, 0);
    fair_queue_release(&fair_queue);
}

TEST(a_key_waits_only_for_itself)
{
    struct fair_queue fair_queue = {0};
    struct fair_queue_pass passes[4] = {0};
    assert_true(fair_queue_enter(&fair_queue, &passes[0], "flood", 1));
    assert_false(fair_queue_enter(&fair_queue, &passes[1], "flood", 1));
    assert_true(fair_queue_enter(&fair_queue, &passes[2], "home", 1));
    assert_null(fair_queue_leave(&fair_queue, &passes[2]));
    assert_null(fair_queue_leave(&fair_queue, &passes[3]));
    assert_false(passes[1].is_through);
    fair_queue_release(&fair_queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_go_through_and_the_rest_follow_in_order_past_those_who_gave_up),
        cmocka_unit_test(a_key_waits_only_for_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

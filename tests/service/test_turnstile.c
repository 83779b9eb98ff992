#include "roguehold/service/turnstile.h"

#include "roguehold/base/util.h"
#include "support/testing.h"

TEST(a_few_go_through_and_the_rest_follow_in_order_past_those_who_gave_up)
{
    struct turnstile turnstile = {0};
    struct turnstile_pass passes[5] = {0};
    for (int i = 0; i < COUNT_OF(passes); i++) {
        assert_int_equal(turnstile_enter(&turnstile, &passes[i], "school", 2), i < 2);
    }
    assert_null(turnstile_leave(&turnstile, &passes[3]));
    assert_ptr_equal(turnstile_leave(&turnstile, &passes[1]), &passes[2]);
    assert_ptr_equal(turnstile_leave(&turnstile, &passes[2]), &passes[4]);
    assert_null(turnstile_leave(&turnstile, &passes[4]));
    assert_int_equal(turnstile.lanes.count, 1);
    assert_null(turnstile_leave(&turnstile, &passes[0]));
    assert_int_equal(turnstile.lanes.count, 0);
    turnstile_release(&turnstile);
}

TEST(a_key_waits_only_for_itself)
{
    struct turnstile turnstile = {0};
    struct turnstile_pass passes[4] = {0};
    assert_true(turnstile_enter(&turnstile, &passes[0], "flood", 1));
    assert_false(turnstile_enter(&turnstile, &passes[1], "flood", 1));
    assert_true(turnstile_enter(&turnstile, &passes[2], "home", 1));
    assert_null(turnstile_leave(&turnstile, &passes[2]));
    assert_null(turnstile_leave(&turnstile, &passes[3]));
    assert_false(passes[1].is_through);
    turnstile_release(&turnstile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_few_go_through_and_the_rest_follow_in_order_past_those_who_gave_up),
        cmocka_unit_test(a_key_waits_only_for_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

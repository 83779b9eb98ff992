/* With the shipped settings, and the test's own clock. */
#include "roguehold/service/accounts/throttle.h"

#include <stdio.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "support/testing.h"

enum {
    NOW = 1000000,
    MINUTE = 60 * 1000
};

struct fixture {
    struct throttle throttle; /* first, so that the state is the throttle */
    struct config config;
};

static const struct origin home = {.address = "192.0.2.1"};
static const struct origin cafe = {.address = "192.0.2.2"};
static const struct account ada = {.id = 1, .home_address = "192.0.2.1"};
static const struct account nobody = {0};

static int open_fixture(void **state)
{
    struct fixture *fixture = *state = memory_new(sizeof *fixture);
    config_start(&fixture->config);
    throttle_start(&fixture->throttle, &fixture->config);
    return 0;
}

static int close_fixture(void **state)
{
    struct fixture *fixture = *state;
    throttle_release(&fixture->throttle);
    config_release(&fixture->config);
    free(fixture);
    return 0;
}

static void fail_from_many_addresses(struct throttle *throttle, int64_t account, int count)
{
    for (int i = 0; i < count; i++) {
        struct origin origin = {0};
        snprintf(origin.address, sizeof origin.address, "2001:db8:%x::", (unsigned)i);
        throttle_note_failure(throttle, &origin, account, NOW);
    }
}

static void the_delay_for_an_address_doubles_after_the_free_failures_up_to_the_cap(void **state)
{
    static const int delays[] = {0, 0, 0, 0, 0, 0, 250, 500, 1000, 2000, 4000, 8000};
    for (int failures = 0; failures < 200; failures++) {
        assert_int_equal(throttle_delay_ms(*state, &cafe, &nobody, NOW),
                         delays[int_min(failures, COUNT_OF(delays) - 1)]);
        throttle_note_failure(*state, &cafe, failures, NOW);
    }
    assert_int_equal(throttle_delay_ms(*state, &home, &nobody, NOW), 0);
}

static void guesses_at_an_account_add_up_across_addresses(void **state)
{
    fail_from_many_addresses(*state, ada.id, 7);
    assert_int_equal(throttle_delay_ms(*state, &cafe, &ada, NOW), 500);
    assert_int_equal(throttle_delay_ms(*state, &cafe, &(struct account){.id = 2}, NOW), 0);
}

static void no_guessing_delays_the_owner_at_home_or_past_the_cap_elsewhere(void **state)
{
    fail_from_many_addresses(*state, ada.id, 1000);
    assert_int_equal(throttle_delay_ms(*state, &home, &ada, NOW), 0);
    assert_int_equal(throttle_delay_ms(*state, &cafe, &ada, NOW), 8000);
}

static void failures_are_forgotten_after_a_quiet_time(void **state)
{
    for (int i = 0; i < 9; i++) {
        throttle_note_failure(*state, &cafe, ada.id, NOW);
    }
    assert_int_equal(throttle_delay_ms(*state, &cafe, &ada, NOW + 15 * MINUTE - 1), 2000);
    assert_int_equal(throttle_delay_ms(*state, &cafe, &ada, NOW + 15 * MINUTE), 0);
    throttle_note_failure(*state, &cafe, ada.id, NOW + 15 * MINUTE);
    assert_int_equal(throttle_delay_ms(*state, &cafe, &ada, NOW + 15 * MINUTE), 0);
}

static void a_classroom_in_which_everyone_slips_once_is_never_delayed(void **state)
{
    for (int pupil = 1; pupil <= 200; pupil++) {
        assert_true(throttle_take_guest(*state, &cafe, NOW));
        assert_true(throttle_take_registration(*state, &cafe, NOW));
        throttle_note_failure(*state, &cafe, pupil, NOW);
        assert_int_equal(throttle_delay_ms(*state, &cafe, &(struct account){.id = pupil}, NOW), 0);
        throttle_note_success(*state, &cafe, NOW);
    }
}

static void new_accounts_are_limited_by_address_and_the_allowance_comes_back(void **state)
{
    int guests = 0;
    int registrations = 0;
    for (int i = 0; i < 1000; i++) {
        guests += throttle_take_guest(*state, &cafe, NOW);
        registrations += throttle_take_registration(*state, &cafe, NOW);
    }
    assert_int_equal(guests, 600);
    assert_int_equal(registrations, 200);
    assert_true(throttle_take_guest(*state, &home, NOW));
    assert_true(throttle_take_registration(*state, &cafe, NOW + MINUTE));
}

static void a_trusted_address_has_no_limits_of_its_own_but_accounts_keep_theirs(void **state)
{
    const struct origin proxy = {.address = "192.0.2.9", .trusted = true};
    for (int i = 0; i < 1000; i++) {
        assert_true(throttle_take_guest(*state, &proxy, NOW));
        assert_true(throttle_take_registration(*state, &proxy, NOW));
        throttle_note_failure(*state, &proxy, ada.id, NOW);
    }
    assert_int_equal(throttle_delay_ms(*state, &proxy, &nobody, NOW), 0);
    assert_int_equal(throttle_delay_ms(*state, &proxy, &ada, NOW), 8000);
}

static void the_records_are_bounded_and_an_account_under_attack_is_not_forgotten(void **state)
{
    struct throttle *throttle = *state;
    fail_from_many_addresses(throttle, ada.id, THROTTLE_MOST_RECORDS + 100);
    assert_int_equal(throttle->records.count, THROTTLE_MOST_RECORDS);
    assert_int_equal(throttle_delay_ms(throttle, &cafe, &ada, NOW), 8000);
}

#define THROTTLE_TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

int main(void)
{
    const struct CMUnitTest tests[] = {
        THROTTLE_TEST(the_delay_for_an_address_doubles_after_the_free_failures_up_to_the_cap),
        THROTTLE_TEST(guesses_at_an_account_add_up_across_addresses),
        THROTTLE_TEST(no_guessing_delays_the_owner_at_home_or_past_the_cap_elsewhere),
        THROTTLE_TEST(failures_are_forgotten_after_a_quiet_time),
        THROTTLE_TEST(a_classroom_in_which_everyone_slips_once_is_never_delayed),
        THROTTLE_TEST(new_accounts_are_limited_by_address_and_the_allowance_comes_back),
        THROTTLE_TEST(a_trusted_address_has_no_limits_of_its_own_but_accounts_keep_theirs),
        THROTTLE_TEST(the_records_are_bounded_and_an_account_under_attack_is_not_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/base/duration.h"
#include "support/testing.h"

static int64_t seconds_of(const char *word)
{
    int64_t seconds = -1;
    return duration_read(word, &seconds) ? seconds : -1;
}

static void a_time_is_counts_with_units(void **state)
{
    (void)state;
    assert_int_equal(seconds_of("90s"), 90);
    assert_int_equal(seconds_of("30MIN"), 1800);
    assert_int_equal(seconds_of("1h30m"), 5400);
    assert_int_equal(seconds_of("2days"), 172800);
    assert_int_equal(seconds_of("1mo"), 30 * 86400);
}

static void anything_else_is_refused(void **state)
{
    (void)state;
    static const char *const words[] = {"",     "3",     "h",    "-1h",    "1.5h",
                                        "1h30", "2dogs", "101y", "100y1s", "99999999999999999999s"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_int_equal(seconds_of(words[i]), -1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_is_counts_with_units),
        cmocka_unit_test(anything_else_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The map, the buffer, the rate meter and the random numbers. */
#include "roguehold/base/buffer.h"
#include "roguehold/base/map.h"
#include "roguehold/base/rate.h"
#include "roguehold/base/rng.h"
#include "support/testing.h"

enum {
    KEYS = 500
};

static void count_entry(void *count, const void *key, void *value)
{
    (void)key;
    (void)value;
    ++*(size_t *)count;
}

TEST(a_map_agrees_with_an_array_under_random_changes)
{
    char values[KEYS];
    void *model[KEYS] = {0};
    struct map map = {0};
    struct rng rng = rng_stream(1, 0);
    for (int i = 0; i < 20000; i++) {
        int key = rng_below(&rng, KEYS);
        void *value = rng_chance(&rng, 60) ? &values[rng_below(&rng, KEYS)] : NULL;
        assert_ptr_equal(map_get(&map, &key, sizeof key), model[key]);
        assert_ptr_equal(value != NULL ? map_put(&map, &key, sizeof key, value)
                                       : map_remove(&map, &key, sizeof key),
                         model[key]);
        model[key] = value;
    }
    size_t visited = 0;
    map_each(&map, count_entry, &visited);
    assert_int_equal(visited, map.count);
    map_release(&map, NULL);
}

TEST(a_buffer_grows_and_is_always_a_string)
{
    struct buffer buffer = {0};
    assert_string_equal(buffer_string(&buffer), "");
    for (int i = 0; i < 100; i++) {
        buffer_add_format(&buffer, "%02d,", i);
    }
    buffer_consume(&buffer, 294);
    assert_string_equal(buffer_string(&buffer), "98,99,");
    buffer_release(&buffer);
}

TEST(a_rate_allows_its_burst_and_then_its_pace)
{
    const struct rate rate = {.count = 10, .period_ms = 1000, .burst = 3};
    struct rate_meter meter = {0};
    for (int i = 0; i < 3; i++) {
        assert_true(rate_take(&meter, rate, 5000));
    }
    assert_false(rate_take(&meter, rate, 5000));
    assert_int_equal(rate_wait(&meter, rate, 5000), 100);
    assert_true(rate_take(&meter, rate, 5100));
    assert_false(rate_is_full(&meter, 5399));
    assert_true(rate_is_full(&meter, 5400));
}

/* Stored runs replay only while this holds. These are SplitMix64's published first outputs. */
TEST(the_random_numbers_never_change)
{
    struct rng rng = {0};
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(a_weighted_draw_follows_the_weights)
{
    const int weights[] = {1, 0, 3};
    int drawn[3] = {0};
    struct rng rng = rng_stream(2, 0);
    for (int i = 0; i < 4000; i++) {
        drawn[rng_weighted(&rng, weights, 3)]++;
    }
    assert_in_range(drawn[0], 900, 1100);
    assert_int_equal(drawn[1], 0);
    assert_int_equal(rng_weighted(&rng, &weights[1], 1), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_agrees_with_an_array_under_random_changes),
        cmocka_unit_test(a_buffer_grows_and_is_always_a_string),
        cmocka_unit_test(a_rate_allows_its_burst_and_then_its_pace),
        cmocka_unit_test(the_random_numbers_never_change),
        cmocka_unit_test(a_weighted_draw_follows_the_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

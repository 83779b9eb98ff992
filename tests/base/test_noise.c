#include "roguehold/base/noise.h"

#include "support/testing.h"

enum {
    SIDE = 200,
    SCALE = 32,
};

static const struct rect FIELD = {0, 0, SIDE, SIDE};

TEST(noise_is_smooth_and_uses_most_of_its_range)
{
    int lowest = 0;
    int highest = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        struct point at = rect_cell(FIELD, i);
        int value = noise_at(1, at, SCALE);
        assert_true(abs(value - noise_at(1, point_step(at, EAST), SCALE)) < NOISE_ONE / 4);
        assert_true(abs(value - noise_at(1, point_step(at, SOUTH), SCALE)) < NOISE_ONE / 4);
        lowest = int_min(lowest, value);
        highest = int_max(highest, value);
    }
    assert_true(lowest < -NOISE_ONE * 3 / 4 && highest > NOISE_ONE * 3 / 4);
}

/* Map files store only the heights that differ from the noise, so these must never change. */
TEST(a_seed_gives_the_same_noise_on_every_machine_and_another_seed_other_noise)
{
    assert_int_equal(noise_at(1, (struct point){10, 20}, SCALE), 9887);
    assert_int_equal(noise_at(1, (struct point){255, 97}, SCALE), -4553);
    assert_int_equal(noise_at(2, (struct point){10, 20}, SCALE), 42991);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_is_smooth_and_uses_most_of_its_range),
        cmocka_unit_test(a_seed_gives_the_same_noise_on_every_machine_and_another_seed_other_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/domain/city/camera.h"

#include "roguehold/base/rng.h"
#include "support/testing.h"

static const struct city CITY = {.width = 128, .height = 100};

TEST(the_camera_rests_in_the_dead_zone_and_then_centres_on_that_axis)
{
    struct rect window = camera_centre(&CITY, (struct rect){0, 0, 40, 20}, (struct point){64, 50});
    assert_int_equal(window.x, 44);
    assert_int_equal(camera_follow(&CITY, window, (struct point){75, 53}, 60).x, 44);
    window = camera_follow(&CITY, window, (struct point){76, 53}, 60);
    assert_int_equal(window.x, 56);
    assert_int_equal(window.y, 40);
}

TEST(a_map_smaller_than_the_window_stays_in_its_middle)
{
    struct rect window = camera_centre(&CITY, (struct rect){0, 0, 148, 110}, (struct point){9, 9});
    window = camera_follow(&CITY, window, (struct point){0, 99}, 0);
    assert_int_equal(window.x, -10);
    assert_int_equal(window.y, -5);
}

TEST(the_camera_keeps_the_walker_in_sight_and_stops_at_the_edges)
{
    struct rng rng = rng_stream(1, 0);
    for (int round = 0; round < 200; round++) {
        struct point at = {0, 0};
        struct rect window = {0};
        window.w = rng_between(&rng, 1, CITY.width);
        window.h = rng_between(&rng, 1, CITY.height);
        int dead_zone = rng_between(&rng, 0, 100);
        for (int step = 0; step < 200; step++) {
            at.x = int_clamp(at.x + rng_between(&rng, -20, 20), 0, CITY.width - 1);
            at.y = int_clamp(at.y + rng_between(&rng, -20, 20), 0, CITY.height - 1);
            window = camera_follow(&CITY, window, at, dead_zone);
            assert_true(rect_contains(window, at));
            assert_in_range(window.x, 0, CITY.width - window.w);
            assert_in_range(window.y, 0, CITY.height - window.h);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_rests_in_the_dead_zone_and_then_centres_on_that_axis),
        cmocka_unit_test(a_map_smaller_than_the_window_stays_in_its_middle),
        cmocka_unit_test(the_camera_keeps_the_walker_in_sight_and_stops_at_the_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

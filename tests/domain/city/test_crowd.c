#include "roguehold/domain/city/crowd.h"

#include "roguehold/base/rng.h"
#include "roguehold/domain/city/toast.h"
#include "support/testing.h"

static const struct city CITY = {.width = 45, .height = 29};

TEST(a_cell_shows_whoever_came_last_apart_from_the_viewer)
{
    struct crowd *crowd = crowd_new(&CITY);
    struct point at = {3, 4};
    struct figure first = {.stance.at = at};
    struct figure second = {.stance.at = at};
    crowd_add(crowd, &first);
    crowd_add(crowd, &second);
    assert_ptr_equal(crowd_at(crowd, at, NULL), &second);
    assert_ptr_equal(crowd_at(crowd, at, &second), &first);
    crowd_remove(crowd, &first);
    assert_null(crowd_at(crowd, at, &second));
    assert_null(crowd_at(crowd, (struct point){-1, 4}, NULL));
    crowd_free(crowd);
}

TEST(a_window_is_stale_exactly_when_someone_came_to_or_left_a_cell_in_it)
{
    struct rng rng = rng_stream(2, 0);
    struct crowd *crowd = crowd_new(&CITY);
    struct figure figure = {0};
    crowd_add(crowd, &figure);
    for (int round = 0; round < 5000; round++) {
        struct rect window;
        window.x = rng_between(&rng, -10, 50);
        window.y = rng_between(&rng, -10, 35);
        window.w = rng_below(&rng, 50);
        window.h = rng_below(&rng, 30);
        struct stance to = {0};
        to.at.x = rng_below(&rng, CITY.width);
        to.at.y = rng_below(&rng, CITY.height);
        bool wanted = rect_contains(window, figure.stance.at) || rect_contains(window, to.at);
        uint64_t before = crowd_version(crowd);
        crowd_move(crowd, &figure, to);
        assert_int_equal(crowd_changed(crowd, window, before), wanted);
    }
    crowd_free(crowd);
}

TEST(toasts_fold_and_count_only_those_who_came_after_the_viewer)
{
    struct toast toast = {0};
    toast_post(&toast, "Ada", 0, 3000);
    int64_t since_ada = toast.posted;
    toast_post(&toast, "Bo", 100, 3000);
    toast_post(&toast, "Cy", 200, 3000);
    assert_string_equal(toast.name, "Cy");
    assert_int_equal(toast_people(&toast, 0), 3);
    assert_int_equal(toast_people(&toast, since_ada), 2);
    assert_false(toast_expire(&toast, 3199));
    assert_true(toast_expire(&toast, 3200));
    assert_int_equal(toast_people(&toast, 0), 0);
}

TEST(someone_who_comes_twice_is_counted_once)
{
    struct toast toast = {0};
    toast_post(&toast, "Ada", 0, 3000);
    toast_post(&toast, "Ada", 100, 3000);
    assert_int_equal(toast_people(&toast, 0), 1);
}

TEST(a_steady_trickle_of_arrivals_does_not_add_up)
{
    struct toast toast = {0};
    for (int64_t i = 0; i < 50; i++) {
        toast_post(&toast, i % 2 == 0 ? "Ada" : "Bo", i * 1000, 3000);
        assert_in_range(toast_people(&toast, 0), 1, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_shows_whoever_came_last_apart_from_the_viewer),
        cmocka_unit_test(a_window_is_stale_exactly_when_someone_came_to_or_left_a_cell_in_it),
        cmocka_unit_test(toasts_fold_and_count_only_those_who_came_after_the_viewer),
        cmocka_unit_test(someone_who_comes_twice_is_counted_once),
        cmocka_unit_test(a_steady_trickle_of_arrivals_does_not_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/domain/city/trail.h"

#include "roguehold/domain/city/walk.h"
#include "support/city_sketch.h"
#include "support/testing.h"

/* Fails if a step is blocked, or if a gate comes anywhere but last. */
static struct point follow(const struct trail *trail, const struct city *city, struct point from)
{
    struct stance stance = {.at = from};
    for (int i = trail->count - 1; i >= 0; i--) {
        enum walk_outcome outcome = walk_towards(city, &stance, trail->steps[i]);
        assert_true(outcome == WALK_MOVED || (outcome == WALK_GATE && i == 0));
    }
    return stance.at;
}

TEST(a_trail_takes_the_shortest_way_round_water_and_through_doors)
{
    struct city *city = city_sketch("@~.#.\n"
                                    ".~.+.\n"
                                    "...#.\n");
    struct trail trail;
    assert_true(trail_find(&trail, city, city->spawn.at, (struct point){4, 0}, 0));
    assert_int_equal(trail.count, 8);
    assert_point(follow(&trail, city, city->spawn.at), 4, 0);
    city_free(city);
}

TEST(a_trail_stops_within_reach_or_as_near_as_one_can_get)
{
    struct city *city = city_sketch("@....#.\n");
    struct trail trail;
    assert_true(trail_find(&trail, city, city->spawn.at, (struct point){4, 0}, 2));
    assert_point(follow(&trail, city, city->spawn.at), 2, 0);
    assert_false(trail_find(&trail, city, city->spawn.at, (struct point){6, 0}, 1));
    assert_point(follow(&trail, city, city->spawn.at), 4, 0);
    city_free(city);
}

TEST(a_trail_enters_a_gate_only_if_that_was_clicked)
{
    struct city *city = city_sketch("@>.\n"
                                    "...\n");
    struct trail trail;
    assert_true(trail_find(&trail, city, city->spawn.at, (struct point){2, 0}, 0));
    assert_int_equal(trail.count, 4);
    assert_true(trail_find(&trail, city, city->spawn.at, (struct point){1, 0}, 0));
    assert_int_equal(trail.count, 1);
    city_free(city);
}

TEST(the_search_is_bounded_in_the_open_and_in_a_maze)
{
    struct city *city = city_new(CITY_SIDE_MOST, CITY_SIDE_MOST);
    struct point from = {0, 0};
    struct trail trail;
    assert_false(trail_find(&trail, city, from, (struct point){200, 200}, 0));
    assert_point(follow(&trail, city, from), TRAIL_RADIUS, TRAIL_RADIUS);

    for (int y = 1; y < TRAIL_RADIUS; y += 2) {
        for (int x = 0; x < city->width; x++) {
            bool is_gap = x == (y % 4 == 1 ? TRAIL_RADIUS : 0);
            city->tiles[city_index(city, (struct point){x, y})].object =
                is_gap ? OBJECT_NONE : OBJECT_WALL;
        }
    }
    assert_false(trail_find(&trail, city, from, (struct point){40, 40}, 0));
    assert_in_range(trail.count, 1, TRAIL_MOST_STEPS);
    assert_int_equal(follow(&trail, city, from).y, 6);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trail_takes_the_shortest_way_round_water_and_through_doors),
        cmocka_unit_test(a_trail_stops_within_reach_or_as_near_as_one_can_get),
        cmocka_unit_test(a_trail_enters_a_gate_only_if_that_was_clicked),
        cmocka_unit_test(the_search_is_bounded_in_the_open_and_in_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

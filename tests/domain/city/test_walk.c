#include "roguehold/domain/city/walk.h"

#include "support/city_sketch.h"
#include "support/testing.h"

static const struct walk_rules RULES = {
    .steps_per_second = 15, .burst = 2, .buffer = 8, .held_ms = 10};

/* The steps taken from one moment up to another, as letters, while `held` repeats if not -1. */
struct steps {
    char text[128];
};

static struct steps play(struct walk *walk, int from_ms, int to_ms, int held, int repeat_ms)
{
    struct steps steps = {0};
    for (int now = from_ms; now < to_ms; now++) {
        if (held >= 0 && (now - from_ms) % repeat_ms == 0) {
            walk_ask(walk, &RULES, (enum direction)held, now);
        }
        enum direction direction;
        while (walk_take(walk, &RULES, now, &direction)) {
            steps.text[strlen(steps.text)] = "NESW"[direction];
        }
    }
    return steps;
}

static void send_at_once(struct walk *walk, const char *keys, int now)
{
    static const char LETTERS[] = "NESW";
    for (; *keys != '\0'; keys++) {
        walk_ask(walk, &RULES, (enum direction)(strchr(LETTERS, *keys) - LETTERS), now);
    }
}

TEST(water_walls_trees_and_the_edge_block_a_step_but_turn_the_walker)
{
    struct city *city = city_sketch(".#\n"
                                    "~@\n"
                                    ".T\n");
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct stance stance = city->spawn;
        assert_int_equal(walk_towards(city, &stance, direction), WALK_BLOCKED);
        assert_point(stance.at, 1, 1);
        assert_int_equal(stance.facing, direction);
    }
    city_free(city);
}

TEST(doors_and_bridges_can_be_walked_and_the_gate_is_entered_from_the_cell_before_it)
{
    struct city *city = city_sketch("@+=>\n");
    struct stance stance = city->spawn;
    assert_int_equal(walk_towards(city, &stance, EAST), WALK_MOVED);
    assert_int_equal(walk_towards(city, &stance, EAST), WALK_MOVED);
    assert_int_equal(walk_towards(city, &stance, EAST), WALK_GATE);
    assert_point(stance.at, 2, 0);
    city_free(city);
}

TEST(only_cells_joined_to_the_spawn_point_are_reachable)
{
    struct city *city = city_sketch("@#.\n"
                                    "..#\n");
    const bool wanted[] = {true, false, false, true, true, false};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_int_equal(city->tiles[i].is_reachable, wanted[i]);
    }
    city_free(city);
}

TEST(a_rested_walker_steps_at_once)
{
    struct walk walk = {0};
    assert_string_equal(play(&walk, 1000, 1001, EAST, 1).text, "E");
}

TEST(a_burst_after_a_lag_is_played_out_in_order_at_walking_speed)
{
    struct walk walk = {0};
    send_at_once(&walk, "EEENNW", 1000);
    assert_string_equal(play(&walk, 1000, 1100, -1, 0).text, "EEE");
    assert_string_equal(play(&walk, 1100, 2000, -1, 0).text, "NNW");
}

TEST(keys_beyond_the_buffer_are_dropped)
{
    struct walk walk = {0};
    send_at_once(&walk, "EEEENNNNWWWW", 1000);
    assert_string_equal(play(&walk, 1000, 3000, -1, 0).text, "EEEENNNN");
}

TEST(a_held_key_walks_at_full_speed_and_stops_within_one_step_of_its_release)
{
    for (int repeat_ms = 12; repeat_ms <= 60; repeat_ms += 3) {
        struct walk walk = {0};
        assert_in_range(strlen(play(&walk, 1000, 3000, EAST, repeat_ms).text), 30, 32);
        assert_in_range(strlen(play(&walk, 3000, 3068, -1, 0).text), 0, 1);
        assert_string_equal(play(&walk, 3068, 5000, -1, 0).text, "");
    }
}

TEST(a_turn_straight_after_a_held_key_is_not_lost)
{
    struct walk walk = {0};
    play(&walk, 1000, 2000, EAST, 33);
    walk_ask(&walk, &RULES, NORTH, 2000);
    assert_string_equal(play(&walk, 2000, 3000, -1, 0).text, "EN");
}

TEST(a_flood_of_keys_is_no_faster_than_the_speed_limit)
{
    struct walk walk = {0};
    assert_in_range(strlen(play(&walk, 1000, 3000, EAST, 1).text), 30, 32);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_walls_trees_and_the_edge_block_a_step_but_turn_the_walker),
        cmocka_unit_test(
            doors_and_bridges_can_be_walked_and_the_gate_is_entered_from_the_cell_before_it),
        cmocka_unit_test(only_cells_joined_to_the_spawn_point_are_reachable),
        cmocka_unit_test(a_rested_walker_steps_at_once),
        cmocka_unit_test(a_burst_after_a_lag_is_played_out_in_order_at_walking_speed),
        cmocka_unit_test(keys_beyond_the_buffer_are_dropped),
        cmocka_unit_test(a_held_key_walks_at_full_speed_and_stops_within_one_step_of_its_release),
        cmocka_unit_test(a_turn_straight_after_a_held_key_is_not_lost),
        cmocka_unit_test(a_flood_of_keys_is_no_faster_than_the_speed_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

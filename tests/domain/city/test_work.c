#include "roguehold/domain/city/work.h"

#include "roguehold/domain/city/door.h"
#include "support/city_sketch.h"
#include "support/testing.h"

/* The first two columns are the town. */
static struct city *town_and(const char *rows)
{
    struct city *city = city_sketch(rows);
    city->town[city->town_count++] = (struct rect){0, 0, 2, city->height};
    city_survey(city);
    return city;
}

static struct city *meadow(void)
{
    return town_and(">22222222222\n"
                    "@22222222222\n"
                    ".22222222222\n"
                    ".22222222222\n"
                    ".22222222222\n"
                    ".22222222222\n"
                    ".22222222222\n");
}

static struct work round_work(enum work_kind kind, int x, int y, int radius)
{
    return (struct work){
        .kind = kind, .area = rect_grow((struct rect){x, y, 1, 1}, radius), .is_round = true};
}

static enum work_verdict shape(struct city *city, enum work_kind kind, int x, int y, int radius)
{
    struct work work = round_work(kind, x, y, radius);
    return work_apply(city, &work);
}

static enum work_verdict paint(struct city *city, enum work_kind kind, int value, struct rect area)
{
    return work_apply(city, &(struct work){.kind = kind, .value = value, .area = area});
}

static struct city_tile tile(const struct city *city, int x, int y)
{
    return city_tile_at(city, (struct point){x, y});
}

TEST(water_is_deeper_away_from_the_shore)
{
    struct city *city = city_sketch("@~~~~~\n");
    static const int DEPTHS[] = {0, 1, 2, 3, CITY_DEPTH_MOST, CITY_DEPTH_MOST};
    for (int x = 0; x < COUNT_OF(DEPTHS); x++) {
        assert_int_equal(tile(city, x, 0).depth, DEPTHS[x]);
    }
    city_free(city);
}

TEST(a_slope_can_be_walked_and_a_cliff_cannot)
{
    struct city *city = city_sketch("@2477\n");
    assert_true(tile(city, 2, 0).is_reachable);
    assert_false(city_is_open(city, (struct point){3, 0}));
    assert_true(city_is_open(city, (struct point){4, 0}));
    assert_false(tile(city, 4, 0).is_reachable);
    city_free(city);
}

TEST(a_door_opens_for_whoever_comes_up_to_it_and_shuts_behind_them)
{
    struct city *city = city_sketch("@.+..\n");
    struct crowd *crowd = crowd_new(city);
    struct figure walker = {.stance = {{0, 0}, EAST}};
    crowd_add(crowd, &walker);
    for (int x = 0; x < city->width; x++) {
        crowd_move(crowd, &walker, (struct stance){{x, 0}, EAST});
        assert_int_equal(door_is_open(crowd, city, (struct point){2, 0}), x == 1 || x == 2);
    }
    crowd_free(crowd);
    city_free(city);
}

TEST(a_hill_and_a_pit_slope_by_one_step_a_cell)
{
    static const int HILL[] = {2, 3, 4, 5, 4, 3, 2};
    struct city *city = meadow();
    assert_int_equal(shape(city, WORK_HILL, 7, 3, 2), WORK_ALLOWED);
    for (int i = 0; i < COUNT_OF(HILL); i++) {
        assert_int_equal(tile(city, 4 + i, 3).height, HILL[i]);
    }
    assert_int_equal(tile(city, 5, 1).height, 2);
    assert_int_equal(shape(city, WORK_PIT, 7, 3, 2), WORK_ALLOWED);
    for (int i = 0; i < COUNT_OF(HILL); i++) {
        assert_int_equal(tile(city, 4 + i, 3).height, 2);
    }
    city_free(city);
}

TEST(a_rectangle_is_raised_to_its_corners_and_a_trial_changes_nothing)
{
    struct city *city = meadow();
    struct work_trial trial =
        work_try(city, &(struct work){.kind = WORK_HILL, .area = {5, 1, 4, 2}});
    assert_int_equal(trial.cells, 8);
    assert_int_equal(tile(trial.after, 8, 2).height, 3);
    assert_int_equal(tile(city, 8, 2).height, 2);
    city_free(trial.after);
    city_free(city);
}

TEST(a_pond_lies_level_and_a_hill_fills_it_in)
{
    struct city *city = meadow();
    shape(city, WORK_HILL, 7, 3, 0);
    assert_int_equal(shape(city, WORK_POND, 7, 3, 1), WORK_ALLOWED);
    assert_int_equal(tile(city, 7, 3).height, 2);
    assert_int_equal(tile(city, 7, 3).depth, 2);
    assert_int_equal(shape(city, WORK_POND, 7, 3, 1), WORK_NO_CHANGE);
    assert_int_equal(shape(city, WORK_HILL, 7, 3, 1), WORK_ALLOWED);
    assert_true(tile(city, 7, 3).is_reachable);
    city_free(city);
}

TEST(heights_stop_at_their_bounds)
{
    struct city *city = meadow();
    for (int height = 2; height < CITY_HEIGHT_MOST; height++) {
        assert_int_equal(shape(city, WORK_HILL, 7, 3, 0), WORK_ALLOWED);
    }
    assert_int_equal(shape(city, WORK_HILL, 7, 3, 0), WORK_TOO_HIGH);
    assert_int_equal(shape(city, WORK_PIT, 10, 3, 1), WORK_ALLOWED);
    assert_int_equal(shape(city, WORK_PIT, 10, 3, 0), WORK_TOO_LOW);
    city_free(city);
}

TEST(the_town_is_neither_built_on_nor_undermined)
{
    struct city *city = meadow();
    assert_int_equal(shape(city, WORK_HILL, 2, 3, 1), WORK_IN_TOWN);
    assert_int_equal(paint(city, WORK_HEIGHT, 3, (struct rect){0, 0, 12, 7}), WORK_ALLOWED);
    assert_int_equal(shape(city, WORK_PIT, 2, 3, 0), WORK_ALLOWED);
    assert_int_equal(shape(city, WORK_PIT, 2, 3, 0), WORK_ALLOWED);
    assert_int_equal(shape(city, WORK_PIT, 2, 3, 0), WORK_IN_TOWN);
    city_free(city);
}

TEST(building_leaves_roads_alone_and_cuts_nothing_off)
{
    struct city *city = meadow();
    struct work moat = {.kind = WORK_POND, .area = {5, 0, 1, 7}};
    assert_int_equal(work_apply(city, &moat), WORK_CUTS_OFF);
    paint(city, WORK_GROUND, GROUND_ROAD, (struct rect){2, 3, 10, 1});
    assert_int_equal(work_apply(city, &moat), WORK_ALLOWED);
    assert_int_equal(tile(city, 5, 3).ground, GROUND_ROAD);
    assert_int_equal(tile(city, 5, 4).ground, GROUND_WATER);
    city_free(city);
}

TEST(the_editor_paints_anywhere_but_leaves_a_map_that_would_load)
{
    struct city *city = meadow();
    assert_int_equal(paint(city, WORK_OBJECT, OBJECT_LAMP, (struct rect){1, 5, 1, 1}),
                     WORK_ALLOWED);
    assert_int_equal(tile(city, 1, 5).object, OBJECT_LAMP);
    assert_int_equal(paint(city, WORK_OBJECT, OBJECT_NONE, (struct rect){0, 0, 1, 1}),
                     WORK_SPOILS_MAP);
    assert_int_equal(paint(city, WORK_GROUND, GROUND_WATER, (struct rect){0, 1, 1, 1}),
                     WORK_SPOILS_MAP);
    assert_int_equal(paint(city, WORK_GROUND, GROUND_SAND, (struct rect){-9, 40, 3, 3}),
                     WORK_NO_CHANGE);
    city_free(city);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_is_deeper_away_from_the_shore),
        cmocka_unit_test(a_slope_can_be_walked_and_a_cliff_cannot),
        cmocka_unit_test(a_door_opens_for_whoever_comes_up_to_it_and_shuts_behind_them),
        cmocka_unit_test(a_hill_and_a_pit_slope_by_one_step_a_cell),
        cmocka_unit_test(a_rectangle_is_raised_to_its_corners_and_a_trial_changes_nothing),
        cmocka_unit_test(a_pond_lies_level_and_a_hill_fills_it_in),
        cmocka_unit_test(heights_stop_at_their_bounds),
        cmocka_unit_test(the_town_is_neither_built_on_nor_undermined),
        cmocka_unit_test(building_leaves_roads_alone_and_cuts_nothing_off),
        cmocka_unit_test(the_editor_paints_anywhere_but_leaves_a_map_that_would_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/base/rng.h"
#include "support/city_sketch.h"
#include "support/meadow.h"
#include "support/testing.h"

static const char LANE[] = "@.............................\n";

static bool collect(struct meadow *meadow, struct walker *walker, int x)
{
    return life_collect(meadow->life, &walker->visitor, (struct point){x, 0}, meadow->now_ms);
}

static bool drop_one_at(struct meadow *meadow, struct walker *walker, int x)
{
    meadow_put(meadow, walker, x, 0);
    return life_drop(meadow->life, &walker->visitor, 0, 1, meadow->now_ms);
}

static void fill_satchel(struct meadow *meadow, struct walker *walker)
{
    estate_add(meadow->lore, &walker->estate, "stone", SATCHEL_SLOTS * LORE_STACK_MOST);
}

static void a_node_is_gathered_from_beside_it_once_and_grows_back(void **state)
{
    struct meadow *meadow = *state;
    meadow_add_node(meadow, 5);
    meadow_start(meadow, LANE);
    meadow_put(meadow, &meadow->ada, 8, 0);
    assert_false(collect(meadow, &meadow->ada, 10));
    meadow_put(meadow, &meadow->ada, 9, 0);
    assert_true(collect(meadow, &meadow->ada, 10));
    meadow_wait(meadow, 59900);
    assert_false(collect(meadow, &meadow->ada, 10));
    assert_int_equal(estate_count(&meadow->ada.estate, "timber"), 3);
    meadow_wait(meadow, 100);
    assert_true(collect(meadow, &meadow->ada, 10));
    assert_int_equal(estate_count(&meadow->ada.estate, "timber"), 6);
}

static void a_full_satchel_leaves_a_node_as_it_is(void **state)
{
    struct meadow *meadow = *state;
    meadow_add_node(meadow, 5);
    meadow_start(meadow, LANE);
    fill_satchel(meadow, &meadow->ada);
    meadow_put(meadow, &meadow->ada, 9, 0);
    collect(meadow, &meadow->ada, 10);
    assert_int_equal(meadow->ada.deeds[DEED_NO_ROOM], 1);
    assert_non_null(meadow_find(meadow, BEING_NODE));
}

static void spoils_that_do_not_fit_fall_on_the_ground(void **state)
{
    struct meadow *meadow = *state;
    meadow_add_beast(meadow, 5)->health = 1;
    meadow_start(meadow, LANE);
    fill_satchel(meadow, &meadow->ada);
    meadow_put(meadow, &meadow->ada, 9, 0);
    life_attack(meadow->life, &meadow->ada.visitor, NULL, 0);
    const struct being *item = life_at(meadow->life, (struct point){10, 0});
    assert_string_equal(item->id, "pelt");
    assert_int_equal(item->count, 2);
}

static void what_one_player_drops_another_can_pick_up_once(void **state)
{
    struct meadow *meadow = *state;
    meadow_start(meadow, LANE);
    estate_add(meadow->lore, &meadow->ada.estate, "fang", 5);
    assert_true(life_drop(meadow->life, &meadow->ada.visitor, 0, 3, 0));
    assert_true(collect(meadow, &meadow->bob, 0));
    assert_false(collect(meadow, &meadow->ada, 0));
    assert_int_equal(estate_count(&meadow->ada.estate, "fang"), 2);
    assert_int_equal(estate_count(&meadow->bob.estate, "fang"), 3);
}

static void what_does_not_fit_stays_on_the_ground(void **state)
{
    struct meadow *meadow = *state;
    meadow_start(meadow, LANE);
    estate_add(meadow->lore, &meadow->ada.estate, "stone", 5);
    fill_satchel(meadow, &meadow->bob);
    estate_remove(&meadow->bob.estate, "stone", 2);
    life_drop(meadow->life, &meadow->ada.visitor, 0, 5, 0);
    collect(meadow, &meadow->bob, 0);
    assert_int_equal(meadow_find(meadow, BEING_ITEM)->count, 3);
}

static void the_ground_holds_only_so_much_of_each_and_of_all(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.ground_items = 3;
    meadow->lore->tuning.ground_items_each = 2;
    meadow_start(meadow, LANE);
    estate_add(meadow->lore, &meadow->ada.estate, "fang", 9);
    estate_add(meadow->lore, &meadow->bob.estate, "fang", 9);
    assert_true(drop_one_at(meadow, &meadow->ada, 1));
    assert_true(drop_one_at(meadow, &meadow->ada, 1));
    assert_false(drop_one_at(meadow, &meadow->ada, 10));
    assert_true(drop_one_at(meadow, &meadow->bob, 15));
    assert_false(drop_one_at(meadow, &meadow->bob, 20));
    assert_int_equal(estate_count(&meadow->ada.estate, "fang"), 7);
    assert_int_equal(estate_count(&meadow->bob.estate, "fang"), 8);
}

static void a_dropped_thing_is_cleared_away_in_time(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.ground_seconds = 5;
    meadow_start(meadow, LANE);
    estate_add(meadow->lore, &meadow->ada.estate, "fang", 1);
    drop_one_at(meadow, &meadow->ada, 3);
    meadow_wait(meadow, 4900);
    assert_non_null(meadow_find(meadow, BEING_ITEM));
    meadow_wait(meadow, 100);
    assert_null(meadow_find(meadow, BEING_ITEM));
}

static int fangs_in_all(const struct meadow *meadow)
{
    int count =
        estate_count(&meadow->ada.estate, "fang") + estate_count(&meadow->bob.estate, "fang");
    for (int x = 0; x < meadow->city->width; x++) {
        const struct being *item = life_at(meadow->life, (struct point){x, 0});
        count += item != NULL ? item->count : 0;
    }
    return count;
}

static void no_dropping_and_taking_makes_or_loses_a_thing(void **state)
{
    struct meadow *meadow = *state;
    struct rng rng = rng_stream(1, 0);
    meadow_start(meadow, LANE);
    estate_add(meadow->lore, &meadow->ada.estate, "fang", 100);
    for (int i = 0; i < 3000; i++) {
        struct walker *walker = rng_chance(&rng, 50) ? &meadow->ada : &meadow->bob;
        int x = rng_below(&rng, 12);
        int slot = rng_below(&rng, 4);
        meadow_put(meadow, walker, x, 0);
        if (rng_chance(&rng, 50)) {
            life_drop(meadow->life, &walker->visitor, slot, rng_between(&rng, -1, 40), 0);
        } else {
            collect(meadow, walker, x + slot - 1);
        }
        assert_int_equal(fangs_in_all(meadow), 100);
    }
    assert_true(meadow->bob.deeds[DEED_GOT] > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(a_node_is_gathered_from_beside_it_once_and_grows_back),
        MEADOW_TEST(a_full_satchel_leaves_a_node_as_it_is),
        MEADOW_TEST(spoils_that_do_not_fit_fall_on_the_ground),
        MEADOW_TEST(what_one_player_drops_another_can_pick_up_once),
        MEADOW_TEST(what_does_not_fit_stays_on_the_ground),
        MEADOW_TEST(the_ground_holds_only_so_much_of_each_and_of_all),
        MEADOW_TEST(a_dropped_thing_is_cleared_away_in_time),
        MEADOW_TEST(no_dropping_and_taking_makes_or_loses_a_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

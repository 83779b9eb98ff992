#include "support/city_sketch.h"
#include "support/meadow.h"
#include "support/testing.h"

/* The town ends at x = 5, so a lair N steps from it is at x = 5 + N. */
static const char LANE[] =
    "@...............................................................................\n";

static const struct being *start_with_wolf(struct meadow *meadow, int steps)
{
    meadow_add_beast(meadow, steps);
    meadow_start(meadow, LANE);
    return meadow_find(meadow, BEING_BEAST);
}

static bool attack(struct meadow *meadow, struct walker *walker)
{
    return life_attack(meadow->life, &walker->visitor, NULL, meadow->now_ms);
}

static void a_beast_patrols_about_its_lair(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.patrol_steps = 3;
    const struct being *wolf = start_with_wolf(meadow, 15);
    struct spread seen = {20, 20};
    for (int i = 0; i < 3000; i++) {
        meadow_wait(meadow, MEADOW_TICK_MS);
        seen = (struct spread){int_min(seen.least, wolf->stance.at.x),
                               int_max(seen.most, wolf->stance.at.x)};
    }
    assert_int_equal(seen.least, 17);
    assert_int_equal(seen.most, 23);
}

static void a_beast_notices_then_chases_then_strikes_at_its_own_pace(void **state)
{
    struct meadow *meadow = *state;
    const struct being *wolf = start_with_wolf(meadow, 15);
    meadow_put(meadow, &meadow->ada, 15, 0);
    meadow_wait(meadow, 2000);
    assert_false(wolf->is_chasing);

    meadow_put(meadow, &meadow->ada, 16, 0);
    meadow_wait(meadow, MEADOW_TICK_MS);
    assert_true(wolf->is_chasing);
    assert_int_equal(meadow->ada.deeds[DEED_NOTICED], 1);
    meadow_wait(meadow, 600);
    assert_point(wolf->stance.at, 17, 0);
    assert_point(wolf->from, 18, 0);
    assert_int_equal(meadow->ada.estate.health, 30);
    meadow_wait(meadow, 200 + 900);
    assert_int_equal(meadow->ada.estate.health, 23);
    meadow_wait(meadow, 100);
    assert_int_equal(meadow->ada.estate.health, 16);
    assert_int_equal(meadow->bob.estate.health, 30);
}

static void a_wall_stops_a_blow_and_a_beast_comes_round_it(void **state)
{
    struct meadow *meadow = *state;
    meadow_add_beast(meadow, 6);
    meadow_start(meadow, "@.......#.#\n"
                         "#######...#\n"
                         "###########\n");
    const struct being *wolf = meadow_find(meadow, BEING_BEAST);
    assert_point(wolf->stance.at, 9, 0);
    meadow_put(meadow, &meadow->ada, 7, 0);
    assert_false(attack(meadow, &meadow->ada));
    meadow_wait(meadow, 900);
    assert_point(wolf->stance.at, 7, 1);
    assert_int_equal(meadow->ada.estate.health, 23);
}

static void no_beast_enters_the_town_or_strikes_into_it(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.patrol_steps = 4;
    const struct being *wolf = start_with_wolf(meadow, 1);
    meadow_put(meadow, &meadow->ada, 8, 0);
    meadow_wait(meadow, MEADOW_TICK_MS);
    assert_true(wolf->is_chasing);
    meadow_put(meadow, &meadow->ada, MEADOW_TOWN_WIDTH - 1, 0);
    for (int i = 0; i < 1000; i++) {
        meadow_wait(meadow, MEADOW_TICK_MS);
        assert_true(wolf->stance.at.x >= MEADOW_TOWN_WIDTH);
    }
    assert_false(wolf->is_chasing);
    assert_int_equal(meadow->ada.estate.health, 30);
}

static void no_blow_is_struck_from_the_town(void **state)
{
    struct meadow *meadow = *state;
    const struct being *wolf = start_with_wolf(meadow, 1);
    meadow_put(meadow, &meadow->ada, 5, 0);
    assert_false(attack(meadow, &meadow->ada));
    assert_int_equal(meadow->ada.deeds[DEED_AT_PEACE], 1);
    assert_int_equal(wolf->health, 10);
}

static void a_blow_needs_reach_and_then_a_cooldown(void **state)
{
    struct meadow *meadow = *state;
    const struct lore_tuning *tuning = &meadow->lore->tuning;
    const struct being *wolf = start_with_wolf(meadow, 15);
    meadow_put(meadow, &meadow->ada, 20 - tuning->reach_steps - 1, 0);
    assert_false(attack(meadow, &meadow->ada));
    assert_false(life_attack(meadow->life, &meadow->ada.visitor, &wolf->stance.at, 0));
    assert_int_equal(meadow->ada.deeds[DEED_NO_TARGET], 2);

    meadow_put(meadow, &meadow->ada, 20 - tuning->reach_steps, 0);
    assert_true(life_attack(meadow->life, &meadow->ada.visitor, &wolf->stance.at, 0));
    assert_int_equal(wolf->health, 6);
    meadow->now_ms = tuning->cooldown_ms - 1;
    assert_false(attack(meadow, &meadow->ada));
    meadow->now_ms++;
    assert_true(attack(meadow, &meadow->ada));
    assert_int_equal(wolf->health, 2);
    assert_int_equal(meadow->ada.deeds[DEED_STRUCK], 2);
}

static void a_timid_beast_fights_only_when_struck(void **state)
{
    struct meadow *meadow = *state;
    meadow_add_beast(meadow, 15)->notice = 0;
    meadow_start(meadow, LANE);
    meadow_put(meadow, &meadow->ada, 19, 0);
    meadow_wait(meadow, 5000);
    assert_int_equal(meadow->ada.estate.health, 30);
    attack(meadow, &meadow->ada);
    meadow_wait(meadow, 200);
    assert_int_equal(meadow->ada.estate.health, 23);
}

static void a_slain_beast_yields_goods_and_renown_and_returns_later(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.damage = (struct spread){10, 10};
    start_with_wolf(meadow, 15);
    meadow_put(meadow, &meadow->ada, 19, 0);
    attack(meadow, &meadow->ada);
    assert_int_equal(estate_count(&meadow->ada.estate, "pelt"), 2);
    assert_int_equal(meadow->ada.estate.renown, 5);
    assert_int_equal(meadow->ada.estate.slain, 1);
    meadow_wait(meadow, 59900);
    assert_null(meadow_find(meadow, BEING_BEAST));
    meadow_wait(meadow, 100);
    assert_int_equal(meadow_find(meadow, BEING_BEAST)->health, 10);
}

static void a_beast_gives_up_far_from_its_lair_and_is_whole_again(void **state)
{
    struct meadow *meadow = *state;
    const struct being *wolf = start_with_wolf(meadow, 15);
    int leash = meadow->lore->tuning.leash_steps;
    meadow_put(meadow, &meadow->ada, 21, 0);
    attack(meadow, &meadow->ada);
    meadow_put(meadow, &meadow->ada, 20 + leash, 0);
    meadow_wait(meadow, 1000);
    assert_point(wolf->stance.at, 25, 0);
    assert_int_equal(wolf->health, 6);
    meadow_put(meadow, &meadow->ada, 20 + leash + 1, 0);
    meadow_wait(meadow, 4000);
    assert_point(wolf->stance.at, 20, 0);
    assert_int_equal(wolf->health, 10);
}

static void a_beast_forgets_a_player_who_leaves(void **state)
{
    struct meadow *meadow = *state;
    const struct being *wolf = start_with_wolf(meadow, 15);
    meadow_put(meadow, &meadow->ada, 19, 0);
    attack(meadow, &meadow->ada);
    life_part(meadow->life, &meadow->ada.visitor);
    meadow_wait(meadow, 3000);
    assert_false(wolf->is_chasing);
    assert_int_equal(meadow->ada.estate.health, 30);
}

static void defeat_is_not_death_and_costs_no_goods(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.wake_percent = 50;
    const struct being *wolf = start_with_wolf(meadow, 15);
    estate_add(meadow->lore, &meadow->ada.estate, "pearl", 1);
    meadow->ada.estate.health = 7;
    meadow_put(meadow, &meadow->ada, 19, 0);
    meadow_wait(meadow, 300);
    assert_int_equal(meadow->ada.deeds[DEED_DEFEATED], 1);
    assert_int_equal(meadow->ada.estate.health, 15);
    assert_int_equal(estate_count(&meadow->ada.estate, "pearl"), 1);
    assert_false(wolf->is_chasing);
}

static void only_what_is_near_a_player_moves(void **state)
{
    struct meadow *meadow = *state;
    meadow->lore->tuning.patrol_steps = 3;
    start_with_wolf(meadow, 65);
    meadow_put(meadow, &meadow->ada, 70 - meadow->lore->tuning.active_steps - 1, 0);
    uint64_t version = crowd_version(meadow->crowd);
    assert_false(meadow_wait(meadow, 20000));
    assert_int_equal(crowd_version(meadow->crowd), version);

    meadow_put(meadow, &meadow->ada, 60, 0);
    version = crowd_version(meadow->crowd);
    assert_true(meadow_wait(meadow, 20000));
    assert_true(crowd_changed(meadow->crowd, (struct rect){67, 0, 7, 1}, version));
}

static void a_beast_steps_out_of_a_new_pond(void **state)
{
    struct meadow *meadow = *state;
    const struct being *wolf = start_with_wolf(meadow, 15);
    meadow->city->tiles[20].ground = GROUND_WATER;
    city_resurvey(meadow->city, (struct rect){20, 0, 1, 1});
    meadow_wait(meadow, MEADOW_TICK_MS);
    assert_point(wolf->stance.at, 19, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MEADOW_TEST(a_beast_patrols_about_its_lair),
        MEADOW_TEST(a_beast_notices_then_chases_then_strikes_at_its_own_pace),
        MEADOW_TEST(a_wall_stops_a_blow_and_a_beast_comes_round_it),
        MEADOW_TEST(no_beast_enters_the_town_or_strikes_into_it),
        MEADOW_TEST(no_blow_is_struck_from_the_town),
        MEADOW_TEST(a_blow_needs_reach_and_then_a_cooldown),
        MEADOW_TEST(a_timid_beast_fights_only_when_struck),
        MEADOW_TEST(a_slain_beast_yields_goods_and_renown_and_returns_later),
        MEADOW_TEST(a_beast_gives_up_far_from_its_lair_and_is_whole_again),
        MEADOW_TEST(a_beast_forgets_a_player_who_leaves),
        MEADOW_TEST(defeat_is_not_death_and_costs_no_goods),
        MEADOW_TEST(only_what_is_near_a_player_moves),
        MEADOW_TEST(a_beast_steps_out_of_a_new_pond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Time, movement and the end of a run. */
#include "support/scene.h"
#include "support/testing.h"

TEST(the_hero_moves_in_four_directions_and_each_step_is_a_turn)
{
    struct scene scene;
    SCENE(&scene, "####", "#@.#", "#..#", "####");
    static const struct point expected[] = {{2, 1}, {2, 2}, {1, 2}, {1, 1}};
    for (int i = 0; i < 4; i++) {
        assert_true(scene_play(&scene, (char[]){"dsaw"[i], '\0'}));
        assert_true(point_equal(scene.sight.hero.at, expected[i]));
        assert_int_equal(scene.sight.turn, i + 1);
    }
    assert_int_equal(scene.sight.statistics.cells_walked, 4);
}

TEST(walking_into_a_wall_costs_no_turn)
{
    struct scene scene;
    SCENE(&scene, "####", "#@v#", "####");
    struct run before;
    memcpy(&before, &scene.run, sizeof before);
    assert_false(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_BLOCKED));
    assert_memory_equal(&before, &scene.run, sizeof before);
}

TEST(each_action_lets_everything_else_act)
{
    struct scene scene;
    SCENE(&scene, "#############", "#s....@....s#", "#############");
    scene_give(&scene, "apple", 1);
    assert_true(scene_play(&scene, ".j1"));
    assert_int_equal(scene.sight.monsters[0].at.x, 3);
    assert_int_equal(scene.sight.monsters[1].at.x, 9);
}

TEST(blows_land_only_between_orthogonal_neighbours)
{
    struct scene scene;
    SCENE(&scene, "####", "#@.#", "#.O#", "####");
    scene_type(&scene, "ogre")->speed = 0;
    scene.run.floor.monsters[0].sure_to_hit = true;
    assert_true(scene_play(&scene, "....."));
    assert_int_equal(scene.sight.statistics.blows_taken, 0);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.statistics.blows_taken, 1);
}

TEST(speed_comes_from_agility_up_to_a_cap)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    struct hero *hero = &scene.run.hero;
    assert_int_equal(hero_speed(&scene.rules, hero), NORMAL_SPEED);
    hero_raise(hero, STAT_AGILITY, 5);
    assert_in_range(hero_speed(&scene.rules, hero), NORMAL_SPEED + 1,
                    scene.rules.hero.speed_cap - 1);
    hero_raise(hero, STAT_AGILITY, 500);
    assert_int_equal(hero_speed(&scene.rules, hero), scene.rules.hero.speed_cap);
}

TEST(an_agile_hero_gains_ground)
{
    int gaps[2];
    for (int agile = 0; agile < 2; agile++) {
        struct scene scene;
        SCENE(&scene, "################", "#s.@...........#", "################");
        hero_raise(&scene.run.hero, STAT_AGILITY, agile * 100);
        assert_true(scene_play(&scene, "dddddddddd"));
        gaps[agile] = point_distance(scene.sight.hero.at, scene.sight.monsters[0].at);
    }
    assert_int_equal(gaps[0], 2);
    assert_true(gaps[1] > 3);
}

TEST(a_blow_or_an_item_costs_even_an_agile_hero_a_full_turn)
{
    struct scene scene;
    SCENE(&scene, "####", "#@z#", "####");
    scene_toughen(&scene);
    hero_raise(&scene.run.hero, STAT_AGILITY, 100);
    scene_give(&scene, "apple", 1);
    assert_true(scene_play(&scene, "dddj1"));
    assert_int_equal(scene.sight.turn, 4);
    assert_int_equal(scene.run.ticks, 0);
}

static int attacks_in(const struct scene *scene)
{
    return (scene_event(scene, EVENT_MONSTER_HITS) != NULL) +
           (scene_event(scene, EVENT_MONSTER_MISSES) != NULL);
}

/* The fastest hero strikes, backs off `retreat` steps and waits. Counts attacks for 20 blows. */
static int attacks_suffered(const char *id, int retreat)
{
    struct scene scene;
    SCENE(&scene,
          "####################################################################################",
          "#z@................................................................................#",
          "####################################################################################");
    scene.run.floor.monsters[0].type = rules_find_monster(&scene.rules, id);
    scene_type(&scene, id)->traits.sleep_chance = 0;
    scene_toughen(&scene);
    hero_raise(&scene.run.hero, STAT_AGILITY, 100);
    int attacks = 0;
    for (int blow = 0; blow < 20; blow++) {
        while (point_distance(scene.run.hero.at, scene.run.floor.monsters[0].at) > 1) {
            assert_true(scene_play(&scene, "."));
            attacks += attacks_in(&scene);
        }
        for (int step = 0; step <= retreat; step++) {
            assert_true(scene_play(&scene, step == 0 ? "a" : "d"));
            attacks += attacks_in(&scene);
        }
    }
    return attacks;
}

TEST(hit_and_run_suffers_no_fewer_attacks_than_standing_still)
{
    struct scene scene;
    scene_start(&scene, 1);
    for (int type = 0; type < scene.rules.monster_count; type++) {
        const char *id = scene.rules.monsters[type].id;
        int standing = attacks_suffered(id, 0);
        assert_int_equal(standing, scene.rules.monsters[type].traits.rests ? 10 : 20);
        for (int retreat = 1; retreat <= 4; retreat++) {
            assert_true(attacks_suffered(id, retreat) >= standing);
        }
    }
}

TEST(health_never_returns_with_time_alone)
{
    struct scene scene;
    SCENE(&scene, "####", "#@.#", "####");
    scene.run.hero.health = 5;
    for (int i = 0; i < 1000; i++) {
        assert_true(scene_play(&scene, "d.a"));
    }
    assert_int_equal(scene.sight.hero.health, 5);
}

TEST(health_0_ends_the_run_for_good)
{
    struct scene scene;
    SCENE(&scene, "#####", "#O@O#", "#####");
    scene.run.hero.health = 1;
    scene.run.floor.monsters[0].sure_to_hit = scene.run.floor.monsters[1].sure_to_hit = true;
    scene_give(&scene, "bread", 10);
    assert_true(scene_play(&scene, "."));
    assert_int_equal(scene.sight.outcome, OUTCOME_DIED);
    assert_int_equal(scene.sight.hero.health, 0);
    assert_int_equal(scene.sight.statistics.blows_taken, 1);
    assert_string_equal(scene.rules.monsters[scene.sight.killer].id, "ogre");
    assert_int_equal(scene.events.list[scene.events.count - 1].kind, EVENT_DIED);
    assert_false(scene_play(&scene, "j1"));
}

TEST(the_next_run_starts_from_nothing_on_floor_1)
{
    struct scene scene;
    SCENE(&scene, "######", "#@$)>#", "######");
    assert_true(scene_play(&scene, "ddd"));
    run_start(&scene.rules, scene.run.mode, 2, &scene.run);
    scene_look(&scene);
    assert_int_equal(scene.sight.floor, 1);
    assert_int_equal(scene.sight.hero.health, scene.rules.hero.stats[STAT_MAX_HEALTH]);
    assert_int_equal(scene.sight.hero.weapon.type, RULES_NONE);
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_WEAPON], 0);
    assert_memory_equal(&scene.sight.statistics, &(struct statistics){.floor_reached = 1},
                        sizeof(struct statistics));
}

TEST(stepping_on_the_exit_leads_to_the_next_floor_at_once)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@>O#", "#####");
    scene.run.floor.monsters[0].sure_to_hit = true;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_DESCENDED)->amount, 2);
    assert_int_equal(scene.sight.floor, 2);
    assert_int_equal(scene.sight.statistics.floor_reached, 2);
    assert_int_equal(scene.sight.statistics.blows_taken, 0);
    assert_true(point_equal(scene.sight.hero.at, scene.run.floor.start));
}

TEST(the_exit_of_floor_21_wins_the_game_and_a_large_hoard)
{
    struct scene scene;
    SCENE(&scene, "####", "#@>#", "####");
    scene.run.depth = 21;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.outcome, OUTCOME_WON);
    assert_int_equal(scene.sight.floor, 21);
    assert_true(scene_event(&scene, EVENT_WON)->amount >= 1000);
    assert_int_equal(scene.sight.statistics.treasure, scene_event(&scene, EVENT_WON)->amount);
    assert_false(scene_play(&scene, "a"));
}

TEST(abandoning_ends_the_run_and_keeps_its_score)
{
    struct scene scene;
    SCENE(&scene, "####", "#@$#", "####");
    assert_true(scene_play(&scene, "d"));
    assert_true(scene_apply(&scene, (struct action){.kind = ACTION_ABANDON}));
    assert_int_equal(scene.sight.outcome, OUTCOME_ABANDONED);
    assert_true(scene.sight.statistics.treasure > 0);
    assert_false(scene_apply(&scene, (struct action){.kind = ACTION_ABANDON}));
}

TEST(totals_stop_instead_of_overflowing)
{
    struct scene scene;
    SCENE(&scene, "####", "#@$#", "####");
    scene.run.statistics.treasure = scene.run.statistics.turns = TOTAL_MAX;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.statistics.treasure, TOTAL_MAX);
    assert_int_equal(scene.sight.turn, TOTAL_MAX);
}

TEST(the_latest_event_survives_a_flood)
{
    struct events events = {0};
    for (int i = 0; i <= 2 * EVENTS_MAX; i++) {
        events_add(&events, (struct event){.amount = i});
    }
    assert_int_equal(events.count, EVENTS_MAX);
    assert_int_equal(events.list[EVENTS_MAX - 1].amount, 2 * EVENTS_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_moves_in_four_directions_and_each_step_is_a_turn),
        cmocka_unit_test(walking_into_a_wall_costs_no_turn),
        cmocka_unit_test(each_action_lets_everything_else_act),
        cmocka_unit_test(blows_land_only_between_orthogonal_neighbours),
        cmocka_unit_test(speed_comes_from_agility_up_to_a_cap),
        cmocka_unit_test(an_agile_hero_gains_ground),
        cmocka_unit_test(a_blow_or_an_item_costs_even_an_agile_hero_a_full_turn),
        cmocka_unit_test(hit_and_run_suffers_no_fewer_attacks_than_standing_still),
        cmocka_unit_test(health_never_returns_with_time_alone),
        cmocka_unit_test(health_0_ends_the_run_for_good),
        cmocka_unit_test(the_next_run_starts_from_nothing_on_floor_1),
        cmocka_unit_test(stepping_on_the_exit_leads_to_the_next_floor_at_once),
        cmocka_unit_test(the_exit_of_floor_21_wins_the_game_and_a_large_hoard),
        cmocka_unit_test(abandoning_ends_the_run_and_keeps_its_score),
        cmocka_unit_test(totals_stop_instead_of_overflowing),
        cmocka_unit_test(the_latest_event_survives_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/scene.h"
#include "support/testing.h"

/* The first event of this kind within so many turns of waiting, or NULL. */
static const struct event *wait_for(struct scene *scene, enum event_kind kind, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        assert_true(scene_play(scene, "."));
        if (scene_event(scene, kind) != NULL) {
            return scene_event(scene, kind);
        }
    }
    return NULL;
}

TEST(adventurers_explore_until_they_find_their_way_out_and_leave_by_it)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.rules.deep.company.count = (struct curve){300, 0, 300};
    int ways[2] = {0};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        scene_restart(&scene, seed, 10);
        struct floor *floor = &scene.run.floor;
        floor->monster_count = 0;
        /* Behind the hall's door is the one cell where the hero is in nobody's way. */
        scene.run.hero.at = floor->exit;
        for (int turn = 0; turn < 2000 && floor->adventurer_count > 0; turn++) {
            struct adventurer last = floor->adventurers[0];
            run_apply(&scene.rules, &scene.run, (struct action){.kind = ACTION_WAIT},
                      &scene.events);
            if (floor->adventurer_count == 0) {
                int goal = floor_feature_at(floor, last.at);
                assert_int_equal(floor->features[goal].kind, adventurer_goal(&last));
                ways[last.seeks_safe_place]++;
            }
        }
        assert_int_equal(floor->adventurer_count, 0);
    }
    assert_true(ways[0] > 0 && ways[1] > 0);
}

TEST(watching_an_adventurer_leave_gives_the_passage_away)
{
    struct scene scene;
    DEEP_SCENE(&scene, "############", "#@.........#", "############");
    scene_feature(&scene, FEATURE_SECRET_PASSAGE, 0, (struct point){10, 1})->hidden = true;
    scene_adventurer(&scene, TEMPER_ALOOF, (struct point){5, 1});
    assert_non_null(wait_for(&scene, EVENT_ADVENTURER_LEAVES, 20));
    assert_non_null(scene_seen(&scene, FEATURE_SECRET_PASSAGE));
}

TEST(an_adventurer_never_blocks_the_way)
{
    struct scene scene;
    DEEP_SCENE(&scene, "      ", " ,@,, ", "      ");
    scene.rules.deep.company.speed = 1;
    scene_adventurer(&scene, TEMPER_ALOOF, (struct point){3, 1});
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.hero.at.x, 3);
    assert_int_equal(scene.sight.adventurers[0].at.x, 2);
}

static struct adventurer *skirmish(struct scene *scene, enum temper temper)
{
    DEEP_SCENE(scene, "####################", "#@..............z..#", "#..................#",
               "####################");
    scene_type(scene, "zombie")->hostility = 4;
    return scene_adventurer(scene, temper, (struct point){13, 1});
}

TEST(a_monster_pursues_an_adventurer_until_one_of_them_is_dead)
{
    struct scene scene;
    skirmish(&scene, TEMPER_ALOOF);
    assert_non_null(wait_for(&scene, EVENT_ADVENTURER_SLAYS, 40));
    assert_int_equal(scene.sight.items[0].item.value, SCENE_LOOT);
    assert_int_equal(scene.sight.statistics.monsters_slain, 0);

    struct adventurer *doomed = skirmish(&scene, TEMPER_ALOOF);
    int type = doomed->type;
    doomed->health = 5;
    scene_toughen(&scene);
    assert_non_null(wait_for(&scene, EVENT_ADVENTURER_DIES, 40));
    assert_int_equal(scene.sight.reputation.bonds[type], BOND_DEAD);
    assert_int_equal(scene.sight.monsters[0].state, MONSTER_WANDERING);
}

TEST(what_happens_out_of_sight_is_neither_told_nor_put_on_the_map)
{
    struct scene scene;
    skirmish(&scene, TEMPER_ALOOF);
    scene.rules.hero.sight_radius = 3;
    scene_look(&scene);
    while (scene.run.floor.monster_count > 0) {
        assert_true(scene_play(&scene, ".") && scene.sight.turn < 100);
        assert_int_equal(scene.events.count + scene.sight.adventurer_count, 0);
    }
    assert_int_equal(scene.sight.item_count, 0);
    assert_true(scene_play(&scene, "ddddddddddd"));
    assert_int_equal(scene.sight.item_count, 1);

    struct adventurer *doomed = skirmish(&scene, TEMPER_ALOOF);
    int type = doomed->type;
    doomed->health = 1;
    scene.rules.hero.sight_radius = 3;
    scene_toughen(&scene);
    assert_null(wait_for(&scene, EVENT_ADVENTURER_DIES, 40));
    assert_int_equal(scene.run.floor.adventurer_count, 0);
    assert_int_equal(scene.sight.reputation.bonds[type], BOND_STRANGER);
}

static bool joins(enum temper temper, enum bond bond, bool outcast)
{
    struct scene scene;
    DEEP_SCENE(&scene, "############", "#@z........#", "#..........#", "############");
    scene_toughen(&scene);
    scene_type(&scene, "zombie")->hostility = 1;
    scene.run.reputation.bonds[scene_adventurer(&scene, temper, (struct point){9, 2})->type] = bond;
    scene.run.reputation.outcast = outcast;
    return wait_for(&scene, EVENT_ADVENTURER_JOINS, 3) != NULL &&
           wait_for(&scene, EVENT_ADVENTURER_HITS, 20) != NULL;
}

TEST(the_bold_and_friends_join_the_heros_fights_but_nobody_helps_an_outcast)
{
    assert_true(joins(TEMPER_BOLD, BOND_STRANGER, false));
    assert_true(joins(TEMPER_TIMID, BOND_FRIEND, false));
    assert_false(joins(TEMPER_TIMID, BOND_STRANGER, false));
    assert_false(joins(TEMPER_ALOOF, BOND_STRANGER, false));
    assert_false(joins(TEMPER_BOLD, BOND_FRIEND, true));
}

TEST(the_timid_call_for_help_and_remember_who_came)
{
    struct scene scene;
    int type = skirmish(&scene, TEMPER_TIMID)->type;
    scene_feature(&scene, FEATURE_SECRET_PASSAGE, 0, (struct point){1, 2})->hidden = true;
    scene.rules.hero.sight_radius = 3;
    scene_toughen(&scene);
    assert_non_null(wait_for(&scene, EVENT_ADVENTURER_CALLS, 3));
    assert_int_equal(scene.sight.adventurers[0].state, ADVENTURER_CALLING);
    assert_true(scene_approach(&scene, scene.run.floor.monsters[0].at));
    assert_non_null(scene_event(&scene, EVENT_ADVENTURER_THANKS));
    assert_non_null(scene_seen(&scene, FEATURE_SECRET_PASSAGE));
    run_enter_floor(&scene.rules, &scene.run, 2);
    assert_int_equal(scene.run.reputation.bonds[type], BOND_FRIEND);
}

TEST(the_dead_do_not_walk_again)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (int type = 1; type < DEEP_TYPES_MAX; type++) {
        scene.run.reputation.bonds[type] = BOND_DEAD;
    }
    int met = 0;
    for (int i = 0; i < 200; i++) {
        run_enter_floor(&scene.rules, &scene.run, 1 + i % 5);
        met += scene.run.floor.adventurer_count;
        assert_in_range(scene.run.floor.adventurer_count, 0, 1);
        assert_int_equal(scene.run.floor.adventurers[0].type, 0);
    }
    assert_true(met > 0);
}

static void find_wounded(struct scene *scene)
{
    DEEP_SCENE(scene, "######", "#@...#", "######");
    struct feature *patient = scene_feature(scene, FEATURE_WOUNDED, 2, (struct point){3, 1});
    patient->item = scene_item(scene, "axe", 7);
    patient->amount = 100;
    assert_true(scene_play(scene, "d"));
    assert_int_equal(scene_event(scene, EVENT_WOUNDED_SEEN)->amount, 60);
}

TEST(tending_the_wounded_costs_the_least_food_and_yields_an_item)
{
    struct scene scene;
    find_wounded(&scene);
    assert_false(scene_choose(&scene, CHOICE_TEND));
    assert_int_equal(scene_event(&scene, EVENT_CANNOT)->amount, HINDRANCE_NO_FOOD);
    scene_give(&scene, "roast", 20);
    scene_give(&scene, "apple", 5);
    assert_true(scene_choose(&scene, CHOICE_TEND));
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_FOOD], 1);
    assert_int_equal(scene.sight.hero.pack.items[ITEM_FOOD][0].value, 20);
    assert_int_equal(scene.sight.hero.pack.items[ITEM_WEAPON][0].value, 7);
    assert_int_equal(scene.sight.reputation.bonds[2], BOND_FRIEND);
    assert_int_equal(scene.sight.countdown, 0);
}

TEST(killing_the_wounded_yields_part_of_their_purse_and_makes_an_outcast)
{
    struct scene scene;
    find_wounded(&scene);
    assert_false(scene_play(&scene, "d"));
    assert_true(scene_choose(&scene, CHOICE_FINISH));
    assert_int_equal(scene.sight.statistics.treasure, scene.rules.deep.wounded.killed_share);
    assert_true(scene.sight.statistics.treasure < 100 && scene.sight.reputation.outcast);
}

TEST(left_alone_for_sixty_turns_from_first_sight_the_wounded_die_and_leave_less)
{
    struct scene scene;
    find_wounded(&scene);
    for (int left = 60; left > 0; left--) {
        assert_int_equal(scene.sight.countdown, left);
        assert_non_null(scene_seen(&scene, FEATURE_WOUNDED));
        assert_true(scene_play(&scene, "."));
    }
    assert_non_null(scene_event(&scene, EVENT_WOUNDED_DIED));
    assert_true(scene_play(&scene, "d"));
    assert_in_range(scene.sight.statistics.treasure, 1, scene.rules.deep.wounded.killed_share - 1);
    assert_false(scene.sight.reputation.outcast);
}

TEST(the_wounded_wait_until_they_are_seen_and_no_new_layout_revives_them)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.rules.deep.wounded.chance = 100;
    scene.rules.hero.sight_radius = 1;
    scene_restart(&scene, 1, 2);
    scene.run.floor.monster_count = 0;
    assert_null(wait_for(&scene, EVENT_WOUNDED_DIED, 100));
    run_enter_floor(&scene.rules, &scene.run, 2);
    scene_visit(&scene, FEATURE_WOUNDED);
    assert_non_null(wait_for(&scene, EVENT_WOUNDED_SEEN, 1));
    run_enter_floor(&scene.rules, &scene.run, 2);
    assert_true(floor_find_feature(&scene.run.floor, FEATURE_WOUNDED) < 0);
}

TEST(a_helper_who_sets_out_unseen_is_announced_on_coming_into_sight)
{
    struct scene scene;
    DEEP_SCENE(&scene, "####################", "#z@................#", "#..................#",
               "####################");
    scene.rules.hero.sight_radius = 3;
    scene_adventurer(&scene, TEMPER_BOLD, (struct point){17, 1});
    scene_toughen(&scene);
    scene_look(&scene);
    assert_non_null(wait_for(&scene, EVENT_ADVENTURER_JOINS, 25));
    assert_int_equal(scene.sight.adventurer_count, 1);
    assert_null(wait_for(&scene, EVENT_ADVENTURER_JOINS, 25));
}

TEST(an_idle_monster_in_a_hunters_way_joins_the_hunt)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#################", "#@#.........zw..#", "#################");
    scene_type(&scene, "zombie")->hostility = 1;
    scene_type(&scene, "zombie")->gait = GAIT_STILL;
    scene_adventurer(&scene, TEMPER_TIMID, (struct point){4, 1});
    scene_toughen(&scene);
    assert_null(wait_for(&scene, EVENT_ADVENTURER_LEAVES, 20));
    assert_int_equal(
        point_distance(scene.run.floor.monsters[0].at, scene.run.floor.adventurers[0].at), 1);
    assert_true(scene.run.floor.monsters[0].at.x < 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adventurers_explore_until_they_find_their_way_out_and_leave_by_it),
        cmocka_unit_test(watching_an_adventurer_leave_gives_the_passage_away),
        cmocka_unit_test(an_adventurer_never_blocks_the_way),
        cmocka_unit_test(a_monster_pursues_an_adventurer_until_one_of_them_is_dead),
        cmocka_unit_test(what_happens_out_of_sight_is_neither_told_nor_put_on_the_map),
        cmocka_unit_test(the_bold_and_friends_join_the_heros_fights_but_nobody_helps_an_outcast),
        cmocka_unit_test(the_timid_call_for_help_and_remember_who_came),
        cmocka_unit_test(the_dead_do_not_walk_again),
        cmocka_unit_test(tending_the_wounded_costs_the_least_food_and_yields_an_item),
        cmocka_unit_test(killing_the_wounded_yields_part_of_their_purse_and_makes_an_outcast),
        cmocka_unit_test(
            left_alone_for_sixty_turns_from_first_sight_the_wounded_die_and_leave_less),
        cmocka_unit_test(the_wounded_wait_until_they_are_seen_and_no_new_layout_revives_them),
        cmocka_unit_test(a_helper_who_sets_out_unseen_is_announced_on_coming_into_sight),
        cmocka_unit_test(an_idle_monster_in_a_hunters_way_joins_the_hunt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

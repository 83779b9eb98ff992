#include "support/scene.h"
#include "support/testing.h"

static void one_step_from_the_exit(struct scene *scene)
{
    SCENE(scene, "#####", "#O@>#", "#####");
}

/* What 300 tenth floors hold in all, at this adaptation. */
struct totals {
    int monsters, strength, food, treasure;
};

static struct totals totals_at(struct adaptation adaptation)
{
    struct scene scene;
    scene_start(&scene, 1);
    const struct floor *floor = &scene.run.floor;
    struct totals totals = {0};
    for (scene.run.seed = 1; scene.run.seed <= 300; scene.run.seed++) {
        scene.run.adaptation = adaptation;
        run_enter_floor(&scene.rules, &scene.run, 10);
        totals.monsters += floor->monster_count;
        totals.strength += floor->power[STAT_STRENGTH];
        for (int i = 0; i < floor->item_count; i++) {
            enum item_kind kind = scene.rules.items[floor->items[i].item.type].kind;
            totals.food += kind == ITEM_FOOD;
            totals.treasure += kind == ITEM_TREASURE ? floor->items[i].item.value : 0;
        }
    }
    return totals;
}

TEST(a_player_who_cruises_is_told_that_it_gets_harder)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_HARDER)->amount, 1);
    assert_int_equal(scene.sight.adaptation, 1);
}

TEST(a_player_who_lost_much_health_gets_an_easier_floor_with_more_food)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    scene.rules.combat.unarmed_spread = 0;
    scene.rules.combat.unarmed_leverage = 100;
    scene.run.floor.monsters[0].stats[STAT_STRENGTH] = scene.run.hero.health - 1;
    scene.run.floor.monsters[0].sure_to_hit = true;
    scene_give(&scene, "apple", 1);
    assert_true(scene_play(&scene, ".j1"));
    assert_int_equal(scene.run.adaptation.ordeal.close_calls, 1);
    assert_int_equal(scene.run.adaptation.ordeal.food_used, 1);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_EASIER)->amount, -1);
    assert_int_equal(scene.run.adaptation.shortage, ITEM_FOOD);
    assert_int_equal(scene.run.adaptation.ordeal.health_lost, 0);
}

TEST(health_lost_food_used_and_close_calls_each_count)
{
    static const struct ordeal ordeals[] = {{100, 0, 0}, {0, 100, 0}, {0, 0, 100}};
    for (int i = 0; i < COUNT_OF(ordeals); i++) {
        struct scene scene;
        one_step_from_the_exit(&scene);
        scene.run.adaptation.ordeal = ordeals[i];
        assert_true(scene_play(&scene, "d"));
        assert_int_equal(scene.sight.adaptation, -1);
        assert_int_equal(scene.run.adaptation.shortage, i == 0 ? ITEM_FOOD : ITEM_WEAPON);
    }
}

TEST(a_fair_fight_changes_nothing)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    scene.run.adaptation.ordeal.health_lost = scene.run.hero.health / 2;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.adaptation, 0);
    assert_int_equal(scene.events.count, 1);
}

TEST(harder_means_more_and_stronger_monsters)
{
    struct totals usual = totals_at((struct adaptation){0});
    struct totals hard = totals_at((struct adaptation){.level = 2, .shortage = ITEM_FOOD});
    assert_true(hard.monsters > usual.monsters);
    assert_true(hard.strength > usual.strength);
}

TEST(easier_means_fewer_and_weaker_monsters_more_of_what_was_short_and_less_treasure)
{
    struct totals usual = totals_at((struct adaptation){0});
    struct totals easy = totals_at((struct adaptation){.level = -2, .shortage = ITEM_FOOD});
    assert_true(easy.monsters < usual.monsters);
    assert_true(easy.strength < usual.strength);
    assert_true(easy.food > usual.food * 11 / 10);
    assert_true(easy.treasure < usual.treasure * 9 / 10);
}

TEST(easing_thins_what_the_slain_drop_too)
{
    int loot[2];
    for (int eased = 0; eased < 2; eased++) {
        struct scene scene;
        SCENE(&scene, "####", "#@O#", "####");
        scene.rules.combat.hit_limits = (struct range){100, 100};
        scene.run.floor.monsters[0].health = 1;
        scene.run.floor.wealth = eased ? 60 : 100;
        scene.rules.combat.loot_variance = 0;
        assert_true(scene_play(&scene, "d"));
        loot[eased] = scene_event(&scene, EVENT_MONSTER_SLAIN)->item.value;
    }
    assert_true(loot[1] < loot[0]);
}

TEST(the_effect_is_bounded)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    struct adaptation *adaptation = &scene.run.adaptation;
    for (int depth = 1; depth <= 40; depth++) {
        adaptation->ordeal.health_lost = depth > 20 ? TOTAL_MAX : 0;
        adaptation_judge(&scene.rules, adaptation, &scene.run.hero, depth);
        if (depth % 20 == 0) {
            assert_int_equal(adaptation->level,
                             scene.rules.adaptation.levels * (depth > 20 ? -1 : 1));
        }
    }
}

TEST(only_the_first_descent_from_a_depth_is_judged)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    struct floor first = scene.run.floor;
    assert_true(scene_play(&scene, "d"));
    scene.run.depth = 1;
    scene.run.floor = first;
    scene.run.hero.at = first.start;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.adaptation, 1);
}

TEST(a_mode_can_switch_adaptation_off)
{
    struct scene scene;
    one_step_from_the_exit(&scene);
    scene.rules.modes[scene.run.mode].adapts = false;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.adaptation, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_cruises_is_told_that_it_gets_harder),
        cmocka_unit_test(a_player_who_lost_much_health_gets_an_easier_floor_with_more_food),
        cmocka_unit_test(health_lost_food_used_and_close_calls_each_count),
        cmocka_unit_test(a_fair_fight_changes_nothing),
        cmocka_unit_test(harder_means_more_and_stronger_monsters),
        cmocka_unit_test(
            easier_means_fewer_and_weaker_monsters_more_of_what_was_short_and_less_treasure),
        cmocka_unit_test(easing_thins_what_the_slain_drop_too),
        cmocka_unit_test(the_effect_is_bounded),
        cmocka_unit_test(only_the_first_descent_from_a_depth_is_judged),
        cmocka_unit_test(a_mode_can_switch_adaptation_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

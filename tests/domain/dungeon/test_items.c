#include "support/scene.h"
#include "support/testing.h"

TEST(treasure_adds_to_score_and_purse_and_takes_no_slot)
{
    struct scene scene;
    SCENE(&scene, "#############", "#@$$$$$$$$$$#", "#############");
    int each = scene.sight.items[0].item.value;
    scene.run.hero.purse = 7;
    assert_true(scene_play(&scene, "dddddddddd"));
    assert_int_equal(scene.sight.statistics.treasure, 10 * each);
    assert_int_equal(scene.sight.hero.purse, 10 * each + 7);
    assert_memory_equal(scene.sight.hero.pack.counts, (int[PACK_KINDS]){0},
                        sizeof(int[PACK_KINDS]));
}

TEST(the_backpack_holds_nine_of_each_kind_and_a_tenth_stays_on_the_floor)
{
    struct scene scene;
    SCENE(&scene, "################", "#@%%%%%%%%%%!?)#", "################");
    assert_true(scene_play(&scene, "ddddddddd"));
    assert_non_null(scene_event(&scene, EVENT_PICKED_UP));
    assert_true(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_PACK_FULL));
    assert_true(scene_play(&scene, "ddd"));
    static const int expected[PACK_KINDS] = {
        [ITEM_FOOD] = 9, [ITEM_ELIXIR] = 1, [ITEM_SCROLL] = 1, [ITEM_WEAPON] = 1};
    assert_memory_equal(scene.sight.hero.pack.counts, expected, sizeof expected);
    assert_int_equal(scene.sight.item_count, 1);
    assert_int_equal(scene.sight.items[0].at.x, 11);
}

TEST(food_restores_health_but_never_above_the_maximum)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    int most = scene.run.hero.stats[STAT_MAX_HEALTH];
    scene.run.hero.health = most - 13;
    scene_give(&scene, "bread", 10);
    scene_give(&scene, "bread", 10);
    assert_true(scene_play(&scene, "j1"));
    assert_int_equal(scene.sight.hero.health, most - 3);
    assert_true(scene_play(&scene, "j1"));
    assert_int_equal(scene.sight.hero.health, most);
    assert_int_equal(scene_event(&scene, EVENT_ATE)->amount, 3);
    assert_int_equal(scene.sight.statistics.food_eaten, 2);
}

TEST(a_used_item_is_gone_and_the_later_ones_move_up)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    for (int value = 1; value <= 3; value++) {
        scene_give(&scene, "apple", value);
    }
    assert_true(scene_play(&scene, "j2"));
    assert_int_equal(scene_event(&scene, EVENT_ATE)->item.value, 2);
    assert_int_equal(scene.sight.hero.pack.items[ITEM_FOOD][1].value, 3);
    assert_false(scene_play(&scene, "j3"));
    assert_int_equal(scene_event(&scene, EVENT_NO_SUCH_ITEM)->amount, ITEM_FOOD);
    assert_int_equal(scene.sight.turn, 1);
}

TEST(an_elixir_raises_its_stat_for_a_time)
{
    static const char *const ids[STAT_COUNT] = {"elixir_of_vitality", "elixir_of_agility",
                                                "elixir_of_strength"};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        struct scene scene;
        SCENE(&scene, "###", "#@#", "###");
        int usual = scene.sight.hero.stats[stat];
        scene_give(&scene, ids[stat], 5);
        assert_true(scene_play(&scene, "k1"));
        assert_int_equal(scene.sight.hero.pack.counts[ITEM_ELIXIR], 0);
        assert_int_equal(scene.sight.statistics.elixirs_drunk, 1);
        for (int left = scene.sight.hero.effects[0].turns_total - 1; left > 0; left--) {
            assert_int_equal(scene.sight.hero.effects[0].turns_left, left);
            assert_int_equal(scene.sight.hero.stats[stat], usual + 5);
            assert_true(scene_play(&scene, "."));
        }
        assert_non_null(scene_event(&scene, EVENT_EFFECT_ENDS));
        assert_int_equal(scene.sight.hero.stats[stat], usual);
        assert_int_equal(scene.sight.hero.effect_count, 0);
    }
}

TEST(wearing_off_never_kills)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    scene_give(&scene, "elixir_of_vitality", 20);
    assert_true(scene_play(&scene, "k1"));
    scene.run.hero.health = scene.run.hero.stats[STAT_MAX_HEALTH] = 3;
    scene.run.hero.effects[0].turns_left = 1;
    assert_true(scene_play(&scene, "."));
    assert_int_equal(scene.sight.hero.stats[STAT_MAX_HEALTH], 1);
    assert_int_equal(scene.sight.hero.health, 1);
    assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
}

TEST(a_tenth_elixir_at_once_is_refused_and_kept)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    for (int i = 0; i <= HERO_EFFECTS_MAX; i++) {
        scene_give(&scene, "elixir_of_strength", 1);
        assert_int_equal(scene_play(&scene, "k1"), i < HERO_EFFECTS_MAX);
    }
    assert_non_null(scene_event(&scene, EVENT_TOO_MANY_EFFECTS));
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_ELIXIR], 1);
}

TEST(a_scroll_raises_its_stat_for_good)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    scene_give(&scene, "scroll_of_vitality", 1);
    scene_give(&scene, "scroll_of_agility", 2);
    scene_give(&scene, "scroll_of_strength", 3);
    assert_true(scene_play(&scene, "e1e1e1"));
    for (int turn = 0; turn < 1000; turn++) {
        assert_true(scene_play(&scene, "."));
    }
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        assert_int_equal(scene.sight.hero.stats[stat], scene.rules.hero.stats[stat] + stat + 1);
    }
    assert_int_equal(scene.sight.statistics.scrolls_read, 3);
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_SCROLL], 0);
}

TEST(raising_maximum_health_adds_as_much_health)
{
    struct scene scene;
    SCENE(&scene, "###", "#@#", "###");
    scene.run.hero.health = 10;
    scene_give(&scene, "scroll_of_vitality", 4);
    scene_give(&scene, "elixir_of_vitality", 7);
    assert_true(scene_play(&scene, "e1k1"));
    assert_int_equal(scene.sight.hero.health, 21);
}

TEST(on_a_change_of_weapon_the_old_one_falls_on_a_free_neighbouring_cell)
{
    struct scene scene;
    SCENE(&scene, "#####", "##>##", "#.@$#", "#####");
    scene_give(&scene, "dagger", 2);
    scene_give(&scene, "sword", 5);
    assert_true(scene_play(&scene, "h1"));
    assert_null(scene_event(&scene, EVENT_DROPPED));
    assert_true(scene_play(&scene, "h1"));
    assert_string_equal(scene.rules.items[scene.sight.hero.weapon.type].id, "sword");
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_WEAPON], 0);
    assert_true(scene_play(&scene, "a"));
    assert_string_equal(scene.rules.items[scene_event(&scene, EVENT_PICKED_UP)->item.type].id,
                        "dagger");
}

TEST(a_weapon_is_never_destroyed_for_lack_of_room)
{
    struct scene scene;
    SCENE(&scene, "####", "#@$#", "####");
    scene.run.hero.weapon = scene_item(&scene, "club", 1);
    for (int i = 0; i < PACK_SLOTS; i++) {
        scene_give(&scene, "dagger", 2);
    }
    assert_true(scene_play(&scene, "h1h1h1h1h1h1h1h1h1"));
    assert_int_equal(scene.sight.item_count, PACK_SLOTS + 1);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_WEAPON], PACK_SLOTS);
    assert_int_equal(scene.sight.item_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(treasure_adds_to_score_and_purse_and_takes_no_slot),
        cmocka_unit_test(the_backpack_holds_nine_of_each_kind_and_a_tenth_stays_on_the_floor),
        cmocka_unit_test(food_restores_health_but_never_above_the_maximum),
        cmocka_unit_test(a_used_item_is_gone_and_the_later_ones_move_up),
        cmocka_unit_test(an_elixir_raises_its_stat_for_a_time),
        cmocka_unit_test(wearing_off_never_kills),
        cmocka_unit_test(a_tenth_elixir_at_once_is_refused_and_kept),
        cmocka_unit_test(a_scroll_raises_its_stat_for_good),
        cmocka_unit_test(raising_maximum_health_adds_as_much_health),
        cmocka_unit_test(on_a_change_of_weapon_the_old_one_falls_on_a_free_neighbouring_cell),
        cmocka_unit_test(a_weapon_is_never_destroyed_for_lack_of_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/scene.h"
#include "support/testing.h"

static struct feature *stand_beside(struct scene *scene, enum feature_kind kind, int type)
{
    DEEP_SCENE(scene, "#####", "#@..#", "#####");
    struct feature *feature = scene_feature(scene, kind, type, (struct point){2, 1});
    feature->item = scene_item(scene, "bread", 9);
    return feature;
}

static int loaves(const struct scene *scene)
{
    return scene->sight.hero.pack.counts[ITEM_FOOD];
}

TEST(a_prop_is_smashed_by_walking_into_it_and_may_hold_loot)
{
    for (int holds = 0; holds < 2; holds++) {
        struct scene scene;
        struct feature *prop = stand_beside(&scene, FEATURE_PROP, 1);
        prop->item = holds ? prop->item : NO_ITEM;
        assert_true(scene_play(&scene, "d"));
        assert_int_equal(scene_event(&scene, EVENT_SMASHED)->subject, 1);
        assert_int_equal(loaves(&scene), holds);
        assert_int_equal(scene.sight.hero.at.x, 1);
        assert_true(scene_play(&scene, "d"));
        assert_int_equal(scene.sight.hero.at.x, 2);
    }
}

TEST(what_does_not_fit_in_the_pack_stays_where_the_chest_was)
{
    struct scene scene;
    stand_beside(&scene, FEATURE_CHEST, LOCK_NONE);
    for (int i = 0; i < PACK_SLOTS; i++) {
        scene_give(&scene, "apple", 1);
    }
    assert_true(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_OPENED));
    assert_int_equal(scene.sight.items[0].item.value, 9);
    assert_int_equal(scene.sight.items[0].at.x, 2);
}

TEST(a_strong_lock_takes_a_key)
{
    struct scene scene;
    stand_beside(&scene, FEATURE_CHEST, LOCK_STRONG);
    assert_false(scene_play(&scene, "d"));
    assert_null(scene_choice(&scene, CHOICE_PICK_LOCK));
    assert_int_equal(scene_choice(&scene, CHOICE_UNLOCK)->hindrance, HINDRANCE_NO_KEY);
    pouch_add(&scene.run.hero.pouch, scene_item(&scene, "key", 2));
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(loaves(&scene), 1);
    assert_int_equal(scene.sight.hero.pouch.items[0].value, 1);
}

TEST(agility_picks_a_simple_lock_and_failing_jams_it)
{
    struct scene clumsy, agile;
    struct feature *chest = stand_beside(&clumsy, FEATURE_CHEST, LOCK_SIMPLE);
    pouch_add(&clumsy.run.hero.pouch, scene_item(&clumsy, "key", 1));
    assert_false(scene_play(&clumsy, "d"));
    chest->amount = scene_choice(&clumsy, CHOICE_PICK_LOCK)->amount + 1;
    agile = clumsy;
    agile.run.hero.stats[STAT_AGILITY]++;
    assert_true(scene_choose(&agile, CHOICE_PICK_LOCK));
    assert_int_equal(loaves(&agile), 1);
    assert_int_equal(agile.sight.hero.pouch.count, 1);

    assert_true(scene_choose(&clumsy, CHOICE_PICK_LOCK));
    assert_non_null(scene_event(&clumsy, EVENT_LOCK_JAMMED));
    assert_null(scene_choice(&clumsy, CHOICE_PICK_LOCK));
    assert_true(scene_choose(&clumsy, CHOICE_UNLOCK));
    assert_int_equal(loaves(&clumsy), 1);
}

TEST(a_resource_is_gathered_into_the_pouch)
{
    struct scene scene;
    struct feature *vein = stand_beside(&scene, FEATURE_RESOURCE, 0);
    struct item ore = vein->item = scene_item(&scene, "iron_ore", 2);
    pouch_add(&scene.run.hero.pouch, ore);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_GATHERED)->item.type, ore.type);
    assert_int_equal(pouch_count(&scene.sight.hero.pouch, ore.type), 4);
    assert_null(scene_seen(&scene, FEATURE_RESOURCE));
}

TEST(a_monster_walks_round_what_is_solid)
{
    struct scene scene;
    DEEP_SCENE(&scene, "######", "#@..z#", "#....#", "######");
    scene_feature(&scene, FEATURE_PROP, 0, (struct point){3, 1});
    scene_toughen(&scene);
    for (int turn = 0; turn < 12; turn++) {
        assert_true(scene_play(&scene, "."));
        assert_false(grid_is_blocked(&scene.sight.grid, scene.sight.monsters[0].at));
    }
    assert_int_equal(point_distance(scene.sight.monsters[0].at, scene.sight.hero.at), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_is_smashed_by_walking_into_it_and_may_hold_loot),
        cmocka_unit_test(what_does_not_fit_in_the_pack_stays_where_the_chest_was),
        cmocka_unit_test(a_strong_lock_takes_a_key),
        cmocka_unit_test(agility_picks_a_simple_lock_and_failing_jams_it),
        cmocka_unit_test(a_resource_is_gathered_into_the_pouch),
        cmocka_unit_test(a_monster_walks_round_what_is_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/scene.h"
#include "support/testing.h"

static struct feature *set_trap(struct scene *scene, const char *id)
{
    DEEP_SCENE(scene, "##############################", "#@....+,,,,,,,,,,,,,,,,+....z#",
               "#.....#                #.....#", "##############################");
    scene->run.hero.health = scene->run.hero.stats[STAT_MAX_HEALTH] = 100;
    return scene_feature(scene, FEATURE_TRAP, rules_find_trap(&scene->rules, id),
                         (struct point){2, 1});
}

TEST(there_are_three_mechanical_traps_and_three_magical_ones)
{
    struct scene scene;
    scene_start(&scene, 1);
    int magical = 0;
    for (int i = 0; i < scene.rules.deep.trap_count; i++) {
        magical += scene.rules.deep.traps[i].magical;
    }
    assert_true(magical >= 3 && scene.rules.deep.trap_count - magical >= 3);
}

TEST(a_trap_wounds_once_and_never_kills)
{
    struct scene scene;
    int type = set_trap(&scene, "spike_pit")->type;
    assert_true(scene_play(&scene, "dad"));
    assert_int_equal(scene.sight.hero.health, 100 - scene.rules.deep.traps[type].damage);
    set_trap(&scene, "fire_rune");
    scene.run.hero.health = 2;
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_TRAP_SPRUNG)->amount, 1);
    assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
}

TEST(a_dart_drains_and_a_bear_trap_holds)
{
    struct scene scene;
    set_trap(&scene, "dart_trap");
    assert_true(scene_play(&scene, "d"));
    assert_true(scene.sight.hero.stats[STAT_MAX_HEALTH] < 100);
    set_trap(&scene, "bear_trap");
    assert_true(scene_play(&scene, "d"));
    assert_true(scene.sight.turn > 2);
}

TEST(one_rune_wakes_the_whole_floor_and_another_sends_the_hero_to_another_room)
{
    struct scene scene;
    set_trap(&scene, "alarm_rune");
    assert_true(scene_play(&scene, "d"));
    assert_true(scene.run.floor.monsters[0].chasing);

    scene_start_in(&scene, "campaign", 1, 21);
    floor_empty(&scene.run.floor);
    struct point cell = rect_centre(scene.run.floor.rooms[4]);
    scene_feature(&scene, FEATURE_TRAP, rules_find_trap(&scene.rules, "warp_rune"), cell);
    assert_true(scene_approach(&scene, cell));
    assert_int_not_equal(floor_room_at(&scene.run.floor, scene.sight.hero.at), 4);
}

TEST(a_trap_that_is_spotted_can_be_avoided)
{
    struct scene scene;
    set_trap(&scene, "spike_pit")->hidden = true;
    scene.rules.deep.secrets.search_chance = 100;
    scene_look(&scene);
    assert_int_equal(scene.sight.feature_count + scene.sight.choices.count, 0);
    assert_true(scene_play(&scene, "f"));
    assert_non_null(scene_event(&scene, EVENT_TRAP_SPOTTED));
    assert_true(scene_play(&scene, "sddw"));
    assert_int_equal(scene.sight.hero.health, 100);
    assert_non_null(scene_seen(&scene, FEATURE_TRAP));
}

TEST(disarming_removes_a_trap_and_failing_springs_it)
{
    for (int succeeds = 0; succeeds < 2; succeeds++) {
        struct scene scene;
        set_trap(&scene, "spike_pit");
        scene.rules.deep.trapping.disarming = (struct knack){.per_agility = succeeds * 10};
        assert_true(scene_choose(&scene, CHOICE_DISARM));
        assert_non_null(scene_event(&scene, succeeds ? EVENT_TRAP_DISARMED : EVENT_TRAP_SPRUNG));
        assert_int_equal(scene.sight.hero.health == 100, succeeds);
        assert_null(scene_seen(&scene, FEATURE_TRAP));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_three_mechanical_traps_and_three_magical_ones),
        cmocka_unit_test(a_trap_wounds_once_and_never_kills),
        cmocka_unit_test(a_dart_drains_and_a_bear_trap_holds),
        cmocka_unit_test(one_rune_wakes_the_whole_floor_and_another_sends_the_hero_to_another_room),
        cmocka_unit_test(a_trap_that_is_spotted_can_be_avoided),
        cmocka_unit_test(disarming_removes_a_trap_and_failing_springs_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

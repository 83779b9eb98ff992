/* A newcomer who does as the first tip says, and only explores, must soon have a fight. */
#include "roguehold/bot/journey.h"
#include "roguehold/view/dungeon/tip.h"
#include "support/scene.h"
#include "support/testing.h"

enum {
    SEEDS = 120,
    MOST_ORDERS = 10
};

static void explore_once(struct scene *scene)
{
    struct journey journey = journey_explore();
    struct action action;
    while (journey_step(&scene->rules, &journey, &scene->sight, &action)) {
        scene_apply(scene, action);
        journey_hear(&scene->rules, &journey, &scene->events);
    }
}

/* For an account that has seen no tip but the one on its screen. */
static enum tip tip_after(const struct scene *scene, enum tip shown)
{
    return tip_choose(&scene->rules, &scene->sight, 1U << shown, shown);
}

TEST(exploring_the_first_floor_soon_meets_a_monster)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        scene_restart(&scene, seed, 1);
        scene_look(&scene);
        for (int orders = 0; orders < MOST_ORDERS && scene.sight.monster_count == 0; orders++) {
            explore_once(&scene);
        }
        assert_int_equal(tip_after(&scene, TIP_START), TIP_MONSTER);
    }
}

TEST(adventurers_walk_from_their_first_floor_on)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    int first_floor = scene.rules.deep.company.first_floor;
    int before = 0;
    int after = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        scene_restart(&scene, seed, first_floor - 1);
        before += scene.run.floor.adventurer_count;
        scene_restart(&scene, seed, first_floor);
        after += scene.run.floor.adventurer_count;
    }
    assert_int_equal(before, 0);
    assert_true(after > 0);
}

TEST(the_first_tips_end_once_they_have_been_followed)
{
    struct scene scene;
    SCENE(&scene, "####", "#@.#", "####");
    assert_int_equal(tip_after(&scene, TIP_START), TIP_START);
    scene_play(&scene, "dadad");
    assert_int_not_equal(tip_after(&scene, TIP_START), TIP_START);

    SCENE(&scene, "####", "#@z#", "####");
    scene_toughen(&scene);
    assert_int_equal(tip_after(&scene, TIP_MONSTER), TIP_MONSTER);
    scene_play(&scene, "ddddd");
    assert_int_equal(scene.sight.monster_count, 1);
    assert_int_not_equal(tip_after(&scene, TIP_MONSTER), TIP_MONSTER);
}

TEST(a_blow_struck_by_accident_does_not_cost_the_tip_on_fighting)
{
    struct scene scene;
    SCENE(&scene, "####", "#@g#", "####");
    scene_toughen(&scene);
    scene.rules.combat.hit_limits = (struct range){100, 100};
    scene_play(&scene, "d");
    assert_int_equal(scene.sight.statistics.blows_dealt, 1);
    assert_int_equal(tip_after(&scene, TIP_START), TIP_MONSTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exploring_the_first_floor_soon_meets_a_monster),
        cmocka_unit_test(adventurers_walk_from_their_first_floor_on),
        cmocka_unit_test(the_first_tips_end_once_they_have_been_followed),
        cmocka_unit_test(a_blow_struck_by_accident_does_not_cost_the_tip_on_fighting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

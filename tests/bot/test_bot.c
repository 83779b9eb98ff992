#include "roguehold/bot/bot.h"

#include "support/scene.h"
#include "support/testing.h"

static struct action choice(struct scene *scene, enum bot_style style)
{
    struct bot bot = {.style = style};
    scene_look(scene);
    return bot_choose(&scene->rules, &bot, &scene->sight);
}

/* Until the run or the floor is over. No action may be refused. */
static void play_floor(struct scene *scene, enum bot_style style)
{
    struct bot bot = {.style = style};
    int floor = scene->sight.floor;
    while (scene->sight.outcome == OUTCOME_LIVING && scene->sight.floor == floor) {
        assert_true(scene_apply(scene, bot_choose(&scene->rules, &bot, &scene->sight)));
    }
}

TEST(the_careful_bot_clears_the_floor_and_the_reckless_one_makes_for_the_exit)
{
    for (int style = 0; style <= BOT_RECKLESS; style++) {
        struct scene scene;
        SCENE(&scene, "######   ", "#@>..+,, ", "#....# , ", "###### ,$ ", "          ");
        play_floor(&scene, (enum bot_style)style);
        assert_int_equal(scene.sight.floor, 2);
        assert_int_equal(scene.sight.statistics.treasure > 0, style == BOT_CAREFUL);
    }
}

TEST(a_mimic_fools_the_bot)
{
    struct scene scene;
    SCENE(&scene, "#####", "#>@m#", "#####");
    assert_true(scene_apply(&scene, choice(&scene, BOT_CAREFUL)));
    assert_non_null(scene_event(&scene, EVENT_MONSTER_UNMASKED));
}

TEST(the_careful_bot_lets_a_monster_step_into_reach)
{
    struct scene scene;
    SCENE(&scene, "######", "#@.z>#", "######");
    scene.run.floor.monsters[0].chasing = true;
    assert_int_equal(choice(&scene, BOT_CAREFUL).kind, ACTION_WAIT);
    assert_int_equal(choice(&scene, BOT_RECKLESS).kind, ACTION_MOVE);
}

TEST(the_careful_bot_eats_when_the_next_blow_could_kill)
{
    struct scene scene;
    SCENE(&scene, "####", "#@O#", "####");
    scene_give(&scene, "bread", 10);
    assert_int_equal(choice(&scene, BOT_CAREFUL).kind, ACTION_MOVE);
    scene.run.hero.health = 2;
    assert_true(scene_apply(&scene, choice(&scene, BOT_CAREFUL)));
    assert_non_null(scene_event(&scene, EVENT_ATE));
}

TEST(a_bot_wields_its_best_weapon_and_leaves_the_old_one)
{
    struct scene scene;
    SCENE(&scene, "#####", "#.@>#", "#####");
    scene.run.hero.weapon = scene_item(&scene, "sword", 2);
    scene_give(&scene, "sword", 4);
    scene_give(&scene, "sword", 9);
    play_floor(&scene, BOT_CAREFUL);
    assert_int_equal(scene.sight.hero.weapon.value, 9);
    assert_int_equal(scene.sight.hero.pack.counts[ITEM_WEAPON], 1);
}

TEST(a_bot_with_no_way_on_abandons_the_run)
{
    struct scene scene;
    SCENE(&scene, "######", "#@.#>#", "######");
    play_floor(&scene, BOT_CAREFUL);
    assert_int_equal(scene.sight.outcome, OUTCOME_ABANDONED);
}

TEST(so_does_a_bot_in_a_fight_without_end)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@z>#", "#####");
    scene_toughen(&scene);
    scene.rules.combat.hit_limits = (struct range){1, 1};
    play_floor(&scene, BOT_RECKLESS);
    assert_int_equal(scene.sight.outcome, OUTCOME_ABANDONED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_bot_clears_the_floor_and_the_reckless_one_makes_for_the_exit),
        cmocka_unit_test(a_mimic_fools_the_bot),
        cmocka_unit_test(the_careful_bot_lets_a_monster_step_into_reach),
        cmocka_unit_test(the_careful_bot_eats_when_the_next_blow_could_kill),
        cmocka_unit_test(a_bot_wields_its_best_weapon_and_leaves_the_old_one),
        cmocka_unit_test(a_bot_with_no_way_on_abandons_the_run),
        cmocka_unit_test(so_does_a_bot_in_a_fight_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

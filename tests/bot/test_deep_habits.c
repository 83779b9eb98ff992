#include "roguehold/bot/bot.h"
#include "support/scene.h"
#include "support/testing.h"

static struct action choice(struct scene *scene, struct bot *bot)
{
    scene_look(scene);
    return bot_choose(&scene->rules, bot, &scene->sight);
}

TEST(the_careful_bot_steps_off_a_marked_cell_and_the_reckless_one_fights_on)
{
    struct scene scene;
    SCENE(&scene, "#####", "#z@.#", "#####");
    scene_look(&scene);
    grid_flag(&scene.sight.grid, scene.sight.hero.at, GRID_MARKED, true);
    scene.sight.danger_turns = 1;
    assert_int_equal(
        bot_choose(&scene.rules, &(struct bot){.style = BOT_CAREFUL}, &scene.sight).direction,
        EAST);
    assert_int_equal(
        bot_choose(&scene.rules, &(struct bot){.style = BOT_RECKLESS}, &scene.sight).direction,
        WEST);
    scene.sight.danger_turns = 2;
    assert_int_equal(
        bot_choose(&scene.rules, &(struct bot){.style = BOT_CAREFUL}, &scene.sight).direction,
        WEST);
}

TEST(a_bot_walks_round_a_trap_that_it_knows_of)
{
    struct scene scene;
    SCENE(&scene, "######", "#@..>#", "#....#", "######");
    struct point trap = {scene.run.hero.at.x + 2, scene.run.hero.at.y};
    scene_feature(&scene, FEATURE_TRAP, 0, trap);
    struct bot bot = {.style = BOT_RECKLESS};
    while (scene.run.depth == 1) {
        assert_false(point_equal(scene.run.hero.at, trap));
        assert_true(scene_apply(&scene, choice(&scene, &bot)));
    }
}

TEST(in_a_safe_place_a_bot_tries_no_blow_across_the_edge)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@z>#", "#####");
    grid_set(&scene.run.floor.grid, scene.run.hero.at, TILE_SAFE);
    assert_int_equal(choice(&scene, &(struct bot){.style = BOT_CAREFUL}).kind, ACTION_WAIT);
}

TEST(a_bot_does_not_swap_two_weapons_for_ever)
{
    struct scene scene;
    SCENE(&scene, "#####", "#.@>#", "#####");
    const struct rules *rules = &scene.rules;
    for (int pair = 0; pair < rules->item_count * rules->item_count; pair++) {
        struct item a = {pair / rules->item_count, 12};
        struct item b = {pair % rules->item_count, 12};
        if (rules->items[a.type].kind != ITEM_WEAPON || rules->items[b.type].kind != ITEM_WEAPON) {
            continue;
        }
        int swaps = 0;
        for (int i = 0; i < 2; i++) {
            scene.run.hero.weapon = i == 0 ? a : b;
            scene.run.hero.pack.items[ITEM_WEAPON][0] = i == 0 ? b : a;
            scene.run.hero.pack.counts[ITEM_WEAPON] = 1;
            swaps += choice(&scene, &(struct bot){.style = BOT_CAREFUL}).kind == ACTION_USE;
        }
        assert_in_range(swaps, 0, 1);
    }
}

TEST(the_hit_and_run_bot_backs_away_after_each_blow)
{
    struct scene scene;
    SCENE(&scene, "#######", "#...@z#", "#######");
    scene_toughen(&scene);
    struct bot bot = {.style = BOT_HIT_AND_RUN};
    assert_int_equal(choice(&scene, &bot).direction, EAST);
    assert_int_equal(choice(&scene, &bot).direction, WEST);
}

TEST(the_careful_bot_makes_every_kind_of_choice_that_helps_a_hero)
{
    static const enum choice_kind kinds[] = {
        CHOICE_TELEPORT, CHOICE_RESTORE, CHOICE_BLESSING, CHOICE_UNLOCK, CHOICE_PICK_LOCK,
        CHOICE_TEND,     CHOICE_BUY,     CHOICE_SELL,     CHOICE_CRAFT,  CHOICE_PORTAL};
    int made[CHOICE_KIND_COUNT] = {0};
    struct scene scene;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct bot bot = {.style = BOT_CAREFUL};
        scene_start_in(&scene, "campaign", seed, 1);
        while (scene.sight.outcome == OUTCOME_LIVING) {
            struct action action = bot_choose(&scene.rules, &bot, &scene.sight);
            made[action.choice] += action.kind == ACTION_CHOOSE;
            assert_true(scene_apply(&scene, action));
        }
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(made[kinds[i]] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_bot_steps_off_a_marked_cell_and_the_reckless_one_fights_on),
        cmocka_unit_test(a_bot_walks_round_a_trap_that_it_knows_of),
        cmocka_unit_test(in_a_safe_place_a_bot_tries_no_blow_across_the_edge),
        cmocka_unit_test(a_bot_does_not_swap_two_weapons_for_ever),
        cmocka_unit_test(the_hit_and_run_bot_backs_away_after_each_blow),
        cmocka_unit_test(the_careful_bot_makes_every_kind_of_choice_that_helps_a_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

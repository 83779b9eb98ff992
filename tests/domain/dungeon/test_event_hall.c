#include "roguehold/domain/dungeon/paths.h"
#include "support/scene.h"
#include "support/testing.h"

/* On the campaign's floor 5, with no monsters on the floor itself. */
static void enter_hall(struct scene *scene, enum hall_event event)
{
    scene_restart(scene, scene->run.seed + 1, 5);
    scene->run.floor.monster_count = 0;
    scene->run.floor.hall.event = event;
    assert_true(scene_approach(scene, scene->run.floor.exit));
}

static void start_in_hall(struct scene *scene, enum hall_event event)
{
    scene_start_in(scene, "campaign", 1, 1);
    enter_hall(scene, event);
}

static void meet_boss(struct scene *scene, int type)
{
    scene->rules.deep.hall.finale_every = 5;
    scene->rules.deep.hall.finale_boss = type;
    enter_hall(scene, HALL_BOSS);
    scene_toughen(scene);
}

static struct point find_tile(const struct scene *scene, enum tile tile)
{
    struct rect area = scene->sight.area;
    for (int i = 0; i < area.w * area.h; i++) {
        struct point cell = {area.x + i % area.w, area.y + i / area.w};
        if (grid_tile(&scene->run.floor.grid, cell) == tile) {
            return cell;
        }
    }
    fail_msg("the hall has no such tile");
    return (struct point){0, 0};
}

static void slay_boss(struct scene *scene)
{
    scene->run.hero.stats[STAT_STRENGTH] = AMOUNT_MAX;
    for (int i = 0; i < 100 && scene_event(scene, EVENT_HALL_OPENS) == NULL; i++) {
        assert_true(scene_approach(scene, scene->run.floor.monsters[0].at));
    }
    assert_non_null(scene_event(scene, EVENT_HALL_OPENS));
}

TEST(the_exit_leads_to_a_hall_and_from_there_the_hero_goes_down_or_back)
{
    struct scene scene;
    start_in_hall(&scene, HALL_NOTHING);
    assert_int_equal(scene_event(&scene, EVENT_HALL_ENTERED)->subject, HALL_NOTHING);
    assert_true(scene.sight.in_hall && rect_contains(scene.sight.area, scene.sight.hero.at));
    assert_int_equal(grid_visibility(&scene.sight.grid, scene.run.floor.exit), CELL_UNKNOWN);
    assert_int_equal(scene.sight.floor, 5);

    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_HALL_LEFT));
    assert_false(scene.sight.in_hall);
    assert_int_equal(point_distance(scene.sight.hero.at, scene.run.floor.exit), 1);
    assert_int_equal(scene.sight.layout, 1);

    assert_true(scene_approach(&scene, scene.run.floor.exit));
    assert_true(scene_approach(&scene, find_tile(&scene, TILE_EXIT)));
    assert_int_equal(scene_event(&scene, EVENT_DESCENDED)->amount, 6);
}

TEST(the_floor_stands_still_while_the_hero_is_in_the_hall)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 2);
    scene.run.floor.monsters[0].chasing = true;
    assert_true(scene_approach(&scene, scene.run.floor.exit));
    struct point before = scene.run.floor.monsters[0].at;
    assert_true(scene_play(&scene, "......"));
    assert_true(point_equal(before, scene.run.floor.monsters[0].at));
}

TEST(a_reward_is_laid_out_once)
{
    struct scene scene;
    start_in_hall(&scene, HALL_REWARD);
    int count = scene.rules.deep.hall.reward.count;
    assert_int_equal(scene.sight.item_count, count);
    assert_true(scene_play(&scene, "a") && scene_approach(&scene, scene.run.floor.exit));
    assert_int_equal(scene_event(&scene, EVENT_HALL_ENTERED)->subject, HALL_NOTHING);
    assert_int_equal(scene.sight.item_count, count);
}

TEST(an_altar_of_restoration_heals_in_full_once)
{
    struct scene scene;
    start_in_hall(&scene, HALL_RESTORATION);
    assert_false(scene_visit(&scene, FEATURE_ALTAR_OF_RESTORATION));
    assert_non_null(scene_event(&scene, EVENT_ASKS));
    assert_false(scene_choose(&scene, CHOICE_RESTORE));
    assert_int_equal(scene_event(&scene, EVENT_CANNOT)->amount, HINDRANCE_UNHURT);
    scene.run.hero.health = 1;
    assert_true(scene_choose(&scene, CHOICE_RESTORE));
    assert_int_equal(scene.sight.hero.health, scene.sight.hero.stats[STAT_MAX_HEALTH]);
    assert_int_equal(scene.sight.choices.count, 0);
}

TEST(an_altar_of_blessing_gives_one_of_several_for_good)
{
    struct scene scene;
    start_in_hall(&scene, HALL_BLESSING);
    scene_visit(&scene, FEATURE_ALTAR_OF_BLESSING);
    const struct choice *offers = scene.sight.choices.list;
    assert_int_equal(scene.sight.choices.count, 3);
    assert_true(offers[0].type != offers[1].type && offers[1].type != offers[2].type &&
                offers[0].type != offers[2].type);
    int chosen = offers[1].type;
    scene.rules.deep.blessings[chosen] =
        (struct blessing_type){.stats[STAT_STRENGTH] = 4, .boons[BOON_GUARD] = 7};
    int strength = scene.sight.hero.stats[STAT_STRENGTH];
    assert_true(scene_apply(&scene, action_choose(&offers[1])));
    assert_int_equal(scene_event(&scene, EVENT_BLESSED)->subject, chosen);
    assert_int_equal(scene.sight.hero.stats[STAT_STRENGTH], strength + 4);
    assert_int_equal(hero_boon(&scene.rules, &scene.sight.hero, BOON_GUARD), 7);
    assert_int_equal(scene.sight.choices.count, 0);
}

TEST(door_and_stairs_are_sealed_until_the_boss_is_dead)
{
    struct scene scene;
    start_in_hall(&scene, HALL_BOSS);
    assert_non_null(scene_event(&scene, EVENT_BOSS_APPEARS));
    scene_toughen(&scene);
    assert_false(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_SEALED));
    assert_false(scene_approach(&scene, find_tile(&scene, TILE_EXIT)));
    slay_boss(&scene);
    assert_int_equal(scene.sight.item_count, 1 + scene.rules.deep.hall.boss_prizes.count);
    assert_int_equal(scene.sight.danger_turns + scene.sight.feature_count, 0);
    assert_true(scene_approach(&scene, find_tile(&scene, TILE_DOOR)));
    assert_false(scene.sight.in_hall);
}

TEST(a_new_layout_draws_the_event_anew_until_the_hall_has_been_entered)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 5);
    unsigned events = 0;
    for (int i = 0; i < 60; i++) {
        run_enter_floor(&scene.rules, &scene.run, 5);
        events |= 1U << scene.run.floor.hall.event;
    }
    assert_int_equal(events, (1U << HALL_EVENT_COUNT) - 1);
    assert_true(scene_approach(&scene, scene.run.floor.exit));
    for (int i = 0; i < 30; i++) {
        run_enter_floor(&scene.rules, &scene.run, 5);
        assert_int_equal(scene.run.floor.hall.event, HALL_NOTHING);
        assert_true(floor_find_feature(&scene.run.floor, FEATURE_HINT) < 0);
    }
}

TEST(floor_21_always_has_a_boss_and_the_stairs_behind_it_win)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 21);
    for (int i = 0; i < 50; i++) {
        run_enter_floor(&scene.rules, &scene.run, 21);
        assert_int_equal(scene.run.floor.hall.event, HALL_BOSS);
    }
    floor_empty(&scene.run.floor);
    assert_true(scene_approach(&scene, scene.run.floor.exit));
    assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
    scene_toughen(&scene);
    slay_boss(&scene);
    assert_true(scene_approach(&scene, find_tile(&scene, TILE_EXIT)));
    assert_int_equal(scene.sight.outcome, OUTCOME_WON);
}

TEST(at_least_five_bosses_each_have_a_move_whose_shape_no_other_has)
{
    struct scene scene;
    scene_start(&scene, 1);
    int users[SHAPE_COUNT] = {0};
    for (int type = 0; type < scene.rules.monster_count; type++) {
        const struct monster_type *boss = &scene.rules.monsters[type];
        for (int i = 0; i < boss->move_count; i++) {
            users[boss->moves[i].shape]++;
        }
    }
    int distinct = 0;
    for (int type = 0; type < scene.rules.monster_count; type++) {
        const struct monster_type *boss = &scene.rules.monsters[type];
        bool has_its_own = false;
        for (int i = 0; i < boss->move_count; i++) {
            has_its_own |= users[boss->moves[i].shape] == 1;
        }
        distinct += has_its_own;
    }
    assert_true(distinct >= 5);
}

/* By what a player sees: a step towards the nearest unmarked cell, or else towards a foe. */
static struct action attentive_action(const struct sight *sight)
{
    struct grid grid = sight->grid;
    for (int i = 0; i < sight->monster_count; i++) {
        grid_flag(&grid, sight->monsters[i].at, GRID_BLOCKED, true);
    }
    struct paths paths;
    paths_start(&paths, &grid, sight->hero.at, WALKER_HERO);
    struct point goal = sight->monsters[0].at;
    for (int i = 1; i < sight->monster_count; i++) {
        if (sight->monsters[i].health == 1 &&
            point_distance(sight->monsters[i].at, sight->hero.at) == 1) {
            goal = sight->monsters[i].at;
        }
    }
    for (int i = 0; sight->danger_turns > 0 && paths_nearest(&paths, i, &goal); i++) {
        if (!grid_is_marked(&grid, goal) && !grid_is_blocked(&grid, goal)) {
            break;
        }
    }
    if (point_equal(goal, sight->hero.at)) {
        return (struct action){.kind = ACTION_WAIT};
    }
    return (struct action){.kind = ACTION_MOVE, .direction = paths_first_step(&paths, goal)};
}

/* Minions fall to one blow, so that they cannot hem the hero in for good. */
static int count_in_fight(struct scene *scene, bool attentive, enum event_kind kind)
{
    int count = 0;
    for (int turn = 0; turn < 150; turn++) {
        scene_toughen(scene);
        for (int i = 1; i < scene->run.floor.monster_count; i++) {
            scene->run.floor.monsters[i].health = 1;
        }
        bool was_warned = grid_is_marked(&scene->sight.grid, scene->sight.hero.at);
        scene_apply(scene, attentive ? attentive_action(&scene->sight)
                                     : (struct action){.kind = ACTION_WAIT});
        assert_true(was_warned || scene_event(scene, EVENT_BOSS_HITS) == NULL);
        const struct event *warning = scene_event(scene, EVENT_BOSS_WARNS);
        assert_true(warning == NULL || warning->amount <= scene->rules.deep.hall.dodge_steps);
        count += scene_event(scene, kind) != NULL;
    }
    return count;
}

TEST(every_move_of_every_boss_is_marked_first_and_can_be_dodged)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (int type = 0; type < scene.rules.monster_count; type++) {
        if (scene.rules.monsters[type].move_count > 0) {
            meet_boss(&scene, type);
            assert_true(count_in_fight(&scene, false, EVENT_BOSS_HITS) >= 5);
            meet_boss(&scene, type);
            assert_int_equal(count_in_fight(&scene, true, EVENT_BOSS_HITS), 0);
            assert_true(count_in_fight(&scene, true, EVENT_BOSS_MISSES) >= 10);
        }
    }
}

static const struct event *wait_for(struct scene *scene, enum event_kind kind)
{
    for (int turn = 0; turn < 60 && scene_event(scene, kind) == NULL; turn++) {
        assert_true(scene_play(scene, "."));
    }
    assert_non_null(scene_event(scene, kind));
    return scene_event(scene, kind);
}

TEST(a_minotaur_that_is_sidestepped_runs_into_the_wall_and_rests)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    meet_boss(&scene, rules_find_monster(&scene.rules, "minotaur"));
    wait_for(&scene, EVENT_BOSS_WARNS);
    assert_true(scene_play(&scene, "w"));
    wait_for(&scene, EVENT_BOSS_MISSES);
    assert_int_equal(scene.sight.monsters[0].at.x, scene.run.floor.hall.room.x);
    assert_int_equal(scene.sight.monsters[0].state, MONSTER_RESTING);
}

TEST(the_bone_kings_minions_carry_nothing_and_fall_with_him)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    meet_boss(&scene, rules_find_monster(&scene.rules, "bone_king"));
    wait_for(&scene, EVENT_MINION_RISES);
    assert_true(scene.run.floor.monster_count > 1);
    assert_int_equal(scene.run.floor.monsters[1].loot, 0);
    slay_boss(&scene);
    assert_int_equal(scene.sight.monster_count, 0);
}

TEST(the_blood_countess_heals_by_what_she_takes)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    meet_boss(&scene, rules_find_monster(&scene.rules, "blood_countess"));
    scene.run.floor.monsters[0].health = 1;
    int healed = wait_for(&scene, EVENT_BOSS_HEALS)->amount;
    assert_non_null(scene_event(&scene, EVENT_BOSS_HITS));
    assert_int_equal(scene.sight.monsters[0].health, 1 + healed);
}

TEST(a_boss_passes_over_a_move_that_leaves_no_way_out)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene_type(&scene, "minotaur")->moves[0] =
        (struct boss_move){.shape = SHAPE_RAIN, .size = 100, .warning = 1, .minion = RULES_NONE};
    meet_boss(&scene, rules_find_monster(&scene.rules, "minotaur"));
    for (int i = 0; i < 3; i++) {
        scene_toughen(&scene);
        assert_int_equal(wait_for(&scene, EVENT_BOSS_WARNS)->subject, 1);
        wait_for(&scene, EVENT_BOSS_HITS);
    }
}

TEST(minions_stand_still_while_the_marks_are_down)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene_type(&scene, "minotaur")->moves[0].warning = 4;
    meet_boss(&scene, rules_find_monster(&scene.rules, "minotaur"));
    wait_for(&scene, EVENT_BOSS_WARNS);
    struct floor *floor = &scene.run.floor;
    struct point post = {floor->hall.room.x + 3, floor->hall.room.y};
    struct monster minion =
        monster_new(&scene.rules, rules_find_monster(&scene.rules, "skeleton"), floor->power, post);
    minion.chasing = true;
    floor_add_monster(floor, minion);
    assert_true(scene_play(&scene, "..."));
    assert_true(point_equal(floor->monsters[1].at, post));
    scene_toughen(&scene);
    assert_true(scene_play(&scene, "..."));
    assert_false(point_equal(floor->monsters[1].at, post));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exit_leads_to_a_hall_and_from_there_the_hero_goes_down_or_back),
        cmocka_unit_test(the_floor_stands_still_while_the_hero_is_in_the_hall),
        cmocka_unit_test(a_reward_is_laid_out_once),
        cmocka_unit_test(an_altar_of_restoration_heals_in_full_once),
        cmocka_unit_test(an_altar_of_blessing_gives_one_of_several_for_good),
        cmocka_unit_test(door_and_stairs_are_sealed_until_the_boss_is_dead),
        cmocka_unit_test(a_new_layout_draws_the_event_anew_until_the_hall_has_been_entered),
        cmocka_unit_test(floor_21_always_has_a_boss_and_the_stairs_behind_it_win),
        cmocka_unit_test(at_least_five_bosses_each_have_a_move_whose_shape_no_other_has),
        cmocka_unit_test(every_move_of_every_boss_is_marked_first_and_can_be_dodged),
        cmocka_unit_test(a_minotaur_that_is_sidestepped_runs_into_the_wall_and_rests),
        cmocka_unit_test(the_bone_kings_minions_carry_nothing_and_fall_with_him),
        cmocka_unit_test(the_blood_countess_heals_by_what_she_takes),
        cmocka_unit_test(a_boss_passes_over_a_move_that_leaves_no_way_out),
        cmocka_unit_test(minions_stand_still_while_the_marks_are_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

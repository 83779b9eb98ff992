#include "roguehold/bot/journey.h"

#include "roguehold/domain/dungeon/odds.h"
#include "roguehold/domain/dungeon/sight.h"
#include "support/scene.h"
#include "support/testing.h"

/* Takes it to its end, and checks each step against what a journey promises. */
static struct journey go(struct scene *scene, struct journey journey)
{
    struct action action;
    scene_look(scene);
    while (journey_step(&scene->rules, &journey, &scene->sight, &action)) {
        struct point next = point_step(scene->sight.hero.at, action.direction);
        const struct seen_feature *feature = sight_feature_at(&scene->sight, next);
        if (action.kind == ACTION_MOVE && sight_monster_at(&scene->sight, next) == NULL) {
            assert_true(feature == NULL || feature->kind != FEATURE_TRAP);
            assert_true(!sight_is_way_out(&scene->sight, next) || journey.steps == 1);
        }
        scene_apply(scene, action);
        journey_hear(&scene->rules, &journey, &scene->events);
    }
    return journey;
}

static void assert_stops(struct scene *scene, struct journey journey, enum halt_reason reason,
                         int x, int y)
{
    assert_string_equal(halt_names[go(scene, journey).halt.reason], halt_names[reason]);
    assert_int_equal(scene->run.hero.at.x, x);
    assert_int_equal(scene->run.hero.at.y, y);
}

TEST(travel_stops_one_step_short_of_the_exit_and_goes_through_when_asked_again)
{
    struct scene scene;
    SCENE(&scene, "#######", "#@...>#", "#######");
    assert_stops(&scene, journey_to_exit(), HALT_AT_EXIT, 4, 1);
    go(&scene, journey_to_exit());
    assert_int_equal(scene.sight.floor, 2);
}

TEST(only_what_has_been_seen_can_be_travelled_to)
{
    struct scene scene;
    SCENE(&scene, "####   ", "#@.+,, ", "#### , ", "#>..+, ", "#####  ");
    assert_stops(&scene, journey_to_exit(), HALT_NO_EXIT, 1, 1);
    assert_stops(&scene, journey_to((struct point){2, 3}), HALT_NO_WAY, 1, 1);
    assert_stops(&scene, journey_to((struct point){-5, 9999}), HALT_NO_WAY, 1, 1);
    assert_int_equal(go(&scene, journey_explore()).halt.reason, HALT_EXIT_FOUND);
    assert_int_equal(go(&scene, journey_explore()).halt.reason, HALT_EXPLORED);
    assert_int_equal(scene.sight.floor, 1);
}

TEST(a_known_trap_is_walked_round_or_stopped_at)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#######", "#@....+,,,", "#.....#", "#######");
    scene_feature(&scene, FEATURE_TRAP, 0, (struct point){3, 1});
    scene_feature(&scene, FEATURE_TRAP, 0, (struct point){7, 1});
    assert_stops(&scene, journey_to((struct point){5, 1}), HALT_ARRIVED, 5, 1);
    assert_stops(&scene, journey_to((struct point){8, 1}), HALT_TRAP, 6, 1);
    assert_stops(&scene, journey_run(EAST), HALT_TRAP, 6, 1);
}

TEST(a_run_follows_a_corridor_and_stops_at_forks_doors_and_walls)
{
    struct scene scene;
    SCENE(&scene, "######## ", "#@.....# ", "###+#### ", "   ,     ", "   ,,,,  ", "      ,  ",
          "     ,,, ", "         ");
    assert_stops(&scene, journey_run(NORTH), HALT_WALL, 1, 1);
    assert_stops(&scene, journey_run(EAST), HALT_FORK, 3, 1);
    assert_stops(&scene, journey_run(SOUTH), HALT_FORK, 3, 2);
    assert_stops(&scene, journey_run(SOUTH), HALT_FORK, 6, 6);
}

TEST(a_monster_that_comes_into_sight_stops_it_and_is_named)
{
    struct scene scene;
    SCENE(&scene, "##########  ", "#@.......+, ", "##########, ", "#z.......+, ", "##########  ");
    scene_type(&scene, "zombie")->gait = GAIT_STILL;
    scene_type(&scene, "zombie")->hostility = 1;
    struct halt halt = go(&scene, journey_explore()).halt;
    assert_int_equal(halt.reason, HALT_MONSTER);
    assert_string_equal(scene.rules.monsters[halt.monster].id, "zombie");
}

TEST(a_hunted_hero_does_not_explore_but_flees_or_fights_a_step_at_a_time)
{
    struct scene scene;
    SCENE(&scene, "###########", "#....@..z.#", "###########");
    scene_toughen(&scene);
    scene.run.floor.monsters[0].chasing = true;
    assert_stops(&scene, journey_explore(), HALT_HUNTED, 5, 1);
    assert_stops(&scene, journey_to((struct point){1, 1}), HALT_HUNTED, 4, 1);
    for (int turn = 1; turn <= 20; turn++) {
        assert_int_equal(go(&scene, journey_fight()).steps, 1);
    }
    assert_true(scene.sight.statistics.blows_dealt > 0);
}

TEST(a_journey_does_not_step_under_a_bosss_blow)
{
    struct scene scene;
    SCENE(&scene, "#######", "#@....#", "#######");
    grid_flag(&scene.run.floor.grid, (struct point){2, 1}, GRID_MARKED, true);
    assert_stops(&scene, journey_to((struct point){5, 1}), HALT_MARKED, 1, 1);
}

TEST(exploring_gathers_all_but_a_weapon_that_is_no_better)
{
    struct scene scene;
    SCENE(&scene, "#######", "#).@%$#", "#######");
    scene.run.hero.weapon = scene_item(&scene, "sword", 50);
    assert_stops(&scene, journey_explore(), HALT_EXPLORED, 5, 1);
    assert_int_equal(scene.sight.item_count, 1);
    scene.run.hero.weapon = NO_ITEM;
    assert_stops(&scene, journey_explore(), HALT_NEWS, 1, 1);
}

/* As a player who knows three keys. Returns the number of orders that the floor took. */
static int clear_floor(struct scene *scene)
{
    int floor = scene->sight.floor;
    int orders = 0;
    for (; scene->sight.floor == floor && scene->sight.outcome == OUTCOME_LIVING; orders++) {
        scene->run.hero.health = scene->run.hero.stats[STAT_MAX_HEALTH] = 9000;
        bool is_sheltered = grid_tile(&scene->sight.grid, scene->sight.hero.at) == TILE_SAFE;
        bool fights = scene->sight.monster_count > 0 && !is_sheltered;
        struct journey journey = go(scene, fights ? journey_fight() : journey_explore());
        if (journey.halt.reason == HALT_EXPLORED) {
            journey = go(scene, journey_to_exit());
            journey = journey.halt.reason == HALT_AT_EXIT ? go(scene, journey_to_exit()) : journey;
        }
        if (journey.steps == 0) {
            struct rng dice = scene->run.dice;
            scene_apply(scene,
                        (struct action){ACTION_MOVE, .direction = (enum direction)(
                                                         (rng_below(&dice, 4) + orders) % 4)});
        }
        assert_in_range(journey.steps, 0, 1000);
        assert_in_range(orders, 0, 2000);
    }
    return orders;
}

TEST(exploring_leads_to_an_altar_that_has_something_to_give)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#######", "#@....#", "#######");
    struct feature *altar =
        scene_feature(&scene, FEATURE_ALTAR_OF_RESTORATION, 0, (struct point){5, 1});
    assert_stops(&scene, journey_explore(), HALT_EXPLORED, 1, 1);
    scene.run.hero.health--;
    assert_stops(&scene, journey_explore(), HALT_NEWS, 4, 1);
    assert_non_null(scene_event(&scene, EVENT_ASKS));
    scene.run.hero.health++;
    scene.run.hero.at.x = 1;
    altar->kind = FEATURE_ALTAR_OF_BLESSING;
    assert_stops(&scene, journey_explore(), HALT_NEWS, 4, 1);
}

TEST(explore_fight_and_exit_are_enough_to_cross_any_floor)
{
    struct scene scene;
    for (int seed = 1; seed <= 6; seed++) {
        scene_start_in(&scene, seed % 2 == 0 ? "endless" : "classic", (uint64_t)seed,
                       seed == 6 ? 21 : seed);
        scene.run.hero.stats[STAT_STRENGTH] = scene.run.hero.stats[STAT_AGILITY] = 500;
        assert_true(clear_floor(&scene) > 2);
        assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
    }
}

/* The odds are a promise about the real dice, so they are held to many real fights. */
TEST(the_odds_agree_with_what_fights_come_to)
{
    enum {
        FIGHTS = 300
    };
    struct scene scene;
    SCENE(&scene, "####", "#@z#", "####");
    scene.run.hero.health = scene.run.hero.stats[STAT_MAX_HEALTH] = 500;
    scene.run.floor.monsters[0].health = 40;
    scene_look(&scene);
    const struct odds odds =
        odds_against(&scene.rules, &scene.sight.hero, &scene.sight.monsters[0]);
    struct run start = scene.run;
    int swings = 0, hits = 0, cost = 0;
    for (int i = 0; i < FIGHTS; i++) {
        start.dice = scene.run.dice;
        scene.run = start;
        for (; scene.run.floor.monster_count > 0; swings++) {
            scene_play(&scene, "d");
        }
        assert_in_range(scene.run.statistics.blows_dealt, odds.hero.to_kill.lowest,
                        odds.hero.to_kill.highest);
        hits += scene.run.statistics.blows_dealt;
        cost += 500 - scene.run.hero.health;
    }
    assert_in_range(hits * 100 / swings, odds.hero.chance - 3, odds.hero.chance + 3);
    assert_in_range(cost / FIGHTS, odds.cost * 4 / 5, odds.cost * 6 / 5);
    assert_int_equal(odds.peril, PERIL_EASY);
    start.hero.health = odds.cost;
    assert_int_equal(
        odds_against(&scene.rules, &start.hero,
                     &(struct seen_monster){
                         .type = start.floor.monsters[0].type,
                         .health = 40,
                         .fighter = monster_as_fighter(&scene.rules, &start.floor.monsters[0])})
            .peril,
        PERIL_DEADLY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(travel_stops_one_step_short_of_the_exit_and_goes_through_when_asked_again),
        cmocka_unit_test(only_what_has_been_seen_can_be_travelled_to),
        cmocka_unit_test(a_known_trap_is_walked_round_or_stopped_at),
        cmocka_unit_test(a_run_follows_a_corridor_and_stops_at_forks_doors_and_walls),
        cmocka_unit_test(a_monster_that_comes_into_sight_stops_it_and_is_named),
        cmocka_unit_test(a_hunted_hero_does_not_explore_but_flees_or_fights_a_step_at_a_time),
        cmocka_unit_test(a_journey_does_not_step_under_a_bosss_blow),
        cmocka_unit_test(exploring_gathers_all_but_a_weapon_that_is_no_better),
        cmocka_unit_test(exploring_leads_to_an_altar_that_has_something_to_give),
        cmocka_unit_test(explore_fight_and_exit_are_enough_to_cross_any_floor),
        cmocka_unit_test(the_odds_agree_with_what_fights_come_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/domain/dungeon/paths.h"
#include "support/scene.h"
#include "support/testing.h"

enum {
    RUNS = 400,
    DEPTHS = 25 /* ten thousand floors in all */
};

struct census {
    int ordinary, safe;
    int hidden_passages, tells;
    int hints[2]; /* false and true */
    int wounded, adventurers;
    int locks[LOCK_COUNT];
    int props[2]; /* empty and not */
    int traps[DEEP_TYPES_MAX];
    int resources[RULES_ITEMS_MAX];
    int loners, pack_members;
    struct range monsters_on_floor_10;
};

/* The hero can get to the hall, and to everything else, without touching anything solid. */
static void check_ways(const struct floor *floor)
{
    struct paths paths;
    paths_start(&paths, &floor->grid, floor->start, WALKER_HERO);
    assert_false(grid_is_blocked(&floor->grid, floor->exit));
    assert_int_not_equal(paths_distance(&paths, floor->exit, PATHS_FAR), PATHS_FAR);
    for (int i = 0; i < floor->feature_count; i++) {
        assert_int_not_equal(paths_distance(&paths, floor->features[i].at, PATHS_FAR), PATHS_FAR);
    }
    for (int i = 0; i < floor->item_count; i++) {
        assert_int_not_equal(paths_distance(&paths, floor->items[i].at, PATHS_FAR), PATHS_FAR);
    }
}

static void check_wounded(const struct run *run, struct point patient, int clearance)
{
    const struct floor *floor = &run->floor;
    for (int i = 0; i < floor->monster_count + floor->item_count; i++) {
        int item = i - floor->monster_count;
        if (item < 0 || floor->items[item].lurker != RULES_NONE) {
            struct point at = item < 0 ? floor->monsters[i].at : floor->items[item].at;
            assert_true(point_distance(at, patient) > clearance);
            assert_int_not_equal(floor_room_at(floor, at), floor_room_at(floor, patient));
        }
    }
}

static void count_feature(const struct scene *scene, const struct feature *feature,
                          struct census *census)
{
    const struct floor *floor = &scene->run.floor;
    if (feature->kind == FEATURE_SECRET_PASSAGE) {
        census->hidden_passages += feature->hidden;
    } else if (feature->kind == FEATURE_TELL) {
        int passage = floor_find_feature(floor, FEATURE_SECRET_PASSAGE);
        assert_true(point_distance(feature->at, floor->features[passage].at) <= TELL_DISTANCE);
        census->tells++;
    } else if (feature->kind == FEATURE_HINT) {
        census->hints[feature->amount == (int)floor->hall.event]++;
    } else if (feature->kind == FEATURE_WOUNDED) {
        check_wounded(&scene->run, feature->at, scene->rules.deep.wounded.clearance);
        census->wounded++;
    } else if (feature->kind == FEATURE_CHEST) {
        census->locks[feature->type]++;
    } else if (feature->kind == FEATURE_PROP) {
        census->props[feature->item.type != RULES_NONE]++;
    } else if (feature->kind == FEATURE_TRAP) {
        assert_true(scene->run.depth >= 21 && feature->hidden);
        census->traps[feature->type]++;
    } else if (feature->kind == FEATURE_RESOURCE) {
        assert_true(scene->rules.items[feature->type].first_floor <= scene->run.depth);
        census->resources[feature->type]++;
    }
}

static void count_monsters(const struct run *run, struct census *census)
{
    const struct floor *floor = &run->floor;
    for (int i = 0; i < floor->monster_count; i++) {
        const struct monster *monster = &floor->monsters[i];
        int kin = 0;
        for (int j = 0; j < floor->monster_count; j++) {
            kin += floor->monsters[j].type == monster->type &&
                   point_distance(floor->monsters[j].at, monster->at) <= 3;
        }
        census->loners += kin == 1;
        census->pack_members += kin >= 3;
        assert_int_not_equal(floor_room_at(floor, monster->at), floor_room_at(floor, floor->start));
        assert_int_equal(grid_tile(&floor->grid, monster->at), TILE_FLOOR);
    }
    if (run->depth == 10) {
        struct range *range = &census->monsters_on_floor_10;
        range->lowest = int_min(range->lowest, floor_count_foes(floor));
        range->highest = int_max(range->highest, floor_count_foes(floor));
    }
}

static void count_floor(const struct scene *scene, struct census *census)
{
    const struct floor *floor = &scene->run.floor;
    int kinds[FEATURE_KIND_COUNT] = {0};
    for (int i = 0; i < floor->feature_count; i++) {
        kinds[floor->features[i].kind]++;
        count_feature(scene, &floor->features[i], census);
    }
    assert_int_equal(kinds[FEATURE_SECRET_PASSAGE], 1);
    assert_true(scene->run.depth < 21 || kinds[FEATURE_TRAP] > 0);
    if (scene->run.depth % 10 == 0) {
        assert_int_equal(kinds[FEATURE_SAFE_PLACE], 1);
    } else {
        census->ordinary++;
        census->safe += kinds[FEATURE_SAFE_PLACE];
    }
    census->adventurers += floor->adventurer_count;
    count_monsters(&scene->run, census);
    check_ways(floor);
}

static int count_kinds(const int *counts, int length)
{
    int kinds = 0;
    for (int i = 0; i < length; i++) {
        kinds += counts[i] > 0;
    }
    return kinds;
}

TEST(ten_thousand_floors_keep_the_deep_rules)
{
    struct scene scene;
    scene_start_in(&scene, "endless", 1, 1);
    struct census census = {.monsters_on_floor_10.lowest = FLOOR_MONSTERS_MAX};
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        scene_restart(&scene, seed, 1);
        for (int depth = 1; depth <= DEPTHS; depth++) {
            run_generate(&scene.rules, &scene.run, depth);
            count_floor(&scene, &census);
        }
    }
    assert_in_range(census.safe * 1000 / census.ordinary, 385, 415);
    assert_in_range(census.hidden_passages, RUNS * DEPTHS * 2 / 3, RUNS * DEPTHS - 1);
    assert_in_range(census.tells, census.hidden_passages / 4, census.hidden_passages - 1);
    assert_in_range(census.hints[0], 500, census.hints[1]);
    assert_true(census.wounded > 500 && census.adventurers > 1000);
    assert_int_equal(count_kinds(census.locks, LOCK_COUNT), LOCK_COUNT);
    assert_int_equal(count_kinds(census.props, 2), 2);
    assert_true(count_kinds(census.traps, DEEP_TYPES_MAX) >= 6);
    assert_true(count_kinds(census.resources, RULES_ITEMS_MAX) >= 6);
    assert_true(census.loners > 10000 && census.pack_members > 5000);
    assert_true(census.monsters_on_floor_10.highest >=
                census.monsters_on_floor_10.lowest * 3 / 2 + 2);
}

TEST(the_smallest_plan_still_has_its_safe_place_its_passage_and_a_way_to_the_hall)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    struct plan *plan = &scene.rules.plans[scene.rules.modes[scene.run.mode].plan];
    plan->width = 18;
    plan->height = 15;
    plan->room_width = 3;
    plan->room_height = 2;
    plan->loops = (struct range){4, 4};
    for (uint64_t seed = 1; seed <= 200; seed++) {
        scene_restart(&scene, seed, 10);
        assert_true(floor_find_feature(&scene.run.floor, FEATURE_SAFE_PLACE) >= 0);
        assert_true(floor_find_feature(&scene.run.floor, FEATURE_SECRET_PASSAGE) >= 0);
        check_ways(&scene.run.floor);
    }
}

TEST(a_mode_is_an_entry_that_switches_systems_on_one_by_one)
{
    static const struct {
        enum system system;
        enum feature_kind kind;
    } cases[] = {
        {SYSTEM_PASSAGES, FEATURE_SECRET_PASSAGE},
        {SYSTEM_SAFE_PLACES, FEATURE_SAFE_PLACE},
        {SYSTEM_HINTS, FEATURE_HINT},
        {SYSTEM_CONTAINERS, FEATURE_CHEST},
        {SYSTEM_WOUNDED, FEATURE_WOUNDED},
        {SYSTEM_RESOURCES, FEATURE_RESOURCE},
        {SYSTEM_TRAPS, FEATURE_TRAP},
    };
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (int on = 0; on < COUNT_OF(cases); on++) {
        scene.rules.modes[scene.run.mode].systems = 1U << cases[on].system;
        unsigned found = 0;
        for (uint64_t seed = 1; seed <= 40; seed++) {
            scene_restart(&scene, seed, 21);
            for (int i = 0; i < COUNT_OF(cases); i++) {
                found |= floor_find_feature(&scene.run.floor, cases[i].kind) >= 0 ? 1U << i : 0;
            }
            assert_int_equal(scene.run.floor.adventurer_count, 0);
        }
        assert_int_equal(found, 1U << on);
    }
}

TEST(deep_floors_are_larger_than_the_screen_and_look_different_by_band)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    assert_true(scene.sight.area.h > 24);
    assert_string_equal(rules_band(&scene.rules, scene.run.mode, 5), "cellars");
    assert_string_equal(rules_band(&scene.rules, scene.run.mode, 6), "catacombs");
    assert_string_equal(rules_band(&scene.rules, scene.run.mode, DEPTH_MAX), "abyss");
    assert_null(rules_band(&scene.rules, rules_find_mode(&scene.rules, "classic"), 1));
}

TEST(endless_has_no_last_floor_and_its_monsters_outgrow_any_hero)
{
    struct scene scene;
    scene_start_in(&scene, "endless", 1, 1);
    scene.rules.modes[scene.run.mode].systems = 0;
    static const int depths[] = {21, DEPTH_MAX};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        scene_restart(&scene, 1, depths[i]);
        assert_true(scene_approach(&scene, scene.run.floor.exit));
        assert_int_equal(scene.sight.outcome, OUTCOME_LIVING);
    }
    int power[3];
    for (int i = 0; i < 3; i++) {
        scene_restart(&scene, 1, 21 + 10 * i);
        power[i] = scene.run.floor.power[STAT_STRENGTH];
    }
    assert_true(power[2] - power[1] > (power[1] - power[0]) * 5 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_floors_keep_the_deep_rules),
        cmocka_unit_test(
            the_smallest_plan_still_has_its_safe_place_its_passage_and_a_way_to_the_hall),
        cmocka_unit_test(a_mode_is_an_entry_that_switches_systems_on_one_by_one),
        cmocka_unit_test(deep_floors_are_larger_than_the_screen_and_look_different_by_band),
        cmocka_unit_test(endless_has_no_last_floor_and_its_monsters_outgrow_any_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

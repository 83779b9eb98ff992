#include "support/scene.h"
#include "support/testing.h"

static void hide_passage(struct scene *scene, struct point at)
{
    DEEP_SCENE(scene, "############", "#@.........#", "#..........#", "############");
    scene->rules.deep.secrets = (struct secret_rules){
        .search_radius = 3, .search_chance = 100, .notice_radius = 2, .safe_every = 10};
    scene_feature(scene, FEATURE_SECRET_PASSAGE, 0, at)->hidden = true;
    scene_look(scene);
}

TEST(searching_takes_a_turn_and_finds_a_passage_that_is_near)
{
    struct scene scene;
    hide_passage(&scene, (struct point){5, 1});
    assert_true(scene_play(&scene, "f"));
    assert_non_null(scene_event(&scene, EVENT_FOUND_NOTHING));
    assert_int_equal(scene.sight.turn, 1);
    assert_true(scene_play(&scene, "df"));
    assert_int_equal(scene_event(&scene, EVENT_PASSAGE_FOUND)->at.x, 5);
    assert_non_null(scene_seen(&scene, FEATURE_SECRET_PASSAGE));
}

TEST(a_keen_hero_notices_a_passage_in_passing)
{
    struct scene scene;
    hide_passage(&scene, (struct point){4, 2});
    assert_true(scene_play(&scene, "dddddddd"));
    assert_null(scene_seen(&scene, FEATURE_SECRET_PASSAGE));
    scene.rules.deep.blessings[0].boons[BOON_KEENNESS] = 100;
    scene.run.hero.blessings[0] = 1;
    assert_true(scene_play(&scene, "aaaa"));
    assert_non_null(scene_event(&scene, EVENT_PASSAGE_FOUND));
}

TEST(a_passage_that_has_not_been_found_cannot_be_taken)
{
    struct scene scene;
    hide_passage(&scene, (struct point){2, 1});
    struct action guess = {.kind = ACTION_CHOOSE, .choice = CHOICE_PASSAGE, .subject = EAST};
    assert_false(scene_apply(&scene, guess));
    assert_int_equal(scene_event(&scene, EVENT_CANNOT)->amount, HINDRANCE_NOT_HERE);
    assert_true(scene_play(&scene, "f") && scene_apply(&scene, guess));
}

TEST(taking_the_passage_generates_the_same_depth_anew)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 3, 4);
    struct floor before = scene.run.floor;
    scene.run.floor.monster_count = 0;
    assert_true(scene_visit(&scene, FEATURE_SECRET_PASSAGE) &&
                scene_choose(&scene, CHOICE_PASSAGE));
    assert_int_equal(scene_event(&scene, EVENT_PASSAGE_TAKEN)->amount, 4);
    assert_int_equal(scene.sight.layout, 2);
    assert_memory_not_equal(before.rooms, scene.run.floor.rooms, sizeof before.rooms);
    assert_true(scene.run.floor.monster_count > 0);
    assert_int_equal(scene.run.adaptation.judged_depth, 0);
}

TEST(classic_has_nothing_to_search_for)
{
    struct scene scene;
    scene_start(&scene, 1);
    assert_false(scene_play(&scene, "f"));
    assert_int_equal(scene.run.floor.feature_count + scene.run.floor.adventurer_count, 0);
}

TEST(a_hint_is_read_once_by_stepping_on_it)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#####", "#@..#", "#####");
    scene_feature(&scene, FEATURE_HINT, 1, (struct point){2, 1})->amount = HALL_BLESSING;
    assert_int_equal(scene.sight.hint.type, RULES_NONE);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene_event(&scene, EVENT_HINT_READ)->amount, HALL_BLESSING);
    assert_true(scene_play(&scene, "d"));
    assert_int_equal(scene.sight.hint.type, 1);
    assert_int_equal(scene.sight.hint.claim, HALL_BLESSING);
    assert_true(scene_play(&scene, "a"));
    assert_null(scene_event(&scene, EVENT_HINT_READ));
}

TEST(no_monster_and_no_blow_crosses_the_edge_of_a_safe_place)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#######", "#__@z.#", "#__.gs#", "#######");
    scene_toughen(&scene);
    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_SAFE_PLACE_FOUND));
    for (int turn = 0; turn < 200; turn++) {
        assert_true(scene_play(&scene, "."));
        for (int i = 0; i < scene.run.floor.monster_count; i++) {
            assert_true(scene.run.floor.monsters[i].at.x > 2);
        }
    }
    assert_int_equal(scene.sight.statistics.blows_taken, 0);
    scene.run.floor.monster_count = 1;
    scene.run.floor.monsters[0].at = (struct point){3, 1};
    assert_false(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_SHELTERED));
}

TEST(a_monster_that_loses_the_hero_at_a_safe_place_heals)
{
    struct scene scene;
    DEEP_SCENE(&scene, "######", "#_@z.#", "######");
    assert_true(scene_play(&scene, "."));
    scene.run.floor.monsters[0].health = 1;
    assert_true(scene_play(&scene, "a"));
    assert_non_null(scene_event(&scene, EVENT_MONSTER_GIVES_UP));
    assert_int_equal(scene.sight.monsters[0].health, scene.sight.monsters[0].max_health);
    assert_int_equal(scene.sight.monsters[0].state, MONSTER_WANDERING);
}

TEST(every_tenth_floor_shows_and_unlocks_its_safe_place_on_arrival)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 9);
    scene.run.systems &= ~(1U << SYSTEM_HALLS);
    assert_true(scene_approach(&scene, scene.run.floor.exit));
    assert_int_equal(scene.sight.floor, 10);
    assert_true(scene.sight.unlocked);
    assert_true(point_equal(scene_event(&scene, EVENT_SAFE_PLACE_GRANTED)->at,
                            scene_seen(&scene, FEATURE_SAFE_PLACE)->at));
}

TEST(whether_a_depth_has_a_safe_place_is_fixed_for_the_run)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (int depth = 1; depth <= 21; depth++) {
        run_enter_floor(&scene.rules, &scene.run, depth);
        bool has_one = floor_find_feature(&scene.run.floor, FEATURE_SAFE_PLACE) >= 0;
        for (int i = 0; i < 8; i++) {
            run_enter_floor(&scene.rules, &scene.run, depth);
            assert_int_equal(floor_find_feature(&scene.run.floor, FEATURE_SAFE_PLACE) >= 0,
                             has_one);
        }
    }
}

/* Changes all that the hero must not know. Hidden things are moved out of the world altogether. */
static void change_secrets(struct scene *scene)
{
    struct floor *floor = &scene->run.floor;
    floor->hall.event = (enum hall_event)((floor->hall.event + 1) % HALL_EVENT_COUNT);
    for (int i = floor->feature_count - 1; i >= 0; i--) {
        struct feature *feature = &floor->features[i];
        if (feature->hidden) {
            floor_remove_feature(floor, i);
        } else if (feature->kind != FEATURE_HINT || !floor->hint_read) {
            feature->item = scene_item(scene, "idol", 777);
            feature->amount = (feature->amount + 1) % HALL_EVENT_COUNT;
        }
    }
    for (int i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].loot++;
    }
}

static void look_afresh(struct scene *scene)
{
    memset(&scene->sight, 0, sizeof scene->sight);
    scene_look(scene);
}

static void assert_same_sight(const struct sight *a, const struct sight *b)
{
    assert_memory_equal(&a->grid, &b->grid, sizeof a->grid);
    assert_memory_equal(&a->area, &b->area, sizeof a->area);
    assert_memory_equal(&a->hint, &b->hint, sizeof a->hint);
    assert_memory_equal(a->features, b->features, sizeof a->features);
    assert_memory_equal(a->items, b->items, sizeof a->items);
    assert_int_equal(a->choices.count, b->choices.count);
    for (int i = 0; i < a->choices.count; i++) {
        assert_memory_equal(&a->choices.list[i], &b->choices.list[i],
                            offsetof(struct choice, picked_clean));
    }
}

TEST(nothing_hidden_shows_in_what_the_hero_perceives)
{
    struct scene real, changed;
    scene_start_in(&real, "campaign", 1, 21);
    for (uint64_t seed = 1; seed <= 12; seed++) {
        scene_restart(&real, seed, 21);
        real.run.floor.hint_read = seed % 2 == 0;
        changed = real;
        change_secrets(&changed);
        for (int i = 0; i < real.run.floor.feature_count; i++) {
            real.run.hero.at = changed.run.hero.at = real.run.floor.features[i].at;
            look_afresh(&real);
            look_afresh(&changed);
            assert_same_sight(&real.sight, &changed.sight);
        }
    }
}

TEST(nothing_hidden_shows_in_the_events_until_it_is_found)
{
    struct scene real, changed;
    hide_passage(&real, (struct point){2, 1});
    real.rules.deep.secrets.search_chance = 0;
    scene_feature(&real, FEATURE_TRAP, 0, (struct point){3, 2})->hidden = true;
    scene_feature(&real, FEATURE_HINT, 0, (struct point){3, 1})->amount = HALL_BOSS;
    scene_feature(&real, FEATURE_CHEST, LOCK_SIMPLE, (struct point){4, 1})->lot = 1;
    real.run.floor.hint_read = true;
    changed = real;
    change_secrets(&changed);
    for (const char *key = "fdfdfdf"; *key != '\0'; key++) {
        const char keys[] = {*key, '\0'};
        assert_int_equal(scene_play(&real, keys), scene_play(&changed, keys));
        assert_int_equal(real.events.count, changed.events.count);
        assert_memory_equal(real.events.list, changed.events.list,
                            (size_t)real.events.count * sizeof(struct event));
    }
    assert_non_null(scene_choice(&real, CHOICE_PICK_LOCK));
}

TEST(an_unseen_monster_that_bars_the_way_out_of_a_safe_place_is_shown_up)
{
    struct scene scene;
    DEEP_SCENE(&scene, "######", "#_@g.#", "######");
    scene_type(&scene, "ghost")->traits.fade_chance = 0;
    grid_set(&scene.run.floor.grid, scene.run.hero.at, TILE_SAFE);
    scene.run.floor.monsters[0].invisible = true;
    assert_true(scene_play(&scene, "d"));
    assert_non_null(scene_event(&scene, EVENT_MONSTER_APPEARS));
    assert_int_equal(scene.sight.monsters[0].health, scene.sight.monsters[0].max_health);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searching_takes_a_turn_and_finds_a_passage_that_is_near),
        cmocka_unit_test(a_keen_hero_notices_a_passage_in_passing),
        cmocka_unit_test(a_passage_that_has_not_been_found_cannot_be_taken),
        cmocka_unit_test(taking_the_passage_generates_the_same_depth_anew),
        cmocka_unit_test(classic_has_nothing_to_search_for),
        cmocka_unit_test(a_hint_is_read_once_by_stepping_on_it),
        cmocka_unit_test(no_monster_and_no_blow_crosses_the_edge_of_a_safe_place),
        cmocka_unit_test(a_monster_that_loses_the_hero_at_a_safe_place_heals),
        cmocka_unit_test(every_tenth_floor_shows_and_unlocks_its_safe_place_on_arrival),
        cmocka_unit_test(whether_a_depth_has_a_safe_place_is_fixed_for_the_run),
        cmocka_unit_test(nothing_hidden_shows_in_what_the_hero_perceives),
        cmocka_unit_test(nothing_hidden_shows_in_the_events_until_it_is_found),
        cmocka_unit_test(an_unseen_monster_that_bars_the_way_out_of_a_safe_place_is_shown_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

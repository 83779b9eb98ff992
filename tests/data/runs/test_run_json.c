#include "roguehold/data/runs/run_json.h"

#include "roguehold/bot/bot.h"
#include "support/leaves.h"
#include "support/scene.h"
#include "support/snapshots.h"
#include "support/testing.h"

/* Random actions alone never get far, so the bot makes two in three. Returns the depth reached. */
static int play_twins(uint64_t seed)
{
    struct scene steady, reloaded;
    scene_start(&steady, seed);
    reloaded = steady;
    struct rng rng = rng_stream(seed, 0);
    struct bot bot = {.style = BOT_CAREFUL};
    for (int i = 0; i < 4000 && steady.run.outcome == OUTCOME_LIVING; i++) {
        struct action action = rng_chance(&rng, 33)
                                   ? scene_random_action(&rng)
                                   : bot_choose(&steady.rules, &bot, &steady.sight);
        assert_int_equal(scene_apply(&steady, action), scene_apply(&reloaded, action));
        assert_int_equal(steady.events.count, reloaded.events.count);
        assert_memory_equal(steady.events.list, reloaded.events.list,
                            (size_t)steady.events.count * sizeof(struct event));
        if (rng_chance(&rng, steady.events.count > 0 ? 10 : 1)) {
            snapshots_save_and_load(&reloaded);
        }
    }
    snapshots_save_and_load(&reloaded);
    snapshots_assert_same_run(&steady, &reloaded);
    return steady.run.depth;
}

TEST(saving_and_loading_at_random_points_changes_nothing)
{
    int deepest = 0;
    for (uint64_t i = 0; i < 12; i++) {
        deepest = int_max(deepest, play_twins(UINT64_MAX - i));
    }
    assert_true(deepest >= 6);
}

TEST(the_hash_changes_with_the_state)
{
    struct scene scene;
    scene_start(&scene, 1);
    char before[RUN_HASH_SIZE], after[RUN_HASH_SIZE];
    run_json_hash(&scene.rules, &scene.run, before);
    scene.run.floor.monsters[0].health--;
    run_json_hash(&scene.rules, &scene.run, after);
    assert_int_equal(strlen(before), 64);
    assert_string_not_equal(before, after);
}

TEST(content_is_named_by_id_so_a_snapshot_opens_under_reordered_rules)
{
    struct scene scene;
    SCENE(&scene, "####", "#@z#", "####");
    json_t *json = run_json_encode(&scene.rules, &scene.run);
    struct monster_type *zombie = scene_type(&scene, "zombie"), *ogre = scene_type(&scene, "ogre");
    struct monster_type kept = *zombie;
    *zombie = *ogre;
    *ogre = kept;
    struct fault fault;
    assert_true(run_json_decode(&scene.rules, json, &scene.run, &fault));
    assert_string_equal(scene.rules.monsters[scene.run.floor.monsters[0].type].id, "zombie");
    json_decref(json);
}

static void busy_scene(struct scene *scene)
{
    SCENE(scene, "########", "#@zg.m>#", "#sOv$).#", "########");
    scene_toughen(scene);
    scene_give(scene, "elixir_of_agility", 3);
    assert_true(scene_play(scene, "k1"));
    scene->run.hero.weapon = scene_item(scene, "club", 2);
    static const char *const ids[] = {"axe", "bread", "elixir_of_fury", "scroll_of_vitality"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        scene_give(scene, ids[i], 4);
    }
}

TEST(a_damaged_snapshot_is_refused_with_place_and_cause)
{
    static const char *const cases[][3] = {
        {"version", "99", "snapshot: version: expected"},
        {"mode", "\"easy\"", "mode: there is no mode \"easy\""},
        {"seed", "\"18446744073709551616\"", "seed: expected the digits"},
        {"dice", "\"-1\"", "dice: expected the digits"},
        {"killer", "\"ogre\"", "killer: expected a monster if the hero died"},
        {"outcome", "\"died\"", "hero.health: expected"},
        {"hero/x", "0", "hero.x: expected a cell that can be walked on"},
        {"hero/x", "2", "hero: expected a cell to itself"},
        {"hero/weapon/item", "\"bread\"", "hero.weapon: expected weapon"},
        {"hero/pack/food/0/item", "\"axe\"", "hero.pack.food[0]: expected food"},
        {"hero/effects/0/item", "\"axe\"", "hero.effects[0].item: expected elixir"},
        {"floor/tiles/0", "\"###.####\"", "floor.tiles: expected solid cells"},
        {"floor/tiles/1", "\"#..#\"", "floor.tiles[1]: expected a row"},
        {"floor/seen/1", "\"xxxxxxxx\"", "floor.seen[1]: expected a row"},
        {"floor/monsters/0/kind", "\"elf\"", "there is no monster \"elf\""},
        {"floor/monsters", NULL, "floor.monsters: missing"},
    };
    struct scene scene;
    busy_scene(&scene);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        snapshots_assert_refused(&scene, cases[i][0], cases[i][1], cases[i][2]);
    }
}

TEST(a_snapshot_with_no_room_for_what_may_yet_appear_is_refused)
{
    for (int lurking = 0; lurking < 2; lurking++) {
        struct scene scene;
        busy_scene(&scene);
        struct floor *floor = &scene.run.floor;
        while (floor->item_count < (lurking ? FLOOR_MONSTERS_MAX : FLOOR_ITEMS_MAX - 1)) {
            floor_add_item(floor, floor->items[lurking ? 0 : 1]);
        }
        json_t *json = run_json_encode(&scene.rules, &scene.run);
        struct fault fault;
        assert_false(run_json_decode(&scene.rules, json, &scene.run, &fault));
        assert_contains(fault.text, lurking ? "no more lurkers" : "room among the items");
        json_decref(json);
    }
}

TEST(no_accepted_snapshot_upsets_the_engine)
{
    static const int extremes[] = {-1, 0, 1, 5, 99, AMOUNT_MAX, TOTAL_MAX};
    struct scene scene;
    busy_scene(&scene);
    json_t *json = run_json_encode(&scene.rules, &scene.run);
    struct leaves leaves = {0};
    leaves_collect(json, &leaves);
    struct rng rng = rng_stream(1, 0);
    int accepted = 0;
    /* Accepted changes are kept, so the snapshot grows ever stranger. */
    for (int round = 0; round < 1000; round++) {
        struct mutation mutation = leaves_mutate(&leaves, &rng, extremes, COUNT_OF(extremes));
        struct fault fault;
        if (!run_json_decode(&scene.rules, json, &scene.run, &fault)) {
            leaves_undo(mutation);
            continue;
        }
        accepted++;
        for (int i = 0; i < 40; i++) {
            scene_apply(&scene, scene_random_action(&rng));
        }
        snapshots_save_and_load(&scene);
    }
    assert_in_range(accepted, 200, 900);
    json_decref(json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_at_random_points_changes_nothing),
        cmocka_unit_test(the_hash_changes_with_the_state),
        cmocka_unit_test(content_is_named_by_id_so_a_snapshot_opens_under_reordered_rules),
        cmocka_unit_test(a_damaged_snapshot_is_refused_with_place_and_cause),
        cmocka_unit_test(a_snapshot_with_no_room_for_what_may_yet_appear_is_refused),
        cmocka_unit_test(no_accepted_snapshot_upsets_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

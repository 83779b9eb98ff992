#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"
#include "support/leaves.h"
#include "support/scene.h"
#include "support/snapshots.h"
#include "support/testing.h"

/* As the journal would give it back. */
static struct action repack(struct action action)
{
    uint8_t bytes[ACTION_BYTES_MAX];
    size_t length = action_pack(action, bytes);
    assert_int_equal(action_unpack(bytes, length, &action), length);
    return action;
}

/* Random actions alone never get far, so the hero is tough and the bot makes most of the steps. */
static void play_twins(const char *mode, uint64_t seed, int depth, int seen[EVENT_KIND_COUNT])
{
    struct scene steady, reloaded;
    scene_start_in(&steady, mode, seed, depth);
    struct hero *hero = &steady.run.hero;
    hero->health = hero->stats[STAT_MAX_HEALTH] = hero->purse = 3000;
    hero->stats[STAT_STRENGTH] = hero->stats[STAT_AGILITY] = 10 + depth;
    steady.rules.deep.secrets.safe_chance = 80;
    scene_look(&steady);
    reloaded = steady;
    struct rng rng = rng_stream(seed, 0);
    struct bot bot = {.style = BOT_CAREFUL};
    for (int i = 0; i < 4000 && steady.run.outcome == OUTCOME_LIVING; i++) {
        struct action action = rng_chance(&rng, steady.sight.choices.count > 0 ? 60 : 15)
                                   ? scene_random_deep_action(&steady, &rng)
                                   : bot_choose(&steady.rules, &bot, &steady.sight);
        assert_int_equal(scene_apply(&steady, action), scene_apply(&reloaded, repack(action)));
        assert_int_equal(steady.events.count, reloaded.events.count);
        assert_memory_equal(steady.events.list, reloaded.events.list,
                            (size_t)steady.events.count * sizeof(struct event));
        bool is_rare = false;
        for (int event = 0; event < steady.events.count; event++) {
            is_rare |= ++seen[steady.events.list[event].kind] <= 3;
        }
        if (is_rare || rng_below(&rng, steady.events.count > 0 ? 50 : 300) == 0) {
            snapshots_save_and_load(&reloaded);
        }
    }
    snapshots_save_and_load(&reloaded);
    snapshots_assert_same_run(&steady, &reloaded);
}

TEST(saving_and_loading_at_random_points_changes_nothing_in_the_deep_modes)
{
    static const char *const modes[] = {"campaign", "endless", "daily"};
    static const enum event_kind landmarks[] = {
        EVENT_HALL_ENTERED,  EVENT_BOSS_WARNS,      EVENT_HALL_OPENS,   EVENT_BLESSED,
        EVENT_PASSAGE_TAKEN, EVENT_HINT_READ,       EVENT_TELEPORTED,   EVENT_BOUGHT,
        EVENT_SOLD,          EVENT_RETURNED,        EVENT_GATHERED,     EVENT_SMASHED,
        EVENT_TRAP_SPOTTED,  EVENT_ADVENTURER_HITS, EVENT_WOUNDED_SEEN, EVENT_PICKED_CLEAN,
    };
    int seen[EVENT_KIND_COUNT] = {0};
    for (int i = 0; i < 9; i++) {
        play_twins(modes[i % 3], UINT64_MAX - (uint64_t)i, 1 + i / 3 * 10, seen);
    }
    for (int i = 0; i < COUNT_OF(landmarks); i++) {
        if (seen[landmarks[i]] == 0) {
            fail_msg("no game came to landmark %d", i);
        }
    }
}

TEST(a_very_deep_run_saves_only_the_depths_that_it_can_return_to)
{
    struct scene steady, reloaded;
    scene_start_in(&steady, "endless", 1, DEPTH_MAX);
    reloaded = steady;
    snapshots_save_and_load(&reloaded);
    snapshots_assert_same_run(&steady, &reloaded);
    json_t *json = run_json_encode(&steady.rules, &steady.run);
    assert_int_equal(json_array_size(json_object_get(json_object_get(json, "deep"), "ledger")),
                     LEDGER_DEPTHS);
    json_decref(json);
}

/* One of each kind of thing, all within a few steps of the hero and of the hall's door. */
static void busy_scene(struct scene *scene)
{
    DEEP_SCENE(scene, "#########", "#_......#", "#..@>m.z#", "#.....s.#", "#########");
    static const struct point cells[] = {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {2, 2},
                                         {1, 3}, {2, 3}, {3, 3}, {4, 3}};
    for (int kind = 0; kind < COUNT_OF(cells); kind++) {
        struct feature *feature =
            scene_feature(scene, (enum feature_kind)kind, kind == FEATURE_CHEST, cells[kind]);
        feature->item = feature_is_solid(feature->kind) ? scene_item(scene, "axe", 3) : NO_ITEM;
    }
    scene_adventurer(scene, TEMPER_TIMID, (struct point){6, 1});
    scene->run.floor.hall.event = HALL_BOSS;
    scene->run.hero.blessings[0] = scene->run.trade.bought[0][1] = 1;
    pouch_add(&scene->run.hero.pouch, scene_item(scene, "key", 2));
    pouch_add(&scene->run.hero.pouch, scene_item(scene, "bloodmoss", 9));
    scene_give(scene, "bread", 4);
    scene_toughen(scene);
}

static void boss_scene(struct scene *scene)
{
    busy_scene(scene);
    scene->rules.deep.hall.finale_boss = rules_find_monster(&scene->rules, "bone_king");
    assert_true(scene_play(scene, "d."));
    assert_true(scene->sight.danger_turns > 0);
}

static void town_scene(struct scene *scene)
{
    busy_scene(scene);
    assert_true(scene_visit(scene, FEATURE_SAFE_PLACE) && scene_choose(scene, CHOICE_TELEPORT));
}

TEST(a_damaged_deep_snapshot_is_refused_with_place_and_cause)
{
    static const char *const cases[][3] = {
        {"deep/systems", "[]", "deep.systems: expected a list"},
        {"deep/ledger", "[]", "deep.ledger: expected a list"},
        {"deep/pouch/1/item", "\"key\"", "deep.pouch[1]: expected a key or a resource"},
        {"deep/pouch/0/item", "\"axe\"", "deep.pouch[0]: expected a key or a resource"},
        {"deep/blessings/luck", "1", "deep.blessings.luck: unknown key"},
        {"deep/trade/city", "\"emberford\"", "deep.trade.city: expected a way back"},
        {"floor/features/1/x", "1", "floor.features[1]: expected a cell to itself"},
        {"floor/features/3/amount", "5", "floor.features[3].amount: expected"},
        {"floor/features/4/type", "\"pit\"", "there is no trap \"pit\""},
        {"floor/monsters/0/prey", "2", "floor.monsters[0].prey: expected"},
        {"floor/adventurers/0/name", "\"nobody\"", "there is no adventurer \"nobody\""},
        {"floor/hall/room/w", "99", "floor.hall.room.w: expected"},
        {"floor/hall/marks/0", "\"*\"", "floor.hall.marks[0]: expected a row"},
        {"deep", NULL, "unknown key"},
    };
    struct scene scene;
    boss_scene(&scene);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        snapshots_assert_refused(&scene, cases[i][0], cases[i][1], cases[i][2]);
    }
}

/* Accepted changes are kept, so the snapshot grows ever stranger. Returns how many there were. */
static int play_mutants(struct scene *scene, struct rng *rng)
{
    static const int extremes[] = {-1, 0, 1, 2, 3, 4, 6, 9, 63, AMOUNT_MAX, TOTAL_MAX};
    json_t *json = run_json_encode(&scene->rules, &scene->run);
    struct leaves leaves = {0};
    leaves_collect(json, &leaves);
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        struct mutation mutation = leaves_mutate(&leaves, rng, extremes, COUNT_OF(extremes));
        struct fault fault;
        if (!run_json_decode(&scene->rules, json, &scene->run, &fault)) {
            leaves_undo(mutation);
            continue;
        }
        accepted++;
        scene_look(scene);
        for (int i = 0; i < 40; i++) {
            scene_apply(scene, scene_random_deep_action(scene, rng));
        }
        snapshots_save_and_load(scene);
    }
    json_decref(json);
    return accepted;
}

TEST(no_accepted_deep_snapshot_upsets_the_engine)
{
    static void (*const builders[])(struct scene *) = {busy_scene, boss_scene, town_scene};
    struct rng rng = rng_stream(1, 0);
    for (int i = 0; i < COUNT_OF(builders); i++) {
        struct scene scene;
        builders[i](&scene);
        assert_in_range(play_mutants(&scene, &rng), 80, 380);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_at_random_points_changes_nothing_in_the_deep_modes),
        cmocka_unit_test(a_very_deep_run_saves_only_the_depths_that_it_can_return_to),
        cmocka_unit_test(a_damaged_deep_snapshot_is_refused_with_place_and_cause),
        cmocka_unit_test(no_accepted_deep_snapshot_upsets_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

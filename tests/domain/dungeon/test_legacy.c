#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"
#include "support/scene.h"
#include "support/testing.h"

static const struct action FALLEN = {.kind = ACTION_FALLEN, .name = {"Алиса"}};
static const struct action CHALK = {.kind = ACTION_CHALK, .subject = 2, .name = {"Bob"}};

/* The wounded one lies round a corner. */
static void build(struct scene *scene)
{
    DEEP_SCENE(scene, "######", "#@..##", "###.##", "###..#", "######");
    scene_feature(scene, FEATURE_WOUNDED, 3, (struct point){4, 3})->amount = 10;
    scene_look(scene);
}

TEST(a_fallen_hero_is_known_by_name_only_once_met)
{
    struct scene scene;
    build(&scene);
    assert_true(scene_apply(&scene, FALLEN));
    assert_int_equal(scene.events.count, 0);
    assert_string_equal(scene.sight.fallen.name.text, "");
    assert_false(scene_apply(&scene, FALLEN));

    const struct event *seen = NULL;
    for (const char *key = "ddss"; *key != '\0' && seen == NULL; key++) {
        scene_play(&scene, (char[]){*key, '\0'});
        seen = scene_event(&scene, EVENT_WOUNDED_SEEN);
    }
    assert_non_null(seen);
    assert_string_equal(seen->name.text, "Алиса");
    assert_true(fallen_is(&scene.sight.fallen, 3));
    assert_false(fallen_is(&scene.sight.fallen, 2));
}

TEST(nobody_whom_the_hero_knows_changes_their_name)
{
    struct scene scene;
    build(&scene);
    scene.run.reputation.bonds[3] = BOND_FRIEND;
    assert_false(scene_apply(&scene, FALLEN));

    build(&scene);
    scene_play(&scene, "ddss");
    scene_play(&scene, "wwaa");
    scene_adventurer(&scene, TEMPER_BOLD, (struct point){2, 1});
    assert_false(scene_apply(&scene, FALLEN));
}

TEST(chalk_is_read_when_it_is_noticed_and_when_it_is_trodden_on)
{
    struct scene scene;
    build(&scene);
    assert_true(scene_apply(&scene, CHALK));
    assert_int_equal(scene_event(&scene, EVENT_CHALK_READ)->subject, 2);
    assert_int_equal(scene.sight.turn, 0);
    assert_int_equal(scene_seen(&scene, FEATURE_CHALK)->at.x, 2);
    assert_false(scene_apply(&scene, CHALK));
    scene_play(&scene, "d");
    assert_string_equal(scene_event(&scene, EVENT_CHALK_READ)->name.text, "Bob");
}

TEST(only_the_campaign_and_the_endless_descent_take_them)
{
    static const char *const modes[] = {"campaign", "endless", "daily", "classic"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        struct scene scene;
        scene_start_in(&scene, modes[i], 1, 1);
        assert_int_equal(scene_apply(&scene, CHALK), i < 2);
    }
}

TEST(a_name_or_a_phrase_that_cannot_be_shown_is_refused)
{
    static const uint8_t packed[][6] = {
        {ACTION_FALLEN, 0},         {ACTION_FALLEN, 2, 'A', 0x1b},
        {ACTION_FALLEN, 2, 'A', 0}, {ACTION_FALLEN, 2, 'A', 0xd0},
        {ACTION_FALLEN, 200, 'A'},  {ACTION_CHALK, 99, 1, 'A'},
    };
    for (int i = 0; i < COUNT_OF(packed); i++) {
        struct action action;
        assert_int_equal(action_unpack(packed[i], sizeof packed[i], &action), 0);
    }
    struct scene scene;
    build(&scene);
    scene.rules.deep.chalk_count = CHALK.subject;
    assert_false(scene_apply(&scene, CHALK));
}

TEST(they_keep_the_bytes_that_journals_hold)
{
    uint8_t bytes[ACTION_BYTES_MAX];
    struct action back;
    assert_int_equal(action_pack(CHALK, bytes), 6);
    assert_memory_equal(bytes, "\7\2\3Bob", 6);
    assert_int_equal(action_unpack(bytes, 5, &back), 0);
    assert_int_equal(action_unpack(bytes, 6, &back), 6);
    assert_string_equal(back.name.text, "Bob");

    struct action longest = {.kind = ACTION_CHALK};
    memset(longest.name.text, 'a', NAME_BYTES - 1);
    size_t length = action_pack(longest, bytes);
    assert_int_equal(action_unpack(bytes, length, &back), 3 + NAME_BYTES - 1);
    assert_int_equal(action_pack(FALLEN, bytes), 12);
    assert_memory_equal(bytes, "\6\12Алиса", 12);
}

TEST(a_snapshot_keeps_them)
{
    struct scene scene;
    uint64_t seed = 0;
    do {
        scene_start_in(&scene, "campaign", ++seed, 3);
    } while (!scene_apply(&scene, FALLEN));
    assert_true(scene_apply(&scene, CHALK));
    char *text = run_json_print(&scene.rules, &scene.run);
    struct run back;
    struct fault fault;
    assert_true(run_json_parse(&scene.rules, text, &back, &fault));
    free(text);
    assert_true(fallen_is(&back.floor.fallen, scene.run.floor.fallen.type));
    assert_string_equal(back.floor.fallen.name.text, "Алиса");
    assert_string_equal(back.floor.chalker.text, "Bob");
    assert_int_equal(back.floor.features[floor_find_feature(&back.floor, FEATURE_CHALK)].type, 2);
}

/* Returns how many names were taken. */
static int play(struct scene *scene, uint64_t seed, bool with_legacy)
{
    struct bot bot = {.style = BOT_CAREFUL};
    int taken = 0;
    scene_restart(scene, seed, 1);
    for (int depth = 0; scene->run.outcome == OUTCOME_LIVING && depth < 6;) {
        if (with_legacy && depth != scene->run.depth) {
            taken += scene_apply(scene, FALLEN);
        }
        depth = scene->run.depth;
        assert_true(scene_apply(scene, bot_choose(&scene->rules, &bot, &scene->sight)));
    }
    return taken;
}

TEST(a_game_goes_the_same_whoever_bears_the_names)
{
    struct scene scene;
    int taken = 0;
    scene_start_in(&scene, "campaign", 1, 1);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        char hashes[2][RUN_HASH_SIZE];
        for (int with_legacy = 0; with_legacy < 2; with_legacy++) {
            taken += play(&scene, seed, with_legacy);
            scene.run.floor.fallen = (struct fallen){0};
            run_json_hash(&scene.rules, &scene.run, hashes[with_legacy]);
        }
        assert_string_equal(hashes[0], hashes[1]);
    }
    assert_true(taken >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fallen_hero_is_known_by_name_only_once_met),
        cmocka_unit_test(nobody_whom_the_hero_knows_changes_their_name),
        cmocka_unit_test(chalk_is_read_when_it_is_noticed_and_when_it_is_trodden_on),
        cmocka_unit_test(only_the_campaign_and_the_endless_descent_take_them),
        cmocka_unit_test(a_name_or_a_phrase_that_cannot_be_shown_is_refused),
        cmocka_unit_test(they_keep_the_bytes_that_journals_hold),
        cmocka_unit_test(a_snapshot_keeps_them),
        cmocka_unit_test(a_game_goes_the_same_whoever_bears_the_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

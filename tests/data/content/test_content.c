#include "roguehold/data/content/content.h"

#include "roguehold/bot/bot.h"
#include "roguehold/data/runs/run_json.h"
#include "support/leaves.h"
#include "support/scene.h"
#include "support/testing.h"

static json_t *shipped_bundle(void)
{
    struct fault fault;
    struct content *content = content_load("etc", &fault);
    json_t *bundle = content != NULL ? json_loads(content->text, 0, NULL) : NULL;
    content_free(content);
    assert_non_null(bundle);
    return bundle;
}

static struct content *parse(const json_t *bundle, struct fault *fault)
{
    char *text = json_dumps(bundle, JSON_INDENT(1));
    struct content *content = content_parse(text, fault);
    free(text);
    return content;
}

TEST(stored_content_gives_the_same_rules_and_hash)
{
    struct fault fault;
    struct content *loaded = content_load("etc", &fault);
    json_t *bundle = shipped_bundle();
    struct content *stored = parse(bundle, &fault);
    leaves_set(bundle, "hero.json/speed_cap", "141");
    struct content *edited = parse(bundle, &fault);
    assert_memory_equal(&loaded->rules, &stored->rules, sizeof(struct rules));
    assert_string_equal(loaded->text, stored->text);
    assert_string_equal(loaded->hash, stored->hash);
    assert_string_not_equal(loaded->hash, edited->hash);
    content_free(loaded);
    content_free(stored);
    content_free(edited);
    json_decref(bundle);
}

TEST(bad_content_is_refused_with_file_place_and_cause)
{
    static const char *const cases[][3] = {
        {"monsters.json/monsters/2/stats/max_health", "0",
         "monsters.json: monsters[2].stats.max_health: expected a whole number from 1 to 9999"},
        {"monsters.json/monsters/1/id", "\"Zombie\"",
         "monsters.json: monsters[1].id: \"zombie\" is already the id"},
        {"monsters.json/monsters/0/gait", "\"fly\"", "monsters[0].gait: expected one of"},
        {"monsters.json/monsters/0/colour", "\"mauve\"", "monsters[0].colour: expected one of"},
        {"monsters.json/monsters/0/glyph", "\"zz\"", "monsters[0].glyph: expected one character"},
        {"monsters.json/monsters/1/traits/drian", "1", "traits.drian: unknown key"},
        {"monsters.json/monsters", "[]", "monsters.json: monsters: expected a list of 1 to"},
        {"items.json/items/0/value/limit", "1", "items.json: items[0].value.limit: expected"},
        {"items.json/items/0/kind", "\"elixir\"", "items.json: items[0].stat: missing"},
        {"combat.json/loot/item", "\"pearl\"",
         "combat.json: loot.item: there is no item \"pearl\""},
        {"combat.json/loot/item", "\"bread\"", "loot.item: \"bread\" is not a treasure"},
        {"combat.json/hit_limits/highest", "1", "combat.json: hit_limits.highest: expected"},
        {"floors.json/plans/0/width", "500", "floors.json: plans[0].width: expected"},
        {"floors.json/plans/0/room_height", "9", "floors.json: plans[0].room_height: expected"},
        {"modes.json/modes/0/plan", "\"maze\"", "modes[0].plan: there is no plan \"maze\""},
        {"modes.json/default", "\"easy\"", "modes.json: default: there is no mode \"easy\""},
        {"adaptation.json/struggling_above", "0", "adaptation.json: struggling_above: expected"},
        {"modes.json/modes/1/systems", "[\"hints\"]",
         "modes[1].systems: \"hints\" are about halls"},
        {"modes.json/modes/2/escalation", NULL, "modes[2].escalation: missing"},
        {"modes.json/modes/3/adapts", "true", "a daily mode is the same for all"},
        {"floors.json/plans/1/bands/1/first_floor", "1", "bands[1].first_floor: expected"},
        {"halls.json/finale/boss", "\"ogre\"", "finale.boss: \"ogre\" is not a boss"},
        {"halls.json/blessings/0/stats/luck", "1", "blessings[0].stats.luck: unknown key"},
        {"monsters.json/monsters/10/moves/0/minion", "\"minotaur\"", "a boss cannot be a minion"},
        {"cities.json/cities/0/first_floor", "2", "cities[0].first_floor: expected"},
        {"cities.json/cities/0/wares/0/item", "\"gold\"", "\"gold\" is a treasure"},
        {"cities.json/recipes/0/parts/0/item", "\"axe\"", "\"axe\" is not a resource"},
        {"cities.json/recipes/2/parts/1/item", "\"bloodmoss\"", "is already a part"},
        {"hero.json/stats", NULL, "hero.json: stats: missing"},
        {"hero.json", NULL, "hero.json: the file is missing"},
        {"heroes.json", "{}", "heroes.json: unknown file"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *bundle = shipped_bundle();
        leaves_set(bundle, cases[i][0], cases[i][1]);
        struct fault fault;
        assert_null(parse(bundle, &fault));
        assert_contains(fault.text, cases[i][2]);
        json_decref(bundle);
    }
}

TEST(a_new_monster_from_existing_behaviours_takes_no_c)
{
    json_t *bundle = shipped_bundle();
    json_array_append_new(
        json_object_get(json_object_get(bundle, "monsters.json"), "monsters"),
        json_loads("{\"id\": \"lich\", \"glyph\": \"L\", \"colour\": \"cyan\", \"weight\": 9999,"
                   " \"stats\": {\"max_health\": 90, \"agility\": 30, \"strength\": 1},"
                   " \"speed\": 100, \"hostility\": 999, \"gait\": \"slither\","
                   " \"traits\": {\"drain\": 5, \"rests\": true}}",
                   0, NULL));
    struct fault fault;
    struct content *content = parse(bundle, &fault);
    struct scene scene = {.rules = content->rules};
    run_start(&scene.rules, rules_find_mode(&scene.rules, "classic"), 1, &scene.run);
    for (int turn = 0; turn < 500 && scene_event(&scene, EVENT_DRAINED) == NULL; turn++) {
        assert_true(scene_play(&scene, "."));
    }
    assert_int_equal(scene_event(&scene, EVENT_DRAINED)->amount, 5);
    assert_string_equal(scene.rules.monsters[scene_event(&scene, EVENT_MONSTER_RESTS)->monster].id,
                        "lich");
    content_free(content);
    json_decref(bundle);
}

/* Leaps to a feature or the exit, so that a short game meets them all. */
static void leap(struct scene *scene, struct rng *rng)
{
    const struct floor *floor = &scene->run.floor;
    int feature = rng_below(rng, floor->feature_count + 2);
    struct point aim = feature < floor->feature_count ? floor->features[feature].at : floor->exit;
    if (!scene->sight.in_hall && scene->sight.city == RULES_NONE) {
        floor_find_free_cell(floor, aim, aim, &scene->run.hero.at);
        scene_look(scene);
    }
}

/* The sanitizers watch the play; whatever it comes to must also save and load. */
static void play_briefly(const struct rules *rules, int depth, struct rng *rng)
{
    struct scene scene = {.rules = *rules, .run.mode = rng_below(rng, rules->mode_count)};
    struct bot bot = {.style = BOT_CAREFUL};
    scene_restart(&scene, rng_next(rng), depth);
    for (int i = 0; i < 200 && scene.run.outcome == OUTCOME_LIVING; i++) {
        if (i < 60) {
            assert_true(scene_apply(&scene, bot_choose(rules, &bot, &scene.sight)));
        } else if (i % 6 == 0) {
            leap(&scene, rng);
        } else {
            scene_apply(&scene, scene_random_deep_action(&scene, rng));
        }
    }
    char *text = run_json_print(rules, &scene.run);
    struct fault fault;
    if (!run_json_parse(rules, text, &scene.run, &fault)) {
        fail_msg("%s", fault.text);
    }
    free(text);
}

TEST(no_accepted_content_upsets_the_engine)
{
    static const int extremes[] = {-9999, -100, 0, 1, 3, 9, 100, 400, 1000, 9999, TOTAL_MAX};
    json_t *bundle = shipped_bundle();
    struct leaves leaves = {0};
    leaves_collect(bundle, &leaves);
    struct rng rng = rng_stream(1, 0);
    int accepted = 0;
    /* Accepted changes are kept, so the content grows ever stranger. */
    for (int round = 0; round < 1000; round++) {
        struct mutation mutation = leaves_mutate(&leaves, &rng, extremes, COUNT_OF(extremes));
        struct fault fault;
        struct content *content = parse(bundle, &fault);
        if (content == NULL) {
            leaves_undo(mutation);
        } else if (++accepted % 2 == 0) {
            play_briefly(&content->rules, accepted % 8 != 0 ? 1 + round % 21 : DEPTH_MAX, &rng);
        }
        content_free(content);
    }
    assert_in_range(accepted, 200, 900);
    json_decref(bundle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_content_gives_the_same_rules_and_hash),
        cmocka_unit_test(bad_content_is_refused_with_file_place_and_cause),
        cmocka_unit_test(a_new_monster_from_existing_behaviours_takes_no_c),
        cmocka_unit_test(no_accepted_content_upsets_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

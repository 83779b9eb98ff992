#include <stdio.h>
#include <stdlib.h>

#include "roguehold/base/buffer.h"
#include "roguehold/bot/bot.h"
#include "roguehold/domain/dungeon/ids.h"
#include "roguehold/view/protocol/reply.h"
#include "support/scene.h"
#include "support/testing.h"

struct told {
    char text[32 * 1024];
};

static struct told told_of(struct scene *scene)
{
    scene_look(scene);
    struct told told = {""};
    json_t *state = reply_state(&scene->rules, &scene->sight, &scene->events);
    assert_in_range(json_dumpb(state, told.text, sizeof told.text, JSON_COMPACT), 1,
                    sizeof told.text - 1);
    json_decref(state);
    return told;
}

TEST(a_mimic_is_told_exactly_as_the_item_that_it_passes_for)
{
    struct scene scene;
    SCENE(&scene, "#######", "#@..m.#", "#######");
    struct told with_mimic = told_of(&scene);
    assert_contains(with_mimic.text, "\"kind\":\"food\"");
    struct floor_item lure = {.item = scene.sight.items[0].item, .at = scene.sight.items[0].at};
    scene.run.floor.monster_count = 0;
    scene.run.floor.items[0] = lure;
    scene.run.floor.item_count = 1;
    assert_string_equal(with_mimic.text, told_of(&scene).text);
}

TEST(an_invisible_ghost_is_told_exactly_as_no_ghost)
{
    struct scene scene;
    SCENE(&scene, "#######", "#@..g.#", "#######");
    assert_contains(told_of(&scene).text, "\"id\":\"ghost\"");
    scene.run.floor.monsters[0].invisible = true;
    struct told with_ghost = told_of(&scene);
    scene.run.floor.monster_count = 0;
    assert_string_equal(with_ghost.text, told_of(&scene).text);
}

TEST(hidden_things_and_what_a_chest_holds_change_nothing_that_is_told)
{
    struct scene scene;
    DEEP_SCENE(&scene, "#####", "#...#", "#.@.#", "#...#", "#####");
    struct feature *chest = scene_feature(&scene, FEATURE_CHEST, LOCK_SIMPLE, (struct point){1, 2});
    struct told plain = told_of(&scene);
    chest->item = (struct item){0, 77};
    chest->amount = 99;
    struct feature *trap = scene_feature(&scene, FEATURE_TRAP, 0, (struct point){3, 2});
    trap->hidden = true;
    scene_feature(&scene, FEATURE_SECRET_PASSAGE, 0, (struct point){2, 1})->hidden = true;
    assert_string_equal(plain.text, told_of(&scene).text);
    trap->hidden = false;
    assert_contains(told_of(&scene).text, "\"kind\":\"disarm\"");
}

TEST(the_seed_the_dice_and_unseen_rooms_change_nothing_that_is_told)
{
    struct scene scene;
    scene_start_in(&scene, "daily", 12345, 1);
    struct told before = told_of(&scene);
    struct floor *floor = &scene.run.floor;
    scene.run.seed++;
    rng_below(&scene.run.dice, 2);
    floor->hall.event = floor->hall.event == HALL_BOSS ? HALL_REWARD : HALL_BOSS;
    for (struct point at = {0, 0}; at.y < floor->grid.height; at.y++) {
        for (at.x = 0; at.x < floor->grid.width; at.x++) {
            if (grid_visibility(&floor->grid, at) == CELL_UNKNOWN) {
                grid_set(&floor->grid, at, TILE_WALL);
            }
        }
    }
    assert_string_equal(before.text, told_of(&scene).text);
}

static char *read_manual(void)
{
    FILE *file = fopen("docs/bots.md", "r");
    assert_non_null(file);
    char *text = NULL;
    size_t size = 0;
    assert_true(getdelim(&text, &size, '\0', file) > 0);
    fclose(file);
    return text;
}

static void assert_documented(const char *manual, const char *name)
{
    char quoted[2 * RULES_ID_SIZE];
    snprintf(quoted, sizeof quoted, "`%s`", name);
    if (strstr(manual, quoted) == NULL) {
        fail_msg("docs/bots.md does not mention %s", quoted);
    }
}

/* The manual is the promise, so a name in the source cannot change or appear without it. */
TEST(every_name_that_a_bot_can_meet_is_in_the_manual)
{
    static const enum ids tables[] = {IDS_SYSTEM,        IDS_ITEM_KIND,        IDS_FEATURE_KIND,
                                      IDS_LOCK,          IDS_HALL_EVENT,       IDS_HINDRANCE,
                                      IDS_MONSTER_STATE, IDS_ADVENTURER_STATE, IDS_EVENT};
    struct scene scene;
    scene_start(&scene, 1);
    char *manual = read_manual();
    for (int t = 0; t < COUNT_OF(tables); t++) {
        for (int i = 0; ids_name(&scene.rules, tables[t], i) != NULL; i++) {
            assert_documented(manual, ids_name(&scene.rules, tables[t], i));
        }
    }
    for (int i = 0; i < CHOICE_KIND_COUNT; i++) {
        assert_documented(manual, choice_kind_names[i]);
    }
    free(manual);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as a reply */
static void assert_fields_documented(const char *manual, json_t *value)
{
    const char *key;
    size_t index;
    json_t *member;
    json_object_foreach (value, key, member) {
        assert_documented(manual, key);
        if (strcmp(key, "blessings") != 0 && strcmp(key, "statistics") != 0) {
            assert_fields_documented(manual, member);
        }
    }
    json_array_foreach (value, index, member) {
        assert_fields_documented(manual, member);
    }
}

/* The choice as the state lists it, sent back as the manual says. */
static struct action choose_by_line(json_t *state, struct action wanted)
{
    size_t index;
    json_t *choice;
    json_array_foreach (json_object_get(state, "choices"), index, choice) {
        char line[REQUEST_LINE_BYTES];
        int length =
            snprintf(line, sizeof line, "{\"action\":\"choose\",\"kind\":\"%s\",\"subject\":%d}\n",
                     json_string_value(json_object_get(choice, "kind")),
                     (int)json_integer_value(json_object_get(choice, "subject")));
        const uint8_t *cursor = (const uint8_t *)line;
        struct request request;
        assert_true(request_read(&(struct request_reader){0}, &cursor, cursor + length, &request));
        if (request.action.choice == wanted.choice && request.action.subject == wanted.subject) {
            assert_true(json_is_null(json_object_get(choice, "hindrance")));
            return request.action;
        }
    }
    fail_msg("the choice is not listed");
    return wanted;
}

TEST(a_long_game_with_shopping_is_told_in_documented_fields_and_its_choices_can_be_sent)
{
    char *manual = read_manual();
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    scene.run.hero.health = scene.run.hero.stats[STAT_MAX_HEALTH] = 300;
    struct bot bot = {.style = BOT_CAREFUL};
    unsigned chosen = 0;
    bool told[EVENT_KIND_COUNT] = {false};
    while (scene.run.outcome == OUTCOME_LIVING && scene.run.depth < 12) {
        struct action action = bot_choose(&scene.rules, &bot, &scene.sight);
        bool is_news = action.kind == ACTION_CHOOSE;
        for (int i = 0; i < scene.events.count; i++) {
            is_news = is_news || !told[scene.events.list[i].kind];
            told[scene.events.list[i].kind] = true;
        }
        json_t *reply = is_news ? reply_state(&scene.rules, &scene.sight, &scene.events) : NULL;
        assert_fields_documented(manual, reply);
        if (action.kind == ACTION_CHOOSE) {
            action = choose_by_line(reply, action);
            chosen |= 1U << action.choice;
        }
        json_decref(reply);
        assert_true(scene_apply(&scene, action));
    }
    unsigned trip = 1U << CHOICE_TELEPORT | 1U << CHOICE_BUY | 1U << CHOICE_PORTAL;
    assert_int_equal(chosen & trip, trip);
    free(manual);
}

TEST(every_kind_of_event_can_be_told)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    char *manual = read_manual();
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const struct events events = {{{.kind = (enum event_kind)kind, .at = {2, 3}}}, 1};
        json_t *reply = reply_state(&scene.rules, &scene.sight, &events);
        json_t *event = json_array_get(json_object_get(reply, "events"), 0);
        assert_string_equal(json_string_value(json_object_get(event, "kind")),
                            event_forms[kind].name);
        const struct event_form *form = &event_forms[kind];
        int named = form->has_monster + form->has_item + (form->subject != IDS_NONE) +
                    (form->amount != IDS_NONE);
        assert_in_range(json_object_size(event), 3 + named, 4 + named);
        assert_fields_documented(manual, event);
        json_decref(reply);
    }
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mimic_is_told_exactly_as_the_item_that_it_passes_for),
        cmocka_unit_test(an_invisible_ghost_is_told_exactly_as_no_ghost),
        cmocka_unit_test(hidden_things_and_what_a_chest_holds_change_nothing_that_is_told),
        cmocka_unit_test(the_seed_the_dice_and_unseen_rooms_change_nothing_that_is_told),
        cmocka_unit_test(every_name_that_a_bot_can_meet_is_in_the_manual),
        cmocka_unit_test(
            a_long_game_with_shopping_is_told_in_documented_fields_and_its_choices_can_be_sent),
        cmocka_unit_test(every_kind_of_event_can_be_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

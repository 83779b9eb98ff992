#include <stdio.h>

#include "roguehold/view/prose/prose_dungeon.h"
#include "support/scene.h"
#include "support/stage.h"
#include "support/testing.h"

/* Valid until the next call. */
static const char *printed(struct stage *stage, struct prose *prose)
{
    buffer_clear(&stage->text);
    prose_print(prose, &(struct teletype){.unicode = true, .line_end = "\n"}, &stage->text);
    return buffer_string(&stage->text);
}

static struct dungeon_scene view_of(const struct scene *scene)
{
    return (struct dungeon_scene){.rules = &scene->rules, .sight = &scene->sight, .name = "Ada"};
}

static const char *news(struct stage *stage, const struct scene *scene, struct dungeon_told *told)
{
    struct prose prose = {.words = stage->canvas.words, .scope = {14, 5, 12}};
    const struct dungeon_scene view = view_of(scene);
    prose_dungeon_news(&prose, &view, told, false);
    return printed(stage, &prose);
}

static void a_room_is_told_once_and_after_that_only_what_changes(void **state)
{
    struct scene scene;
    struct dungeon_told told = {0};
    SCENE(&scene, "#####      ", "#@..#      ", "#>..+,,,,,,", "#####      ");
    assert_string_equal(news(*state, &scene, &told),
                        "Floor 1\nYou are in a room, 3 paces by 2.\n"
                        "Exits: unexplored east door (1 south, 3 east).\n"
                        "You see the stairs down (1 south).\n");
    scene_play(&scene, "dds");
    assert_string_equal(news(*state, &scene, &told), "");
    scene_play(&scene, "dd");
    assert_string_equal(news(*state, &scene, &told),
                        "You are in a narrow corridor.\n"
                        "Exits: east (unexplored) and west into a room.\n");
    scene_play(&scene, "d");
    assert_string_equal(news(*state, &scene, &told), "");
}

static void the_exit_that_wins_is_the_way_out(void **state)
{
    struct stage *stage = *state;
    struct scene scene;
    struct point at;
    SCENE(&scene, "#####", "#@.>#", "#####");
    scene.sight.floor = scene.rules.modes[scene.sight.mode].last_floor;
    assert_contains(news(stage, &scene, &(struct dungeon_told){0}), "You see the way out (2 east)");
    const struct dungeon_scene view = view_of(&scene);
    struct prose prose = {.words = stage->canvas.words};
    prose_dungeon_exits(&prose, &view);
    assert_contains(printed(stage, &prose), "The way out is 2 east");
    assert_true(prose_dungeon_find(&view, stage->canvas.words, "exit", SIGHTING_ANY, &at));
}

static void a_mimic_is_told_and_found_only_as_what_it_passes_for(void **state)
{
    const struct stage *stage = *state;
    struct scene scene;
    struct point at;
    SCENE(&scene, "#########", "#@.m.z.z#", "#########");
    const struct dungeon_scene view = view_of(&scene);
    const char *text = news(*state, &scene, &(struct dungeon_told){0});
    assert_contains(text, "(2 east).\nA zombie, ");
    assert_null(strstr(text, "mimic"));
    assert_false(prose_dungeon_find(&view, stage->canvas.words, "mimic", SIGHTING_ANY, &at));
    assert_true(prose_dungeon_find(&view, stage->canvas.words, "food", SIGHTING_ANY, &at));
    assert_int_equal(at.x - scene.sight.hero.at.x, 2);
    assert_true(prose_dungeon_find(&view, stage->canvas.words, "the zom 2", SIGHTING_MONSTER, &at));
    assert_int_equal(at.x - scene.sight.hero.at.x, 6);
}

static void a_fallen_hero_is_told_and_found_by_the_players_name(void **state)
{
    const struct stage *stage = *state;
    struct scene scene;
    struct point at;
    DEEP_SCENE(&scene, "#######", "#@....#", "#######");
    const struct adventurer *met = scene_adventurer(&scene, TEMPER_ALOOF, (struct point){4, 1});
    scene.run.floor.fallen = (struct fallen){met->type, {"Zelda"}};
    scene_look(&scene);
    const struct dungeon_scene view = view_of(&scene);
    assert_contains(news(*state, &scene, &(struct dungeon_told){0}), "\nZelda, ");
    assert_true(prose_dungeon_find(&view, stage->canvas.words, "zelda", SIGHTING_ANY, &at));
    assert_true(point_equal(at, met->at));
}

static void tell_all(struct prose *prose, const struct dungeon_scene *view)
{
    prose_dungeon_look(prose, view);
    prose_dungeon_exits(prose, view);
    prose_dungeon_things(prose, view);
    prose_dungeon_map(prose, view, 20);
    prose_hero_sheet(prose, view);
    prose_hero_pack(prose, view);
    for (int i = 0; i < view->sight->feature_count; i++) {
        prose_dungeon_examine(prose, view, view->sight->features[i].at);
    }
}

static void real_floors_are_told_without_a_gap_in_any_language(void **state)
{
    struct stage *stage = *state;
    struct scene scene;
    scene_start_in(&scene, "campaign", 1, 1);
    for (int depth = 1; depth <= 21; depth++) {
        scene_restart(&scene, (uint64_t)depth, depth);
        for (int i = 0; i < scene.run.floor.grid.width * scene.run.floor.grid.height; i++) {
            struct grid *grid = &scene.run.floor.grid;
            grid_flag(grid, rect_cell((struct rect){0, 0, grid->width, grid->height}, i), GRID_SEEN,
                      true);
        }
        scene_look(&scene);
        for (int i = 0; i < stage->languages.count; i++) {
            struct prose prose = {.words = &stage->languages.catalogs[i], .scope = {14, 5, 12}};
            const struct dungeon_scene view = view_of(&scene);
            tell_all(&prose, &view);
            const char *text = printed(stage, &prose);
            assert_contains(text, "@");
            assert_null(strstr(text, "{?}"));
            assert_null(strstr(text, "lines."));
        }
    }
}

static int pick(const struct catalog *words, const char *typed)
{
    static const char *const names[] = {"scrolled map", "agility scroll", "strength scroll",
                                        "крыса",        "ёж-великан",     "strength"};
    struct naming naming = naming_read(words, typed);
    for (int i = 0; i < COUNT_OF(names); i++) {
        naming_offer(&naming, i, names[i]);
    }
    return naming.chosen;
}

static void the_closest_name_wins_and_a_number_picks_among_equals(void **state)
{
    static const struct {
        const char *typed;
        int chosen;
    } cases[] = {{"scroll", 1},  {"SCROLL 2", 2}, {"scroll 3", -1}, {"scr", 0},
                 {"scr str", 2}, {"strength", 5}, {"крысу", 3},     {"еж", 4},
                 {"4", 3},       {"0", -1},       {"", 0},          {"to the map", 0},
                 {"cap", -1},    {"крыльцо", -1}};
    const struct stage *stage = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(pick(stage->canvas.words, cases[i].typed), cases[i].chosen);
    }
}

static void a_command_is_shown_in_the_readers_word_but_a_players_text_is_not(void **state)
{
    struct stage *stage = *state;
    stage_speak(stage, "ru");
    struct prose prose = {.words = stage->canvas.words};
    prose_add(&prose, TONE_PLAIN, prose_command("look x").text);
    prose_say(&prose, TONE_CHAT, "chat.say",
              ARGS(ARG_TEXT("name", "Ada"), ARG_TEXT("text", "`/look`")));
    assert_string_equal(printed(stage, &prose), "«смотреть x»\nAda: `/look`\n");
}

static void a_feed_tells_each_message_once_and_counts_what_it_forgot(void **state)
{
    struct stage *stage = *state;
    struct prose prose = {.words = stage->canvas.words};
    struct feed feed = {0};
    feed_add(&feed, TONE_PLAIN, "miss");
    assert_int_equal(feed_tell(&feed, prose_hear, &prose), 0);
    feed_add(&feed, TONE_PLAIN, "miss");
    feed_add(&feed, TONE_PLAIN, "");
    feed_add(&feed, TONE_PLAIN, "hit");
    assert_int_equal(feed_tell(&feed, prose_hear, &prose) + feed_tell(&feed, prose_hear, &prose),
                     0);
    assert_string_equal(printed(stage, &prose), "miss\nmiss\nhit\n");
    for (int i = 0; i < 1000; i++) {
        char line[16];
        snprintf(line, sizeof line, "%d", i);
        feed_add(&feed, TONE_PLAIN, line);
    }
    int forgotten = feed_tell(&feed, prose_hear, &prose);
    assert_true(forgotten > 0);
    assert_int_equal(strtol(printed(stage, &prose), NULL, 10), forgotten);
    feed_release(&feed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_told_once_and_after_that_only_what_changes),
        cmocka_unit_test(the_exit_that_wins_is_the_way_out),
        cmocka_unit_test(a_mimic_is_told_and_found_only_as_what_it_passes_for),
        cmocka_unit_test(a_fallen_hero_is_told_and_found_by_the_players_name),
        cmocka_unit_test(real_floors_are_told_without_a_gap_in_any_language),
        cmocka_unit_test(the_closest_name_wins_and_a_number_picks_among_equals),
        cmocka_unit_test(a_feed_tells_each_message_once_and_counts_what_it_forgot),
        cmocka_unit_test(a_command_is_shown_in_the_readers_word_but_a_players_text_is_not),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}

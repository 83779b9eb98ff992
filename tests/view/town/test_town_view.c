#include "roguehold/view/town/town_view.h"

#include <stdio.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/rng.h"
#include "roguehold/base/text.h"
#include "roguehold/data/city_file.h"
#include "roguehold/data/inks.h"
#include "roguehold/data/languages.h"
#include "roguehold/domain/city/camera.h"
#include "roguehold/term/screen.h"
#include "support/city_sketch.h"
#include "support/testing.h"

/* The shipped town, theme and words. The first figure is the viewer. */
struct fixture {
    struct city_atlas atlas;
    struct palette palette;
    struct theme theme;
    struct town_theme town_theme;
    struct languages languages;
    struct cell_grid grid;
    struct canvas canvas;
    struct crowd *crowd;
    struct figure figures[200];
    int count;
    struct scene scene;
    struct feed chat;
    struct town_view view;
    struct buffer text;
};

static struct figure *add(struct fixture *f, const char *name, int dx, int dy,
                          enum direction facing)
{
    struct figure *figure = &f->figures[f->count++];
    struct point spawn = f->scene.city->spawn.at;
    *figure = (struct figure){.stance = {{spawn.x + dx, spawn.y + dy}, facing}};
    text_copy(figure->name, sizeof figure->name, name);
    crowd_add(f->crowd, figure);
    return figure;
}

static int set_up(void **state)
{
    struct fixture *f = *state = memory_new(sizeof *f);
    struct fault fault;
    if (!city_file_load_all("etc/cities", &f->atlas, &fault) ||
        !inks_load(&f->palette, "etc/theme", &fault) ||
        !theme_bind(&f->theme, &f->palette, &fault) ||
        !town_theme_bind(&f->town_theme, &f->palette, &fault) ||
        !languages_load(&f->languages, "etc", &fault)) {
        fail_msg("%s", fault.text);
    }
    const struct city *city = f->atlas.cities[f->atlas.start];
    f->canvas = (struct canvas){&f->grid, languages_find(&f->languages, "en"), &f->theme, true};
    f->crowd = crowd_new(city);
    f->scene = (struct scene){.city = city, .crowd = f->crowd, .health = 30, .max_health = 30};
    f->scene.self = add(f, "Self", 0, 0, NORTH);
    f->view = (struct town_view){
        .theme = &f->town_theme, .scene = &f->scene, .chat = &f->chat, .online = 7};
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *f = *state;
    buffer_release(&f->text);
    feed_release(&f->chat);
    crowd_free(f->crowd);
    grid_release(&f->grid);
    languages_release(&f->languages);
    palette_release(&f->palette);
    city_atlas_release(&f->atlas);
    free(f);
    return 0;
}

/* Draws without moving the camera, and returns the screen as text. */
static const char *redraw(struct fixture *f, int width, int height)
{
    canvas_begin(&f->canvas, width, height);
    f->view.chat_scroll = town_view_draw(&f->view, &f->canvas);
    buffer_clear(&f->text);
    for (int i = 0; i < width * height; i++) {
        char bytes[TEXT_CHAR_BYTES];
        if (f->grid.cells[i].glyph != GRID_TAIL) {
            buffer_add(&f->text, bytes, text_encode(f->grid.cells[i].glyph, bytes));
        }
        if (i % width == width - 1) {
            buffer_add_byte(&f->text, '\n');
        }
    }
    return buffer_string(&f->text);
}

static const char *draw(struct fixture *f, int width, int height)
{
    f->scene.window = camera_centre(f->scene.city, town_view_layout(width, height).window,
                                    f->scene.self->stance.at);
    return redraw(f, width, height);
}

/* The column and row where a text first shows. */
static struct point find(const char *screen, const char *text)
{
    assert_contains(screen, text);
    const char *place = strstr(screen, text);
    struct point at = {0, 0};
    while (screen < place) {
        at = text_next(&screen) == '\n' ? (struct point){0, at.y + 1} : point_step(at, EAST);
    }
    return at;
}

static int occurrences(const char *screen, char character)
{
    int count = 0;
    for (; *screen != '\0'; screen++) {
        count += *screen == character;
    }
    return count;
}

TEST(a_newcomer_sees_the_hud_the_keys_and_the_labelled_gate_a_few_steps_ahead)
{
    const char *screen = draw(*state, 80, 24);
    assert_point(find(screen, "HP 30/30"), 1, 0);
    assert_point(find(screen, "64, 64"), 73, 0);
    assert_int_equal(find(screen, "Emberford  7 online").y, 0);
    assert_int_equal(find(screen, "wasd walk").y, 23);
    assert_int_equal(occurrences(screen, '@'), 1);
    assert_int_equal(find(screen, "@").y - find(screen, "▼").y, 5);
    assert_int_equal(find(screen, "▼").y - find(screen, "Dungeon Gate").y, 2);
}

TEST(a_larger_window_shows_more)
{
    assert_null(strstr(draw(*state, 80, 24), "Hall of Fame"));
    assert_contains(draw(*state, 160, 50), "Hall of Fame");
}

TEST(a_terminal_without_unicode_gets_an_ascii_map)
{
    struct fixture *f = *state;
    f->canvas.unicode = false;
    const char *screen = draw(f, 300, 150);
    assert_int_equal(text_length(screen), strlen(screen));
    assert_contains(screen, "@^");
}

TEST(others_show_in_their_colour_with_their_facing_and_their_name_above)
{
    struct fixture *f = *state;
    text_copy(add(f, "Bo", 5, 1, WEST)->colour, FIGURE_COLOUR_BYTES, "red");
    const char *screen = draw(f, 80, 24);
    struct point at = find(screen, "@◂");
    assert_point(find(screen, "@▴"), at.x - 10, at.y - 1);
    assert_point(find(screen, "Bo"), at.x, at.y - 1);
    assert_int_equal(grid_at(&f->grid, at.x, at.y)->fg,
                     palette_find(&f->palette, "player.red")->style.fg);
}

TEST(someone_on_the_viewers_own_cell_is_named_but_does_not_hide_them)
{
    add(*state, "Bo", 0, 0, WEST);
    const char *screen = draw(*state, 80, 24);
    assert_int_equal(find(screen, "Bo").y, find(screen, "@▴").y - 1);
}

TEST(a_name_that_would_cover_someone_goes_below)
{
    add(*state, "Borin", 0, 1, WEST);
    const char *screen = draw(*state, 80, 24);
    assert_int_equal(find(screen, "Borin").y, find(screen, "@▴").y + 2);
}

TEST(in_a_crowd_names_are_whole_and_hide_nobody)
{
    struct fixture *f = *state;
    struct rng rng = rng_stream(3, 0);
    for (int cell = 0; cell < 40 * 17 && f->count < COUNT_OF(f->figures); cell++) {
        if (cell != 8 * 40 + 20 && rng_chance(&rng, 10)) {
            add(f, "<世界>", cell % 40 - 20, cell / 40 - 8, WEST);
        }
    }
    const char *screen = draw(f, 80, 24);
    int whole = 0;
    for (const char *name = screen; (name = strstr(name, "<世界>")) != NULL; name++) {
        whole++;
    }
    assert_true(whole > 10);
    assert_int_equal(occurrences(screen, '<'), whole);
    assert_int_equal(occurrences(screen, '>'), whole);
    assert_null(strstr(screen, "><"));
    assert_int_equal(occurrences(screen, '@'), f->count);
}

TEST(toasts_fold_in_both_languages_and_make_way_for_the_viewer)
{
    struct fixture *f = *state;
    f->scene.toasts[TOAST_ARRIVAL] = (struct scene_toast){"Bo", 3};
    f->scene.toasts[TOAST_DEPARTURE] = (struct scene_toast){"{x}`y`", 1};
    crowd_move(f->crowd, &f->figures[0], (struct stance){{125, 127}, NORTH});
    const char *screen = draw(f, 80, 24);
    assert_contains(screen, "Bo and 2 others arrive");
    assert_contains(screen, "{x}`y` leaves");
    assert_contains(screen, "@▴");
    f->canvas.words = languages_find(&f->languages, "ru");
    assert_contains(draw(f, 80, 24), "Bo и ещё 2 путника входят в город");
}

TEST(the_waiting_hero_has_a_line_that_cannot_pass_for_the_dungeons_hud)
{
    struct fixture *f = *state;
    f->view.hero = &(struct town_hero){"classic", 3, 12, 34, false, 0};
    const char *screen = draw(f, 80, 24);
    assert_int_equal(find(screen, "depth 3").y, find(screen, "12/34").y);
    assert_null(strstr(screen, "Floor "));
    assert_null(strstr(screen, "Turn "));
    f->view.hero = NULL;
}

TEST(the_chat_pane_scrolls_back_as_far_as_its_oldest_line)
{
    struct fixture *f = *state;
    for (int i = 0; i < 10; i++) {
        char line[24];
        snprintf(line, sizeof line, "line %d", i);
        feed_add(&f->chat, TONE_CHAT, line);
    }
    assert_int_equal(find(draw(f, 80, 24), "line 9").y, 22);
    f->view.chat_scroll = 100;
    const char *screen = draw(f, 80, 24);
    assert_int_equal(f->view.chat_scroll, 6);
    assert_contains(screen, "line 0");
    assert_contains(screen, "PgDn newer");
}

TEST(a_step_without_a_pan_costs_under_200_bytes_and_a_still_screen_none)
{
    struct fixture *f = *state;
    struct screen screen = {.profile = {COLOURS_24_BIT, true, true}};
    struct buffer out = {0};
    draw(f, 80, 24);
    screen_render(&screen, &f->grid, &out);
    for (int step = 0; step < 12; step++) {
        enum direction way = step / 3;
        struct stance stance = {point_step(f->scene.self->stance.at, way), way};
        crowd_move(f->crowd, &f->figures[0], stance);
        buffer_clear(&out);
        redraw(f, 80, 24);
        screen_render(&screen, &f->grid, &out);
        assert_in_range(out.length, 1, 199);
    }
    buffer_clear(&out);
    redraw(f, 80, 24);
    screen_render(&screen, &f->grid, &out);
    assert_int_equal(out.length, 0);
    buffer_release(&out);
    screen_release(&screen);
}

static void assert_named(const struct catalog *words, const char *group, const char *id)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s", group, id);
    assert_non_null(map_get(&words->messages, key, strlen(key)));
}

TEST(every_city_landmark_and_colour_has_a_name_in_every_language)
{
    struct fixture *f = *state;
    for (int language = 0; language < f->languages.count; language++) {
        const struct catalog *words = &f->languages.catalogs[language];
        for (int i = 0; i < f->atlas.count; i++) {
            const struct city *city = f->atlas.cities[i];
            assert_named(words, "city", city->id);
            for (int k = 0; k < city->landmark_count; k++) {
                assert_named(words, "landmark", city->landmarks[k].id);
            }
        }
        for (int i = 0; i < f->town_theme.colour_count; i++) {
            assert_named(words, "colour", f->town_theme.colours[i].id);
        }
    }
}

TEST(a_player_who_chose_no_colour_gets_one_by_their_name)
{
    const struct town_theme *theme = &((struct fixture *)*state)->town_theme;
    assert_ptr_equal(town_theme_colour(theme, NULL, "Ada"), town_theme_colour(theme, "?", "Ada"));
    assert_ptr_not_equal(town_theme_colour(theme, "", "Ada"), town_theme_colour(theme, "", "Adb"));
}

TEST(a_theme_without_an_ink_for_some_object_is_refused)
{
    struct fixture *f = *state;
    free(map_remove(&f->palette.inks, "town.object.pine", strlen("town.object.pine")));
    struct fault fault;
    assert_false(town_theme_bind(&f->town_theme, &f->palette, &fault));
    assert_contains(fault.text, "town.object.pine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_newcomer_sees_the_hud_the_keys_and_the_labelled_gate_a_few_steps_ahead, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_larger_window_shows_more, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_terminal_without_unicode_gets_an_ascii_map, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            others_show_in_their_colour_with_their_facing_and_their_name_above, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            someone_on_the_viewers_own_cell_is_named_but_does_not_hide_them, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_name_that_would_cover_someone_goes_below, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(in_a_crowd_names_are_whole_and_hide_nobody, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(toasts_fold_in_both_languages_and_make_way_for_the_viewer,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_waiting_hero_has_a_line_that_cannot_pass_for_the_dungeons_hud, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_chat_pane_scrolls_back_as_far_as_its_oldest_line,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_step_without_a_pan_costs_under_200_bytes_and_a_still_screen_none, set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_city_landmark_and_colour_has_a_name_in_every_language,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_player_who_chose_no_colour_gets_one_by_their_name, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_theme_without_an_ink_for_some_object_is_refused, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

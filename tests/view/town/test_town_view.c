/* The town screen from above, and what both views have around the map. */
#include <stdio.h>

#include "roguehold/base/rng.h"
#include "roguehold/base/text.h"
#include "support/city_sketch.h"
#include "support/testing.h"
#include "support/townscape.h"

static const char *draw(struct townscape *town, int width, int height)
{
    townscape_draw(town, width, height);
    return stage_text(town->stage);
}

static struct point find(struct townscape *town, const char *text)
{
    return stage_find(town->stage, text);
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
    assert_int_equal(occurrences(draw(*state, 80, 24), '@'), 1);
    assert_point(find(*state, "HP 30/30"), 1, 0);
    assert_point(find(*state, "64, 64"), 73, 0);
    assert_int_equal(find(*state, "Emberford  7 online").y, 0);
    assert_int_equal(find(*state, "wasd walk").y, 23);
    assert_int_equal(find(*state, "@").y - find(*state, "▼").y, 5);
    assert_in_range(find(*state, "▼").y - find(*state, "Dungeon Gate").y, 1, 2);
}

TEST(a_larger_window_shows_more)
{
    assert_null(strstr(draw(*state, 80, 24), "Hall of Fame"));
    assert_contains(draw(*state, 160, 50), "Hall of Fame");
}

TEST(a_terminal_without_unicode_gets_an_ascii_map)
{
    struct townscape *town = *state;
    townscape_use(town, VIEWPOINT_TOP, COLOURS_16, false);
    const char *screen = draw(town, 300, 150);
    assert_int_equal(text_length(screen), strlen(screen));
    assert_contains(screen, "@^");
}

TEST(others_show_in_their_colour_with_their_facing_and_their_name_above)
{
    struct townscape *town = *state;
    text_copy(townscape_add(town, "Bo", 5, 1, WEST)->colour, FIGURE_COLOUR_BYTES, "red");
    draw(town, 80, 24);
    struct point at = find(*state, "@◂");
    assert_point(find(*state, "@▴"), at.x - 10, at.y - 1);
    assert_point(find(*state, "Bo"), at.x, at.y - 1);
    assert_int_equal(grid_at(&town->stage->grid, at.x, at.y)->fg,
                     palette_find(&town->stage->palette, "player.red")->style.fg);
}

TEST(snow_is_shaded_under_whoever_stands_on_it)
{
    struct townscape *town = *state;
    townscape_visit_plain(town, 8);
    townscape_tile(town, 5, 1)->ground = GROUND_SNOW;
    townscape_resurvey(town);
    townscape_add(town, "Bo", 5, 1, WEST);
    draw(town, 80, 24);
    struct point at = find(town, "@◂");
    const struct cell *cell = grid_at(&town->stage->grid, at.x, at.y);
    assert_in_range(colour_brightness(cell->bg), 1, colour_brightness(cell->fg) / 2);
}

TEST(someone_on_the_viewers_own_cell_is_named_but_does_not_hide_them)
{
    townscape_add(*state, "Bo", 0, 0, WEST);
    draw(*state, 80, 24);
    assert_int_equal(find(*state, "Bo").y, find(*state, "@▴").y - 1);
}

TEST(a_name_that_would_cover_someone_goes_below)
{
    townscape_add(*state, "Borin", 0, 1, WEST);
    draw(*state, 80, 24);
    assert_int_equal(find(*state, "Borin").y, find(*state, "@▴").y + 2);
}

TEST(in_a_crowd_names_are_whole_and_hide_nobody)
{
    struct townscape *town = *state;
    struct rng rng = rng_stream(3, 0);
    for (int cell = 0; cell < 40 * 17 && town->count < COUNT_OF(town->figures); cell++) {
        if (cell != 8 * 40 + 20 && cell % 40 < 32 && rng_chance(&rng, 10)) {
            townscape_add(town, "<世界>", cell % 40 - 20, cell / 40 - 8, WEST);
        }
    }
    const char *screen = draw(town, 80, 24);
    int whole = 0;
    for (const char *name = screen; (name = strstr(name, "<世界>")) != NULL; name++) {
        whole++;
    }
    assert_true(whole > 8);
    assert_int_equal(occurrences(screen, '<'), whole);
    assert_int_equal(occurrences(screen, '>'), whole);
    assert_null(strstr(screen, "><"));
    assert_int_equal(occurrences(screen, '@'), town->count);
}

TEST(toasts_fold_in_both_languages_and_make_way_for_the_viewer)
{
    struct townscape *town = *state;
    town->scene.toasts[TOAST_ARRIVAL] = (struct scene_toast){"Bo", 3};
    town->scene.toasts[TOAST_DEPARTURE] = (struct scene_toast){"{x}`y`", 1};
    townscape_place(town, (struct point){2, 127});
    const char *screen = draw(town, 80, 24);
    assert_contains(screen, "Bo and 2 others arrive");
    assert_contains(screen, "{x}`y` leaves");
    assert_contains(screen, "@▴");
    town->stage->canvas.words = languages_find(&town->stage->languages, "ru");
    assert_contains(draw(town, 80, 24), "Bo и ещё 2 путника входят в город");
}

TEST(the_waiting_hero_has_a_line_that_cannot_pass_for_the_dungeons_hud)
{
    struct townscape *town = *state;
    town->view.hero = &(struct town_hero){"classic", 3, 12, 34, false, 0};
    const char *screen = draw(town, 80, 24);
    assert_int_equal(find(*state, "depth 3").y, find(*state, "12/34").y);
    assert_null(strstr(screen, "Floor "));
    assert_null(strstr(screen, "Turn "));
    town->view.hero = NULL;
}

TEST(the_chat_pane_scrolls_back_as_far_as_its_oldest_line)
{
    struct townscape *town = *state;
    for (int i = 0; i < 10; i++) {
        char line[24];
        snprintf(line, sizeof line, "line %d", i);
        feed_add(&town->chat, TONE_CHAT, line);
    }
    draw(town, 80, 24);
    assert_int_equal(find(town, "line 9").y, 22);
    town->view.chat_scroll = 100;
    const char *screen = draw(town, 80, 24);
    assert_int_equal(town->outcome.chat_scroll, 6);
    assert_contains(screen, "line 0");
    assert_contains(screen, "PgDn newer");
}

TEST(a_step_without_a_pan_costs_under_300_bytes_and_a_still_screen_none)
{
    struct townscape *town = *state;
    draw(town, 80, 24);
    townscape_send(town);
    for (int step = 0; step < 12; step++) {
        town->scene.now_ms += 100;
        townscape_step(town, &town->figures[0], step / 3);
        draw(town, 80, 24);
        assert_in_range(townscape_send(town), 1, 299);
    }
    town->scene.now_ms += 1000;
    draw(town, 80, 24);
    townscape_send(town);
    assert_true(town->outcome.next_ms == TOWN_STILL);
    town->scene.now_ms += 1000;
    draw(town, 80, 24);
    assert_int_equal(townscape_send(town), 0);
}

TEST(the_hud_shows_the_round_trip_or_that_the_link_lags)
{
    struct townscape *town = *state;
    town->view.gauges.round_trip_ms = 42;
    draw(town, 80, 24);
    assert_int_equal(find(town, "42 ms").y, 0);
    town->view.gauges.is_lagging = true;
    assert_null(strstr(draw(town, 80, 24), "42 ms"));
    assert_int_equal(find(town, "lagging").y, 0);
}

TEST(the_debug_overlay_shows_frames_bytes_and_tick_time_when_asked)
{
    struct townscape *town = *state;
    town->view.gauges =
        (struct gauges){.frames_per_second = 12, .bytes_per_frame = 345, .tick_us = 67};
    assert_null(strstr(draw(town, 80, 24), "frames/s"));
    town->view.is_debugging = true;
    assert_contains(draw(town, 80, 24), "12 frames/s  345 bytes/frame  tick 67 us");
}

TEST(every_city_fits_80_by_24_in_both_views_and_both_languages)
{
    struct townscape *town = *state;
    town->view.online = 10000;
    town->view.gauges.round_trip_ms = 299;
    town->view.is_debugging = true;
    for (int i = 0; i < 4 * town->atlas.count; i++) {
        townscape_visit(town, town->atlas.cities[i / 4]->id);
        townscape_settle(town);
        town->scene.district = town->scene.districts = 17;
        town->view.gauges.is_lagging = i % 3 == 0;
        townscape_use(town, i % 2, COLOURS_256, true);
        stage_speak(town->stage, i / 2 % 2 ? "ru" : "en");
        assert_contains(draw(town, 80, 24), " 17  ");
        stage_assert_tidy(town->stage);
    }
}

static void assert_named(const struct catalog *words, const char *group, const char *id)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "%s.%s", group, id);
    assert_non_null(map_get(&words->messages, key, strlen(key)));
}

TEST(every_city_landmark_and_colour_has_a_name_in_every_language)
{
    struct townscape *town = *state;
    for (int language = 0; language < town->stage->languages.count; language++) {
        const struct catalog *words = &town->stage->languages.catalogs[language];
        for (int i = 0; i < town->atlas.count; i++) {
            const struct city *city = town->atlas.cities[i];
            assert_named(words, "city", city->id);
            for (int k = 0; k < city->landmark_count; k++) {
                assert_named(words, "landmark", city->landmarks[k].id);
            }
        }
        for (int i = 0; i < town->theme.colour_count; i++) {
            assert_named(words, "colour", town->theme.colours[i].id);
        }
    }
}

TEST(a_player_who_chose_no_colour_gets_one_by_their_name)
{
    const struct town_theme *theme = &((struct townscape *)*state)->theme;
    assert_ptr_equal(town_theme_colour(theme, NULL, "Ada"), town_theme_colour(theme, "?", "Ada"));
    assert_ptr_not_equal(town_theme_colour(theme, "", "Ada"), town_theme_colour(theme, "", "Adb"));
}

TEST(a_theme_without_an_ink_for_some_object_is_refused)
{
    struct townscape *town = *state;
    free(map_remove(&town->stage->palette.inks, "town.object.pine", strlen("town.object.pine")));
    struct fault fault;
    assert_false(town_theme_bind(&town->theme, &town->stage->palette, &fault));
    assert_contains(fault.text, "town.object.pine");
}

TEST(a_scrolled_back_chat_pane_stays_put_while_lines_arrive_and_old_ones_are_forgotten)
{
    struct townscape *town = *state;
    char line[128];
    for (int i = 0; i < 500; i++) {
        snprintf(line, sizeof line, "line %d.", i);
        feed_add(&town->chat, TONE_CHAT, line);
    }
    draw(town, 80, 24);
    town->view.chat_scroll = 10;
    for (int i = 0; i < 6; i++) {
        draw(town, 80, 24);
        assert_int_equal(find(town, "line 489.").y, 22);
        town->view.chat_scroll = town->outcome.chat_scroll;
        snprintf(line, sizeof line, "a line so long that it wraps %060d", i / 2);
        feed_add(&town->chat, TONE_CHAT, line);
    }
}

TEST(a_toolbar_takes_its_rows_from_the_map_and_not_from_the_chat)
{
    struct townscape *town = *state;
    town->view.bar_rows = 2;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        townscape_use(town, view, COLOURS_256, true);
        for (const char *line = "1st\0"
                                "2nd\0"
                                "3rd\0"
                                "4th\0";
             *line != '\0'; line += 4) {
            feed_add(&town->chat, TONE_CHAT, line);
        }
        draw(town, 80, 24);
        assert_int_equal(find(town, "1st").y, 17);
        assert_int_equal(find(town, "4th").y, 20);
    }
}

TEST(eighty_columns_hold_the_satchels_key_and_those_of_the_place)
{
    struct townscape *town = *state;
    for (int i = 0; i < 4 * VIEWPOINT_COUNT; i++) {
        bool is_russian = i % 2 == 1;
        stage_speak(town->stage, is_russian ? "ru" : "en");
        townscape_use(town, i / 4, COLOURS_256, true);
        townscape_tile(town, 0, 0)->is_town = i % 4 < 2;
        const char *screen = draw(town, 80, 24);
        assert_contains(screen, is_russian ? "i сумка" : "i satchel");
        assert_contains(screen, i % 4 < 2 ? "  Enter " : "  f ");
        assert_contains(screen, i % 4 < 2 ? "  v " : "  b ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWNSCAPE_TEST(a_newcomer_sees_the_hud_the_keys_and_the_labelled_gate_a_few_steps_ahead),
        TOWNSCAPE_TEST(a_larger_window_shows_more),
        TOWNSCAPE_TEST(a_terminal_without_unicode_gets_an_ascii_map),
        TOWNSCAPE_TEST(others_show_in_their_colour_with_their_facing_and_their_name_above),
        TOWNSCAPE_TEST(snow_is_shaded_under_whoever_stands_on_it),
        TOWNSCAPE_TEST(someone_on_the_viewers_own_cell_is_named_but_does_not_hide_them),
        TOWNSCAPE_TEST(a_name_that_would_cover_someone_goes_below),
        TOWNSCAPE_TEST(in_a_crowd_names_are_whole_and_hide_nobody),
        TOWNSCAPE_TEST(toasts_fold_in_both_languages_and_make_way_for_the_viewer),
        TOWNSCAPE_TEST(the_waiting_hero_has_a_line_that_cannot_pass_for_the_dungeons_hud),
        TOWNSCAPE_TEST(the_chat_pane_scrolls_back_as_far_as_its_oldest_line),
        TOWNSCAPE_TEST(a_step_without_a_pan_costs_under_300_bytes_and_a_still_screen_none),
        TOWNSCAPE_TEST(the_hud_shows_the_round_trip_or_that_the_link_lags),
        TOWNSCAPE_TEST(the_debug_overlay_shows_frames_bytes_and_tick_time_when_asked),
        TOWNSCAPE_TEST(every_city_fits_80_by_24_in_both_views_and_both_languages),
        TOWNSCAPE_TEST(every_city_landmark_and_colour_has_a_name_in_every_language),
        TOWNSCAPE_TEST(a_player_who_chose_no_colour_gets_one_by_their_name),
        TOWNSCAPE_TEST(a_theme_without_an_ink_for_some_object_is_refused),
        TOWNSCAPE_TEST(
            a_scrolled_back_chat_pane_stays_put_while_lines_arrive_and_old_ones_are_forgotten),
        TOWNSCAPE_TEST(a_toolbar_takes_its_rows_from_the_map_and_not_from_the_chat),
        TOWNSCAPE_TEST(eighty_columns_hold_the_satchels_key_and_those_of_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What both views show of the land, and on it. Each test runs once from above and once isometric.
 */
#include "roguehold/base/rng.h"
#include "support/testing.h"
#include "support/townscape.h"

enum {
    WIDTH = 100,
    HEIGHT = 36,
    LEVEL = 6,
};

static void begin(struct townscape *town, enum viewpoint view)
{
    townscape_visit_plain(town, LEVEL);
    townscape_use(town, view, COLOURS_24_BIT, true);
}

static void raise_to(struct townscape *town, struct rect offsets, int height)
{
    for (int i = 0; i < offsets.w * offsets.h; i++) {
        townscape_tile(town, offsets.x + i % offsets.w, offsets.y + i / offsets.w)->height =
            (uint8_t)height;
    }
    townscape_resurvey(town);
}

/* The middle one of the screen's cells in which that cell of the map shows. */
static struct point spot_of(struct townscape *town, int dx, int dy)
{
    townscape_draw(town, WIDTH, HEIGHT);
    struct rect found = {0};
    for (int i = 0; i < WIDTH * (HEIGHT - 12); i++) {
        struct point cell;
        if (town_view_pick(&town->view, (struct point){i % WIDTH, i / WIDTH}, &cell) &&
            point_equal(cell, townscape_cell(town, dx, dy))) {
            found = rect_union(found, (struct rect){i % WIDTH, i / WIDTH, 1, 1});
        }
    }
    assert_true(found.w > 0);
    return (struct point){found.x + found.w / 2, found.y + (found.h - 1) / 2};
}

static uint32_t colour_at(struct townscape *town, struct point spot)
{
    townscape_draw(town, WIDTH, HEIGHT);
    return grid_at(&town->stage->grid, spot.x, spot.y)->bg;
}

static int brightness_of(struct townscape *town, int dx, int dy)
{
    return colour_brightness(colour_at(town, spot_of(town, dx, dy)));
}

/* Between waves. */
static int calm_brightness_of(struct townscape *town, int dx, int dy)
{
    struct point spot = spot_of(town, dx, dy);
    int least = 255;
    for (int i = 0; i < 6; i++) {
        town->view.touched_ms = town->scene.now_ms += town->config.view.water_ms;
        least = int_min(least, colour_brightness(colour_at(town, spot)));
    }
    return least;
}

/* How many cells of the next frame differ from the last. */
static int changes(struct townscape *town)
{
    struct cell before[WIDTH * HEIGHT];
    memcpy(before, town->stage->grid.cells, sizeof before);
    townscape_draw(town, WIDTH, HEIGHT);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += memcmp(&before[i], &town->stage->grid.cells[i], sizeof before[i]) != 0;
    }
    return count;
}

TEST(higher_land_is_brighter_and_casts_a_shadow_to_the_east)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        int top = brightness_of(town, -5, -3);
        int foot = brightness_of(town, -3, -3);
        raise_to(town, (struct rect){-6, -4, 3, 3}, LEVEL + 2);
        assert_true(brightness_of(town, -5, -3) > top);
        assert_true(brightness_of(town, -3, -3) < foot - 5);
    }
}

TEST(mist_lies_on_the_lowest_land_of_the_wilds)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        uint32_t clear = colour_at(town, spot_of(town, 4, -3));
        town->city->relief.lowest = LEVEL;
        townscape_resurvey(town);
        assert_true(colour_blue(colour_at(town, spot_of(town, 4, -3))) > colour_blue(clear) + 20);
    }
}

TEST(deeper_water_is_darker)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        for (int i = 0; i < 7 * 7; i++) {
            townscape_tile(town, -9 + i % 7, -6 + i / 7)->ground = GROUND_WATER;
        }
        townscape_resurvey(town);
        assert_true(townscape_tile(town, -6, -3)->depth > townscape_tile(town, -6, -6)->depth);
        assert_true(calm_brightness_of(town, -6, -3) < calm_brightness_of(town, -6, -6));
    }
}

TEST(a_change_of_the_map_looks_the_same_as_if_it_had_always_been_so)
{
    struct townscape *town = *state;
    struct rng rng = rng_stream(4, 0);
    for (int round = 0; round < 24; round++) {
        townscape_use(town, round / 12, COLOURS_256, true);
        townscape_draw(town, WIDTH, HEIGHT);
        int dx = rng_between(&rng, -20, 20);
        struct city_tile *tile = townscape_tile(town, dx, rng_between(&rng, -9, 9));
        tile->height = (uint8_t)rng_below(&rng, CITY_HEIGHT_MOST);
        townscape_resurvey(town);
        townscape_draw(town, WIDTH, HEIGHT);
        town_studio_free(town->view.studio);
        town->view.studio = town_studio_new(&town->theme, &town->config.view);
        assert_int_equal(changes(town), 0);
    }
}

TEST(a_cliff_shows_from_above_without_colour)
{
    struct townscape *town = *state;
    begin(town, VIEWPOINT_TOP);
    townscape_use(town, VIEWPOINT_TOP, COLOURS_16, false);
    raise_to(town, (struct rect){2, 0, 3, 3}, LEVEL + CITY_CLIFF);
    townscape_draw(town, WIDTH, HEIGHT);
    assert_contains(stage_text(town->stage), "XXXXXX");
}

TEST(the_tile_under_the_mouse_is_highlighted_and_no_other)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        struct point spot = spot_of(town, 3, -2);
        int plain = colour_brightness(colour_at(town, spot));
        town->eye.has_pointer = true;
        town->eye.pointer = spot;
        assert_in_range(changes(town), 2, 14);
        assert_true(colour_brightness(colour_at(town, spot)) > plain + 20);
    }
}

TEST(a_preview_is_green_where_it_may_be_built_and_red_where_not)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        struct point inside = spot_of(town, 3, -2);
        struct point outside = spot_of(town, 6, -2);
        uint32_t plain = colour_at(town, inside);
        uint32_t other = colour_at(town, outside);
        struct point corner = townscape_cell(town, 2, -3);
        town->scene.preview =
            (struct scene_preview){true, false, corner, {corner.x, corner.y, 3, 3}, false};
        assert_true(colour_green(colour_at(town, inside)) > colour_green(plain) + 20);
        town->scene.preview.is_refused = true;
        uint32_t refused = colour_at(town, inside);
        assert_true(2 * colour_red(refused) > 3 * colour_green(refused));
        assert_int_equal(colour_at(town, outside), other);
    }
}

TEST(steps_blows_and_pick_ups_give_off_particles_that_soon_go)
{
    struct townscape *town = *state;
    for (int i = 0; i < VIEWPOINT_COUNT * 3; i++) {
        begin(town, i / 3);
        townscape_draw(town, WIDTH, HEIGHT);
        effects_post(&town->effects, (struct city_effect){i % 3, townscape_cell(town, 2, 0), 1,
                                                          town->scene.now_ms});
        int shown = changes(town);
        assert_true(shown > 0);
        assert_true(town->outcome.next_ms <= town->scene.now_ms + town->config.view.spark_ms);
        town->scene.now_ms += town->config.view.spark_ms;
        assert_int_equal(changes(town), shown);
        assert_true(town->outcome.next_ms == TOWN_STILL);
    }
}

TEST(low_animation_raises_no_dust_and_none_gives_off_nothing)
{
    struct townscape *town = *state;
    for (int i = 0; i < VIEWPOINT_COUNT * 2; i++) {
        begin(town, i / 2);
        town->view.preferences.animation = i % 2 ? ANIMATION_LOW : ANIMATION_OFF;
        townscape_draw(town, WIDTH, HEIGHT);
        struct city_effect effect = {EFFECT_STEP, townscape_cell(town, 2, 0), 1,
                                     town->scene.now_ms};
        effects_post(&town->effects, effect);
        assert_int_equal(changes(town), 0);
        effect.kind = EFFECT_BLOW;
        effects_post(&town->effects, effect);
        assert_int_equal(changes(town) > 0, i % 2);
    }
}

/* Puts the viewer two steps from the first being of that kind. */
static struct being *visit_being(struct townscape *town, enum viewpoint view, enum being_kind kind)
{
    townscape_visit(town, "emberford");
    townscape_settle(town);
    townscape_use(town, view, COLOURS_24_BIT, true);
    for (int i = 20 * town->city->width; i < town->city->width * town->city->height; i++) {
        struct point at = {i % town->city->width, i / town->city->width};
        const struct being *being = life_at(town->life, at);
        if (being != NULL && being->kind == kind && at.x > 20 && at.x < 100) {
            townscape_place(town, (struct point){at.x + 2, at.y});
            townscape_draw(town, WIDTH, HEIGHT);
            return (struct being *)being;
        }
    }
    fail_msg("no being of the kind %d", kind);
    return NULL;
}

TEST(a_beast_has_a_health_bar_that_shrinks)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        struct being *beast = visit_being(town, view, BEING_BEAST);
        beast->health = beast->max_health - 1;
        assert_true(changes(town) > 0);
        beast->health = 1;
        assert_true(changes(town) > 0);
    }
}

TEST(a_townsperson_greets_and_a_node_is_named_when_near)
{
    struct townscape *town = *state;
    const struct catalog *words = town->stage->canvas.words;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        const struct being *being = visit_being(town, view, BEING_PERSON);
        assert_contains(stage_text(town->stage),
                        catalog_say_in(words, "greeting", being->id, NULL).text);
        being = visit_being(town, view, BEING_NODE);
        assert_contains(stage_text(town->stage),
                        catalog_say_in(words, "node", being->id, NULL).text);
    }
}

TEST(an_item_on_the_ground_shows)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        townscape_settle(town);
        struct estate estate = estate_new(town->lore, 30);
        struct visitor visitor = {.figure = &(struct figure){.stance = town->city->spawn},
                                  .estate = &estate};
        life_join(town->life, &visitor);
        estate_add(town->lore, &estate, town->lore->goods[0].id, 1);
        townscape_place(town, townscape_cell(town, -6, 0));
        townscape_draw(town, WIDTH, HEIGHT);
        life_drop(town->life, &visitor, 0, 1, town->scene.now_ms);
        life_part(town->life, &visitor);
        assert_true(changes(town) > 0);
    }
}

TEST(the_minimap_is_at_the_bottom_right_marks_the_viewer_and_can_be_clicked)
{
    struct townscape *town = *state;
    for (int i = 0; i < VIEWPOINT_COUNT * 2; i++) {
        begin(town, i / 2);
        struct point at = i % 2 ? (struct point){30, 90} : (struct point){100, 40};
        townscape_place(town, at);
        townscape_draw(town, WIDTH, HEIGHT);
        int marks = 0;
        for (int k = WIDTH * (HEIGHT / 2 + 2); k < WIDTH * (HEIGHT - 1); k++) {
            const struct cell *cell = &town->stage->grid.cells[k];
            struct point picked;
            if (cell->glyph == U'▀' && (cell->fg == 0xffffff || cell->bg == 0xffffff)) {
                marks++;
                assert_true(k % WIDTH > WIDTH * 2 / 3);
                assert_true(
                    town_view_pick(&town->view, (struct point){k % WIDTH, k / WIDTH}, &picked));
                assert_in_range(point_distance(picked, at), 0, 40);
            }
        }
        assert_int_equal(marks, 1);
    }
}

TEST(few_colours_show_a_hill_by_a_contour_line_round_it)
{
    struct townscape *town = *state;
    for (int i = 0; i < 3; i++) {
        begin(town, VIEWPOINT_TOP);
        townscape_use(town, VIEWPOINT_TOP, i == 0 ? COLOURS_256 : COLOURS_16, i < 2);
        townscape_draw(town, WIDTH, HEIGHT);
        const char *foot = i < 2 ? "▁▁▁▁▁▁" : "______";
        assert_null(strstr(stage_text(town->stage), foot));
        raise_to(town, (struct rect){-6, -4, 3, 3}, LEVEL + 2);
        struct point corner = spot_of(town, -6, -2);
        assert_int_equal(stage_find(town->stage, foot).y, corner.y);
        assert_contains(stage_row(town->stage, corner.y - 1), i < 2 ? "▕" : ")");
    }
}

TEST(in_256_colours_grass_brightens_in_bands_as_it_rises)
{
    struct townscape *town = *state;
    for (int view = 0; view < VIEWPOINT_COUNT; view++) {
        begin(town, view);
        townscape_use(town, view, COLOURS_256, true);
        int bands = 0;
        for (int height = LEVEL, was = 0; height <= CITY_HEIGHT_MOST; height++) {
            raise_to(town, (struct rect){-9, 1, 5, 5}, height);
            int brightness = brightness_of(town, -7, 3);
            assert_true(brightness >= was);
            bands += brightness > was;
            was = brightness;
        }
        assert_in_range(bands, 3, CITY_HEIGHT_MOST);
    }
}

TEST(a_greeting_goes_once_the_talk_has_begun)
{
    struct townscape *town = *state;
    town->view.is_talking = true;
    const struct being *being = visit_being(town, VIEWPOINT_TOP, BEING_PERSON);
    assert_null(
        strstr(stage_text(town->stage),
               catalog_say_in(town->stage->canvas.words, "greeting", being->id, NULL).text));
}

TEST(the_viewers_dot_on_the_minimap_is_dark_on_snow)
{
    struct townscape *town = *state;
    begin(town, VIEWPOINT_TOP);
    for (int i = 0; i < town->city->width * town->city->height; i++) {
        town->city->tiles[i].ground = GROUND_SNOW;
    }
    townscape_resurvey(town);
    townscape_draw(town, WIDTH, HEIGHT);
    struct rect map = town_view_layout(WIDTH, HEIGHT).map;
    const struct cell *dot = grid_at(&town->stage->grid, WIDTH - 6, map.y + map.h - 3);
    assert_true(colour_brightness(dot->fg) < 60 && colour_brightness(dot->bg) > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWNSCAPE_TEST(higher_land_is_brighter_and_casts_a_shadow_to_the_east),
        TOWNSCAPE_TEST(mist_lies_on_the_lowest_land_of_the_wilds),
        TOWNSCAPE_TEST(deeper_water_is_darker),
        TOWNSCAPE_TEST(a_change_of_the_map_looks_the_same_as_if_it_had_always_been_so),
        TOWNSCAPE_TEST(a_cliff_shows_from_above_without_colour),
        TOWNSCAPE_TEST(the_tile_under_the_mouse_is_highlighted_and_no_other),
        TOWNSCAPE_TEST(a_preview_is_green_where_it_may_be_built_and_red_where_not),
        TOWNSCAPE_TEST(steps_blows_and_pick_ups_give_off_particles_that_soon_go),
        TOWNSCAPE_TEST(low_animation_raises_no_dust_and_none_gives_off_nothing),
        TOWNSCAPE_TEST(a_beast_has_a_health_bar_that_shrinks),
        TOWNSCAPE_TEST(a_townsperson_greets_and_a_node_is_named_when_near),
        TOWNSCAPE_TEST(an_item_on_the_ground_shows),
        TOWNSCAPE_TEST(the_minimap_is_at_the_bottom_right_marks_the_viewer_and_can_be_clicked),
        TOWNSCAPE_TEST(few_colours_show_a_hill_by_a_contour_line_round_it),
        TOWNSCAPE_TEST(in_256_colours_grass_brightens_in_bands_as_it_rises),
        TOWNSCAPE_TEST(a_greeting_goes_once_the_talk_has_begun),
        TOWNSCAPE_TEST(the_viewers_dot_on_the_minimap_is_dark_on_snow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

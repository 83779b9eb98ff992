/* The isometric picture, judged by the cells that a terminal would be sent. */
#include "roguehold/base/rng.h"
#include "roguehold/base/text.h"
#include "support/city_sketch.h"
#include "support/testing.h"
#include "support/townscape.h"

enum {
    WIDTH = 80,
    HEIGHT = 24,
    LEVEL = 4,
};

struct picture {
    struct cell cells[WIDTH * HEIGHT];
};

static struct townscape *begin(void **state)
{
    struct townscape *town = *state;
    townscape_visit_plain(town, LEVEL);
    townscape_use(town, VIEWPOINT_ISO, COLOURS_24_BIT, true);
    text_copy(town->figures[0].colour, FIGURE_COLOUR_BYTES, "purple");
    return town;
}

static struct picture draw(struct townscape *town)
{
    struct picture picture;
    townscape_draw(town, WIDTH, HEIGHT);
    memcpy(picture.cells, town->stage->grid.cells, sizeof picture.cells);
    return picture;
}

static bool is_same(struct picture a, struct picture b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_purple(uint32_t colour)
{
    return colour_blue(colour) > colour_green(colour) + 25 &&
           colour_red(colour) > colour_green(colour) + 8;
}

/* The cells in which the viewer's tunic shows, on a plain where nothing else is purple. */
static struct rect tunic(struct townscape *town)
{
    struct picture picture = draw(town);
    struct rect found = {0};
    for (int i = WIDTH; i < WIDTH * (HEIGHT - 1); i++) {
        if (is_purple(picture.cells[i].fg) || is_purple(picture.cells[i].bg)) {
            found = rect_union(found, (struct rect){i % WIDTH, i / WIDTH, 1, 1});
        }
    }
    return found;
}

static int cells_in(struct townscape *town, const char *ink)
{
    uint32_t colour = palette_find(&town->stage->palette, ink)->style.fg;
    struct picture picture = draw(town);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += picture.cells[i].fg == colour || picture.cells[i].bg == colour;
    }
    return count;
}

static struct rect extent_of(struct townscape *town, struct point cell)
{
    draw(town);
    struct rect found = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        struct point picked;
        if (i % WIDTH < 60 &&
            town_view_pick(&town->view, (struct point){i % WIDTH, i / WIDTH}, &picked) &&
            point_equal(picked, cell)) {
            found = rect_union(found, (struct rect){i % WIDTH, i / WIDTH, 1, 1});
        }
    }
    return found;
}

/* A room of five by five, with its north-west corner there and a door in the south. */
static void build_house(struct townscape *town, int dx, int dy)
{
    for (int i = 0; i < 5 * 5; i++) {
        struct city_tile *tile = townscape_tile(town, dx + i % 5, dy + i / 5);
        bool is_inside = rect_contains((struct rect){1, 1, 3, 3}, (struct point){i % 5, i / 5});
        tile->ground = GROUND_FLOOR;
        tile->object = is_inside ? OBJECT_NONE : i == 22 ? OBJECT_DOOR : OBJECT_WALL;
    }
    townscape_resurvey(town);
}

static uint32_t upper_of(const struct cell *cell)
{
    return cell->glyph == U'▀' ? cell->fg : cell->bg;
}

static int dark_cells(struct townscape *town)
{
    struct picture picture = draw(town);
    int count = 0;
    for (int i = WIDTH; i < WIDTH * (HEIGHT - 1); i++) {
        count += int_min(colour_brightness(upper_of(&picture.cells[i])),
                         colour_brightness(picture.cells[i].bg)) < 45;
    }
    return count;
}

/* A bit for each dark cell in the lowest row of the viewer's figure. */
static uint32_t legs_of(struct townscape *town)
{
    draw(town);
    struct rect body = town->eye.self_place;
    uint32_t bits = 0;
    for (int x = 0; x < body.w; x++) {
        const struct cell *cell = grid_at(&town->stage->grid, body.x + x, body.y + body.h - 1);
        bits = bits << 1 | (colour_brightness(upper_of(cell)) < 45);
    }
    return bits;
}

/* Draws until nothing moves. */
static void let_settle(struct townscape *town)
{
    draw(town);
    for (int frames = 0; town->outcome.next_ms != TOWN_STILL; frames++) {
        assert_true(frames < 50);
        town->scene.now_ms = town->outcome.next_ms;
        draw(town);
    }
}

TEST(the_picture_is_half_blocks_over_the_whole_window)
{
    struct townscape *town = begin(state);
    struct picture picture = draw(town);
    for (int i = WIDTH; i < WIDTH * (HEIGHT - 1); i++) {
        uint32_t glyph = picture.cells[i].glyph;
        assert_true(glyph == ' ' || glyph == U'▀' || glyph == U'▼');
        assert_int_not_equal(picture.cells[i].bg, town->stage->grid.background);
    }
    assert_contains(stage_text(town->stage), "wasd walk w↗ a↖ s↙ d↘");
}

TEST(a_poorer_terminal_stays_top_down)
{
    struct townscape *town = begin(state);
    for (int i = 0; i < 2; i++) {
        townscape_use(town, VIEWPOINT_ISO, i ? COLOURS_16 : COLOURS_256, i);
        draw(town);
        assert_contains(stage_text(town->stage), "@");
    }
}

TEST(news_lays_the_chat_pane_over_the_picture_for_a_while)
{
    struct townscape *town = begin(state);
    struct rect before = tunic(town);
    feed_add(&town->chat, TONE_CHAT, "hello");
    assert_int_equal(tunic(town).y, before.y);
    assert_int_equal(stage_find(town->stage, "hello").y, HEIGHT - 2);
    town->scene.now_ms = town->outcome.next_ms;
    draw(town);
    assert_null(strstr(stage_text(town->stage), "hello"));
    town->view.is_typing = true;
    draw(town);
    assert_contains(stage_text(town->stage), "hello");
}

TEST(tiles_are_twice_as_wide_as_tall_and_zoom_enlarges_them)
{
    struct townscape *town = begin(state);
    for (int zoom = 0, width = 8; zoom <= 2; zoom += 2, width *= 2) {
        town->view.preferences.zoom = zoom;
        struct rect near = extent_of(town, townscape_cell(town, 0, 3));
        struct rect far = extent_of(town, townscape_cell(town, -1, 2));
        assert_int_equal(near.w, width - 2);
        assert_int_equal(2 * (near.y - far.y), width / 2);
    }
}

TEST(the_keys_walk_the_way_that_the_hint_shows)
{
    static const struct point WAYS[] = {
        [NORTH] = {4, -1}, [EAST] = {4, 1}, [SOUTH] = {-4, 1}, [WEST] = {-4, -1}};
    struct townscape *town = begin(state);
    town->view.preferences.animation = ANIMATION_OFF;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        struct rect before = tunic(town);
        townscape_step(town, &town->figures[0], way);
        struct rect after = tunic(town);
        assert_point(((struct point){after.x - before.x, after.y - before.y}), WAYS[way].x,
                     WAYS[way].y);
    }
}

TEST(people_show_which_of_the_four_ways_they_face)
{
    struct townscape *town = begin(state);
    struct picture pictures[DIRECTION_COUNT];
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        crowd_move(town->crowd, &town->figures[0], (struct stance){town->city->spawn.at, way});
        pictures[way] = draw(town);
        for (int other = 0; other < way; other++) {
            assert_false(is_same(pictures[way], pictures[other]));
        }
    }
}

TEST(a_being_glides_to_the_next_cell_and_then_the_screen_is_still)
{
    struct townscape *town = begin(state);
    town->view.preferences.animation = ANIMATION_LOW;
    int start = tunic(town).x;
    townscape_step(town, &town->figures[0], EAST);
    assert_in_range(tunic(town).x, start + 1, start + 2);
    int frames = 0;
    for (int was = start; town->outcome.next_ms != TOWN_STILL; frames++) {
        town->scene.now_ms = town->outcome.next_ms;
        assert_true(tunic(town).x >= was);
        was = tunic(town).x;
    }
    assert_in_range(frames, 2, 4);
    assert_int_equal(tunic(town).x, start + 4);
}

TEST(raised_land_stands_higher_and_hides_what_is_behind_it)
{
    struct townscape *town = begin(state);
    struct rect flat = extent_of(town, townscape_cell(town, -1, 4));
    assert_true(extent_of(town, townscape_cell(town, -2, 3)).w > 0);
    townscape_tile(town, -1, 4)->height = LEVEL + 4;
    townscape_resurvey(town);
    assert_int_equal(extent_of(town, townscape_cell(town, -1, 4)).y, flat.y - 4);
    assert_int_equal(extent_of(town, townscape_cell(town, -2, 3)).w, 0);
}

static bool is_white(uint32_t colour)
{
    return colour_red(colour) > colour_green(colour) - 20 &&
           colour_blue(colour) > colour_green(colour) - 20;
}

/* The picture itself says where a cell is: it alone is given snow, and a statue or no statue. */
TEST(a_click_lands_on_the_tile_drawn_under_it_on_raised_land_and_on_sprites)
{
    struct rng rng = rng_stream(5, 0);
    int hits = 0;
    for (int round = 0; round < 40; round++) {
        struct townscape *town = begin(state);
        town->view.preferences.zoom = round % 5 - 2;
        for (int i = 0; i < 11 * 11; i++) {
            townscape_tile(town, i % 11 - 7, i / 11 - 4)->height =
                (uint8_t)rng_between(&rng, LEVEL, LEVEL + 2);
        }
        struct city_tile *tile = townscape_tile(town, -3, 1);
        *tile = (struct city_tile){GROUND_SNOW, round % 2 == 0 ? OBJECT_STATUE : OBJECT_NONE,
                                   .height = tile->height};
        townscape_resurvey(town);
        struct picture picture = draw(town);
        for (int i = WIDTH; i < WIDTH * (HEIGHT - 1); i++) {
            struct point picked;
            if (i % WIDTH < WIDTH / 2 - 4 &&
                town_view_pick(&town->view, (struct point){i % WIDTH, i / WIDTH}, &picked)) {
                bool is_hit = point_equal(picked, townscape_cell(town, -3, 1));
                uint32_t colour = upper_of(&picture.cells[i]);
                assert_true(is_hit || !is_white(colour));
                assert_true(!is_hit || colour_green(colour) <= colour_red(colour) + 20);
                hits += is_hit;
            }
        }
    }
    assert_true(hits > 300);
}

TEST(a_click_on_someones_head_is_a_click_on_their_cell_and_their_name_is_above_it)
{
    struct townscape *town = begin(state);
    const struct figure *other = townscape_add(town, "Borin", -3, 1, EAST);
    draw(town);
    struct point name = stage_find(town->stage, "Borin");
    struct point picked;
    assert_true(town_view_pick(&town->view, (struct point){name.x + 2, name.y + 1}, &picked));
    assert_true(point_equal(picked, other->stance.at));
    assert_true(extent_of(town, picked).h >= 4);
}

TEST(a_house_has_a_roof_which_comes_off_for_someone_inside)
{
    struct townscape *town = begin(state);
    build_house(town, -3, -7);
    assert_true(cells_in(town, "iso.tiles") + cells_in(town, "iso.slate") > 20);
    townscape_place(town, townscape_cell(town, -1, -5));
    assert_int_equal(cells_in(town, "iso.tiles") + cells_in(town, "iso.slate"), 0);
    assert_true(cells_in(town, "player.purple") > 0);
}

TEST(the_viewer_shows_through_a_house_in_front_of_them)
{
    struct townscape *town = begin(state);
    build_house(town, 2, 2);
    for (int i = 0; i < 5 * 5; i++) {
        townscape_tile(town, 2 + i % 5, 2 + i / 5)->object = OBJECT_THATCH;
    }
    townscape_resurvey(town);
    townscape_place(town, townscape_cell(town, 1, 1));
    assert_true(cells_in(town, "player.purple") == 0);
    assert_true(tunic(town).w >= 2);
}

TEST(water_moves_until_the_viewer_has_been_idle_a_while)
{
    struct townscape *town = begin(state);
    for (int i = 0; i < 4 * 4; i++) {
        townscape_tile(town, -5 + i % 4, i / 4)->ground = GROUND_WATER;
    }
    townscape_resurvey(town);
    town->view.touched_ms = town->scene.now_ms;
    struct picture before = draw(town);
    while (town->outcome.next_ms != TOWN_STILL) {
        town->scene.now_ms = town->outcome.next_ms;
        assert_in_range(town->scene.now_ms - town->view.touched_ms, 1, town->config.view.settle_ms);
        assert_false(is_same(before, draw(town)));
        before = draw(town);
    }
    assert_true(town->scene.now_ms > town->view.touched_ms + 1000);
    town->scene.now_ms += 7777;
    assert_true(is_same(before, draw(town)));
    town->view.touched_ms = town->scene.now_ms;
    town->view.preferences.animation = ANIMATION_LOW;
    draw(town);
    assert_true(town->outcome.next_ms == TOWN_STILL);
}

/* Walks east, and returns the camera's longest move in one frame. */
static int walk_and_watch(struct townscape *town)
{
    int longest = 0;
    draw(town);
    for (int frame = 0; frame < 60 || town->outcome.next_ms != TOWN_STILL; frame++) {
        assert_true(frame < 100);
        town->scene.now_ms += town->config.view.frame_ms;
        if (frame < 60 && frame % 2 == 0) {
            townscape_step(town, &town->figures[0], EAST);
        }
        assert_true(tunic(town).w > 0);
        longest = int_max(longest, abs(town->stage->grid.drift.by.x));
    }
    return longest;
}

TEST(the_camera_eases_after_the_viewer_or_jumps_if_easing_is_off)
{
    struct townscape *town = begin(state);
    assert_in_range(walk_and_watch(town), 1, 4);
    town = begin(state);
    town->view.preferences.easing = false;
    assert_true(walk_and_watch(town) > WIDTH / 5);
}

TEST(the_camera_follows_a_tools_cursor_that_keys_move)
{
    struct townscape *town = begin(state);
    town->view.preferences.animation = ANIMATION_OFF;
    for (int steps = 1; steps < 20; steps++) {
        struct point at = townscape_cell(town, -steps, 0);
        town->scene.preview = (struct scene_preview){true, false, at, {at.x, at.y, 1, 1}, false};
        assert_in_range(extent_of(town, at).y, HEIGHT / 5, HEIGHT * 4 / 5);
    }
}

TEST(walking_at_full_speed_costs_under_100_kb_a_second)
{
    struct townscape *town = *state;
    townscape_use(town, VIEWPOINT_ISO, COLOURS_24_BIT, true);
    townscape_settle(town);
    townscape_place(town, townscape_cell(town, -45, 0));
    int steps_per_second = town->config.town.walk.steps_per_second;
    size_t bytes = 0;
    for (int step = 0; step < 6 * steps_per_second; step++) {
        town->scene.now_ms += 1000 / steps_per_second;
        townscape_step(town, &town->figures[0], EAST);
        draw(town);
        bytes += townscape_send(town);
    }
    assert_in_range(bytes / 6, 1, 100 * 1000);
}

TEST(only_the_cells_that_show_are_watched)
{
    struct townscape *town = begin(state);
    draw(town);
    struct rect watched = town->outcome.watched;
    assert_true(watched.w * watched.h < 40 * 40);
    for (int i = WIDTH; i < WIDTH * (HEIGHT - 8); i++) {
        struct point picked;
        assert_true(town_view_pick(&town->view, (struct point){i % WIDTH, i / WIDTH}, &picked));
        assert_true(rect_contains(watched, picked));
    }
}

TEST(any_place_window_and_zoom_shows_the_viewer_where_a_click_finds_them)
{
    struct townscape *town = *state;
    struct rng rng = rng_stream(9, 0);
    for (int i = 0; i < 60; i++) {
        townscape_visit_plain(town, i % (CITY_HEIGHT_MOST + 1));
        townscape_use(town, VIEWPOINT_ISO, COLOURS_256 + i % 2, true);
        town->view.preferences.zoom =
            rng_between(&rng, PREFERENCES_ZOOM_LEAST, PREFERENCES_ZOOM_MOST);
        int last = town->city->width - 1;
        struct point at = {i < 4 ? i % 2 * last : rng_below(&rng, last), i < 4 ? i / 2 * last : i};
        townscape_place(town, at);
        int width = rng_between(&rng, 80, 400);
        townscape_draw(town, width, rng_between(&rng, 24, 150));
        struct point picked;
        assert_true(town_view_pick(&town->view, rect_centre(town->eye.self_place), &picked));
        assert_point(picked, at.x, at.y);
    }
}

TEST(each_step_of_the_zoom_shows_more_in_any_window)
{
    static const struct point WINDOWS[] = {{80, 24}, {160, 50}, {200, 60}, {400, 150}};
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        struct townscape *town = begin(state);
        int closer = 0;
        for (int zoom = PREFERENCES_ZOOM_MOST; zoom >= PREFERENCES_ZOOM_LEAST; zoom--) {
            town->view.preferences.zoom = zoom;
            townscape_draw(town, WINDOWS[i].x, WINDOWS[i].y);
            struct point cell;
            assert_true(town_view_pick(&town->view, (struct point){0, WINDOWS[i].y / 2}, &cell));
            assert_true(cell.y - cell.x > closer);
            closer = cell.y - cell.x;
        }
    }
}

TEST(the_farthest_zoom_shows_houses_and_people_and_watches_what_it_shows)
{
    struct townscape *town = begin(state);
    town->view.preferences.zoom = PREFERENCES_ZOOM_LEAST;
    build_house(town, -20, 4);
    townscape_add(town, "Borin", 4, -20, EAST);
    assert_in_range(cells_in(town, "iso.tiles") + cells_in(town, "iso.slate"), 1, 5 * 5);
    assert_contains(stage_text(town->stage), "Borin");
    for (int i = WIDTH; i < WIDTH * (HEIGHT - 8); i++) {
        struct point picked;
        assert_true(town_view_pick(&town->view, (struct point){i % WIDTH, i / WIDTH}, &picked));
        assert_true(rect_contains(town->outcome.watched, picked));
    }
}

TEST(the_camera_stops_short_of_each_edge_and_the_viewer_walks_on_in_sight)
{
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        struct townscape *town = begin(state);
        enum direction way = i % DIRECTION_COUNT;
        town->view.preferences.easing = i < DIRECTION_COUNT;
        struct point step = point_step((struct point){0, 0}, way);
        townscape_place(town, townscape_cell(town, 52 * step.x, 52 * step.y));
        int still_steps = 0;
        let_settle(town);
        while (city_is_open(town->city, point_step(town->figures[0].stance.at, way))) {
            struct point was = town->eye.camera.corner;
            townscape_step(town, &town->figures[0], way);
            let_settle(town);
            still_steps = point_equal(was, town->eye.camera.corner) ? still_steps + 1 : 0;
            assert_true(tunic(town).w > 0);
        }
        assert_in_range(still_steps, town->view.preferences.easing ? 4 : 0, 12);
        int beyond = 0;
        for (int at = WIDTH; at < WIDTH * (HEIGHT - 1); at++) {
            beyond += town->stage->grid.cells[at].bg == town->stage->grid.background;
        }
        assert_in_range(beyond, 1, WIDTH * HEIGHT / 6);
    }
}

TEST(a_dialogue_lifts_the_viewer_above_its_box)
{
    struct townscape *town = begin(state);
    let_settle(town);
    town->view.is_talking = true;
    let_settle(town);
    assert_in_range(town->eye.self_place.y, 2, HEIGHT / 2 - 2 - town->eye.self_place.h);
}

TEST(a_click_on_a_door_is_a_click_on_its_cell)
{
    struct townscape *town = begin(state);
    build_house(town, -6, -6);
    struct rect door = extent_of(town, townscape_cell(town, -4, -2));
    struct point picked;
    struct point leaf = {door.x + 1, door.y + door.h - 2};
    assert_true(town_view_pick(&town->view, leaf, &picked));
    assert_int_equal(city_tile_at(town->city, picked).object, OBJECT_DOOR);
    uint32_t colour = grid_at(&town->stage->grid, leaf.x, leaf.y)->bg;
    assert_true(colour_red(colour) > colour_blue(colour) + 50 && colour_brightness(colour) < 150);
}

TEST(every_beast_stands_out_from_the_ground_in_a_dark_outline)
{
    struct townscape *town = begin(state);
    town->lore->node_count = 0;
    town->lore->person_count = 0;
    const int kinds = town->lore->beast_count;
    const struct beast_kind first = town->lore->beasts[0];
    for (int i = 0; i < kinds; i++) {
        town = begin(state);
        townscape_tile(town, -3, 1)->is_town = true;
        town->lore->beasts[0] = i == 0 ? first : town->lore->beasts[i];
        town->lore->beasts[0].habitat = (struct habitat){.steps = {1, 1}, .count = 1};
        town->lore->beast_count = 1;
        int before = dark_cells(town);
        townscape_settle(town);
        assert_in_range(dark_cells(town) - before, 12, 100);
    }
}

TEST(a_walkers_legs_go_through_three_poses)
{
    struct townscape *town = begin(state);
    town->view.preferences.animation = ANIMATION_LOW;
    town->view.preferences.zoom = 1;
    uint32_t poses[4] = {0};
    int count = 0;
    for (int frame = 0; frame < 4; frame++) {
        if (frame % 2 == 0) {
            townscape_step(town, &town->figures[0], EAST);
        }
        uint32_t pose = legs_of(town);
        int known = 0;
        while (known < count && poses[known] != pose) {
            known++;
        }
        poses[known] = pose;
        count += known == count;
        town->scene.now_ms += town->config.view.glide_ms;
    }
    assert_int_equal(count, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWNSCAPE_TEST(the_picture_is_half_blocks_over_the_whole_window),
        TOWNSCAPE_TEST(a_poorer_terminal_stays_top_down),
        TOWNSCAPE_TEST(news_lays_the_chat_pane_over_the_picture_for_a_while),
        TOWNSCAPE_TEST(tiles_are_twice_as_wide_as_tall_and_zoom_enlarges_them),
        TOWNSCAPE_TEST(the_keys_walk_the_way_that_the_hint_shows),
        TOWNSCAPE_TEST(people_show_which_of_the_four_ways_they_face),
        TOWNSCAPE_TEST(a_being_glides_to_the_next_cell_and_then_the_screen_is_still),
        TOWNSCAPE_TEST(raised_land_stands_higher_and_hides_what_is_behind_it),
        TOWNSCAPE_TEST(a_click_lands_on_the_tile_drawn_under_it_on_raised_land_and_on_sprites),
        TOWNSCAPE_TEST(
            a_click_on_someones_head_is_a_click_on_their_cell_and_their_name_is_above_it),
        TOWNSCAPE_TEST(a_house_has_a_roof_which_comes_off_for_someone_inside),
        TOWNSCAPE_TEST(the_viewer_shows_through_a_house_in_front_of_them),
        TOWNSCAPE_TEST(water_moves_until_the_viewer_has_been_idle_a_while),
        TOWNSCAPE_TEST(the_camera_eases_after_the_viewer_or_jumps_if_easing_is_off),
        TOWNSCAPE_TEST(the_camera_follows_a_tools_cursor_that_keys_move),
        TOWNSCAPE_TEST(walking_at_full_speed_costs_under_100_kb_a_second),
        TOWNSCAPE_TEST(only_the_cells_that_show_are_watched),
        TOWNSCAPE_TEST(any_place_window_and_zoom_shows_the_viewer_where_a_click_finds_them),
        TOWNSCAPE_TEST(each_step_of_the_zoom_shows_more_in_any_window),
        TOWNSCAPE_TEST(the_farthest_zoom_shows_houses_and_people_and_watches_what_it_shows),
        TOWNSCAPE_TEST(the_camera_stops_short_of_each_edge_and_the_viewer_walks_on_in_sight),
        TOWNSCAPE_TEST(a_dialogue_lifts_the_viewer_above_its_box),
        TOWNSCAPE_TEST(a_click_on_a_door_is_a_click_on_its_cell),
        TOWNSCAPE_TEST(every_beast_stands_out_from_the_ground_in_a_dark_outline),
        TOWNSCAPE_TEST(a_walkers_legs_go_through_three_poses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

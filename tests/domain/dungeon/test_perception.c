#include "support/scene.h"
#include "support/testing.h"

static enum visibility visibility(const struct scene *scene, int x, int y)
{
    return grid_visibility(&scene->sight.grid, (struct point){x, y});
}

TEST(the_hero_sees_the_whole_room_and_nothing_behind_its_walls)
{
    struct scene scene;
    SCENE(&scene, "##########", "#@...#z$>#", "#....#...#", "##########");
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 10; x++) {
            assert_int_equal(visibility(&scene, x, y), x <= 5 ? CELL_LIT : CELL_UNKNOWN);
        }
    }
    assert_int_equal(grid_tile(&scene.sight.grid, (struct point){8, 1}), TILE_ROCK);
    assert_int_equal(scene.sight.monster_count + scene.sight.item_count, 0);
}

TEST(a_door_shows_only_what_is_in_line_with_it)
{
    struct scene scene;
    SCENE(&scene, "    #####", "    #...#", "    #...#", " @,,+...#", "    #####");
    assert_int_equal(visibility(&scene, 7, 3), CELL_LIT);
    assert_int_equal(visibility(&scene, 5, 1), CELL_UNKNOWN);
}

TEST(a_door_at_a_grazing_angle_is_known_but_not_who_stands_in_it)
{
    struct scene scene;
    SCENE(&scene, "     ,    ", "#####+#>##", "#@.......#", "#.......z#", "##########");
    scene.run.floor.monsters[0].at = (struct point){5, 1};
    scene_look(&scene);
    assert_int_equal(visibility(&scene, 5, 1), CELL_REMEMBERED);
    assert_int_equal(visibility(&scene, 7, 1), CELL_REMEMBERED);
    assert_int_equal(visibility(&scene, 5, 0), CELL_UNKNOWN);
    assert_int_equal(scene.sight.monster_count, 0);
}

TEST(from_anywhere_in_a_room_its_walls_have_no_gap)
{
    struct scene scene;
    scene_start_in(&scene, "campaign", 3, 1);
    scene.rules.hero.sight_radius = 30;
    const struct grid first = scene.run.floor.grid;
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        struct rect room = scene.run.floor.rooms[i];
        struct rect walled = rect_grow(room, 1);
        for (int eye = 0; eye < room.w * room.h; eye++) {
            scene.run.floor.grid = first;
            scene.run.hero.at = rect_cell(room, eye);
            scene_look(&scene);
            for (int cell = 0; cell < walled.w * walled.h; cell++) {
                struct point at = rect_cell(walled, cell);
                assert_int_not_equal(visibility(&scene, at.x, at.y), CELL_UNKNOWN);
            }
        }
    }
}

TEST(sight_ends_at_its_radius)
{
    struct scene scene;
    SCENE(&scene, "##########", "#@.......#", "##########");
    scene.rules.hero.sight_radius = 3;
    scene_look(&scene);
    assert_int_equal(visibility(&scene, 4, 1), CELL_LIT);
    assert_int_equal(visibility(&scene, 5, 1), CELL_REMEMBERED);
}

TEST(sight_is_mutual)
{
    struct scene scene;
    scene_start(&scene, 3);
    struct run other = scene.run;
    int pairs = 0;
    for (int i = 0; i < scene.run.floor.corridor_count * CORRIDOR_CORNERS; i++) {
        struct point eye = scene.run.floor.corridors[i / 4].corners[i % 4];
        scene.run.hero.at = eye;
        scene_look(&scene);
        for (int cell = 0; cell < other.floor.grid.width * other.floor.grid.height; cell++) {
            struct point at = {cell % other.floor.grid.width, cell / other.floor.grid.width};
            if (grid_is_open(&other.floor.grid, at) && visibility(&scene, at.x, at.y) == CELL_LIT) {
                other.hero.at = at;
                run_look(&scene.rules, &other);
                assert_int_equal(grid_visibility(&other.floor.grid, eye), CELL_LIT);
                pairs++;
            }
        }
    }
    assert_true(pairs > 500);
}

TEST(what_was_seen_stays_on_the_map_without_its_monsters)
{
    struct scene scene;
    SCENE(&scene, "######   ", "#z$..+@, ", "###### , ", "       , ", "         ");
    scene_type(&scene, "zombie")->speed = 0;
    assert_int_equal(scene.sight.monster_count, 1);
    assert_true(scene_play(&scene, "dss"));
    assert_int_equal(visibility(&scene, 1, 1), CELL_REMEMBERED);
    assert_int_equal(grid_tile(&scene.sight.grid, (struct point){5, 1}), TILE_DOOR);
    assert_int_equal(scene.sight.monster_count, 0);
    assert_int_equal(scene.sight.item_count, 1);
}

TEST(what_happens_out_of_sight_is_not_reported)
{
    struct scene scene;
    SCENE(&scene, "#####", "#@#v#", "#.#.#", "#...#", "#####");
    assert_true(scene_play(&scene, "."));
    assert_true(scene.run.floor.monsters[0].chasing);
    assert_int_equal(scene.events.count, 0);
}

TEST(lists_are_nearest_first)
{
    struct scene scene;
    SCENE(&scene, "#########", "#z$..@%O#", "#########");
    assert_int_equal(scene.sight.monsters[0].at.x, 7);
    assert_int_equal(scene.sight.monsters[1].at.x, 1);
    assert_int_equal(scene.sight.items[0].at.x, 6);
    assert_int_equal(scene.sight.items[1].at.x, 2);
}

TEST(a_mimic_looks_exactly_like_an_item_until_touched)
{
    struct scene mimic = {0}, honest = {0};
    SCENE(&mimic, "########  ", "#z.$m@.+, ", "#..!...#, ", "########, ", "          ");
    SCENE(&honest, "########  ", "#z.$%@.+, ", "#..!...#, ", "########, ", "          ");
    /* The generator puts mimics last among the items. */
    struct floor_item disguise = mimic.run.floor.items[1];
    floor_remove_item(&mimic.run.floor, 1);
    floor_add_item(&mimic.run.floor, disguise);
    for (const char *key = "..dddss....."; *key != '\0'; key++) {
        assert_true(scene_play(&mimic, (char[]){*key, '\0'}));
        assert_true(scene_play(&honest, (char[]){*key, '\0'}));
        assert_int_equal(mimic.events.count, honest.events.count);
        assert_int_equal(mimic.sight.monster_count, honest.sight.monster_count);
        assert_int_equal(mimic.sight.item_count, 3);
        assert_memory_equal(mimic.sight.items, honest.sight.items, 3 * sizeof(struct seen_item));
        assert_memory_equal(&mimic.sight.grid, &honest.sight.grid, sizeof(struct grid));
        assert_true(point_equal(mimic.run.floor.monsters[0].at, honest.run.floor.monsters[0].at));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_sees_the_whole_room_and_nothing_behind_its_walls),
        cmocka_unit_test(a_door_shows_only_what_is_in_line_with_it),
        cmocka_unit_test(a_door_at_a_grazing_angle_is_known_but_not_who_stands_in_it),
        cmocka_unit_test(from_anywhere_in_a_room_its_walls_have_no_gap),
        cmocka_unit_test(sight_ends_at_its_radius),
        cmocka_unit_test(sight_is_mutual),
        cmocka_unit_test(what_was_seen_stays_on_the_map_without_its_monsters),
        cmocka_unit_test(what_happens_out_of_sight_is_not_reported),
        cmocka_unit_test(lists_are_nearest_first),
        cmocka_unit_test(a_mimic_looks_exactly_like_an_item_until_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

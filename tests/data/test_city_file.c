#include "roguehold/data/city_file.h"

#include <stdio.h>
#include <unistd.h>

#include "roguehold/data/document.h"
#include "support/city_sketch.h"
#include "support/testing.h"

/* With ' for ", to be readable here. */
static const char MAP[] = "{'format': 1, 'id': 'ham', 'start': true, 'width': 8, 'height': 8,"
                          " 'spawn': {'x': 1, 'y': 2, 'facing': 'east'},"
                          " 'landmarks': [{'id': 'well', 'x': 7, 'y': 6}],"
                          " 'legend': {'ground': {'.': 'grass', '≈': 'water'},"
                          "            'objects': {' ': 'none', 'G': 'gate', 'g': 'tree'}},"
                          " 'ground': ['≈.......', '........', '........', '........',"
                          "            '........', '........', '........', '........'],"
                          " 'objects': ['       G', '       g', '        ', '        ',"
                          "             '        ', '        ', '        ', '        ']}";

struct edit {
    const char *from, *to;
};

static void write_map(const char *path, struct edit edit)
{
    const char *place = strstr(MAP, edit.from);
    assert_non_null(place);
    char text[1024];
    snprintf(text, sizeof text, "%.*s%s%s", (int)(place - MAP), MAP, edit.to,
             place + strlen(edit.from));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (const char *byte = text; *byte != '\0'; byte++) {
        fputc(*byte == '\'' ? '"' : *byte, file);
    }
    fclose(file);
}

/* Loads a.json, b.json and so on: each is MAP with one edit. */
static bool load(const struct edit *edits, int count, struct city_atlas *atlas, struct fault *fault)
{
    static const char *const NAMES[] = {"a.json", "b.json"};
    char directory[] = "/tmp/roguehold-cities-XXXXXX";
    assert_non_null(mkdtemp(directory));
    for (int i = 0; i < count; i++) {
        write_map(path_join(directory, NAMES[i]).text, edits[i]);
    }
    bool loaded = city_file_load_all(directory, atlas, fault);
    for (int i = 0; i < count; i++) {
        unlink(path_join(directory, NAMES[i]).text);
    }
    rmdir(directory);
    return loaded;
}

static struct fault refusal(const struct edit *edits, int count)
{
    struct city_atlas atlas;
    struct fault fault = {0};
    assert_false(load(edits, count, &atlas, &fault));
    assert_int_equal(atlas.count, 0);
    return fault;
}

TEST(every_map_in_the_directory_is_read_through_its_legend)
{
    const struct edit edits[] = {{"'ham', 'start': true", "'egg'"}, {"", ""}};
    struct city_atlas atlas;
    struct fault fault;
    assert_true(load(edits, 2, &atlas, &fault));
    assert_int_equal(atlas.count, 2);
    const struct city *city = atlas.cities[atlas.start];
    assert_string_equal(city->id, "ham");
    assert_int_equal(city_tile_at(city, (struct point){0, 0}).ground, GROUND_WATER);
    assert_int_equal(city_tile_at(city, (struct point){7, 0}).object, OBJECT_GATE);
    assert_int_equal(city_tile_at(city, (struct point){7, 1}).object, OBJECT_TREE);
    assert_point(city->spawn.at, 1, 2);
    assert_int_equal(city->spawn.facing, EAST);
    assert_string_equal(city->landmarks[0].id, "well");
    assert_point(city->landmarks[0].at, 7, 6);
    city_atlas_release(&atlas);
}

TEST(a_broken_map_is_refused_with_file_place_and_cause)
{
    static const struct {
        struct edit edit;
        const char *message;
    } CASES[] = {
        {{"'format': 1", "'format': 2"}, "a.json: format: "},
        {{"'width': 8", "'width': 9000"}, "a.json: width: "},
        {{"'height': 8", "'height': 9"}, "a.json: ground: expected 9 rows"},
        {{"'       g'", "'      g'"}, "a.json: objects[1]: expected 8 characters"},
        {{"≈...", "≈.ж."}, "a.json: ground[0]: \"ж\" at x = 2 is not in legend.ground"},
        {{"'tree'", "'trea'"}, "a.json: legend.objects.g: "},
        {{"'g':", "'gg':"}, "a.json: legend.objects.gg: a legend's key must be one character"},
        {{"'x': 1, 'y': 2", "'x': 0, 'y': 0"}, "a.json: spawn: nobody can stand at 0, 0"},
        {{"'x': 1", "'x': 8"}, "a.json: spawn.x: "},
        {{"'y': 6", "'y': -1"}, "a.json: landmarks[0].y: "},
        {{" G', '  ", "gG', '  "}, "a.json: objects[0]: the gate at 7, 0 cannot be reached"},
        {{" G', '  ", "  ', '  "}, "a.json: objects: the map has no gate"},
        {{"'landmarks'", "'landmark'"}, "landmark"},
        {{"true", "false"}, "no map here has \"start\": true"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct fault fault = refusal(&CASES[i].edit, 1);
        assert_contains(fault.text, CASES[i].message);
    }
}

TEST(two_cities_cannot_share_an_id_or_the_start)
{
    struct fault fault = refusal((struct edit[]){{"", ""}, {"true", "false"}}, 2);
    assert_contains(fault.text, "b.json: id: another file already has a city \"ham\"");
    fault = refusal((struct edit[]){{"", ""}, {"ham", "egg"}}, 2);
    assert_contains(fault.text, "b.json: start: \"ham\" is already the starting city");
}

TEST(the_starting_city_has_room_round_the_spawn_point_and_no_door_out_of_reach)
{
    struct city_atlas atlas;
    struct fault fault;
    assert_true(city_file_load_all("etc/cities", &atlas, &fault));
    const struct city *city = atlas.cities[atlas.start];
    assert_true(city->width >= 128 && city->height >= 128);
    bool *reachable = city_reachable(city);
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = {i % city->width, i / city->width};
        if (city->tiles[i].object == OBJECT_DOOR || point_distance(at, city->spawn.at) <= 3) {
            assert_true(reachable[i]);
        }
    }
    free(reachable);
    city_atlas_release(&atlas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_in_the_directory_is_read_through_its_legend),
        cmocka_unit_test(a_broken_map_is_refused_with_file_place_and_cause),
        cmocka_unit_test(two_cities_cannot_share_an_id_or_the_start),
        cmocka_unit_test(the_starting_city_has_room_round_the_spawn_point_and_no_door_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

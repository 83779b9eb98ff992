#include "roguehold/data/content/city_file.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "roguehold/data/json/document.h"
#include "support/city_sketch.h"
#include "support/testing.h"

/* With ' for ", to be readable here. Each $ stands for the rest of a row, and each @ of a layer. */
static const char MAP[] =
    "{'comment': 'a \\'ham\\'', 'format': 1, 'id': 'ham', 'start': true,"
    " 'width': 128, 'height': 128,"
    " 'relief': {'seed': 7, 'scale': 30, 'lowest': 2, 'highest': 9},"
    " 'spawn': {'x': 9, 'y': 2, 'facing': 'east'}, 'town': [{'x': 0, 'y': 0, 'w': 20, 'h': 10}],"
    " 'landmarks': [{'id': 'well', 'x': 4, 'y': 0, 'room': {'x': 4, 'y': 0, 'w': 1, 'h': 2}}],"
    " 'legend': {'ground': {'.': 'grass', '≈': 'water'},"
    "            'objects': {'.': 'none', 'G': 'gate', 'g': 'tree', 'C': 'coach'}},"
    " 'ground': ['≈.......$', '........$'@],"
    " 'objects': ['...g.gCG$', '.......g$'@],"
    " 'heights': ['........$', '.......F$'@]}";

struct edit {
    const char *from, *to;
};

struct folder {
    char path[32];
};

static void write_symbol(FILE *file, char symbol)
{
    char dots[CITY_SIDE_LEAST + 1] = "";
    memset(dots, '.', CITY_SIDE_LEAST);
    if (symbol == '$') {
        fputs(dots + 8, file);
    } else if (symbol == '@') {
        for (int y = 2; y < CITY_SIDE_LEAST; y++) {
            fprintf(file, ", \"%s\"", dots);
        }
    } else {
        fputc(symbol == '\'' ? '"' : symbol, file);
    }
}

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
        write_symbol(file, *byte);
    }
    fclose(file);
}

/* Holds a.json, and b.json if there are two edits: each is MAP with one edit. */
static struct folder make_folder(const struct edit *edits, int count)
{
    struct folder folder = {"/tmp/roguehold-cities-XXXXXX"};
    assert_non_null(mkdtemp(folder.path));
    for (int i = 0; i < count; i++) {
        write_map(path_join(folder.path, i == 0 ? "a.json" : "b.json").text, edits[i]);
    }
    return folder;
}

static void remove_folder(const struct folder *folder)
{
    static const char *const NAMES[] = {"a.json", "b.json", "a.json.old"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        unlink(path_join(folder->path, NAMES[i]).text);
    }
    assert_int_equal(rmdir(folder->path), 0);
}

static struct city_atlas atlas_in(const char *directory)
{
    struct city_atlas atlas;
    struct fault fault;
    if (!city_file_load_all(directory, &atlas, &fault)) {
        fail_msg("%s", fault.text);
    }
    return atlas;
}

static struct fault refusal(const struct edit *edits, int count)
{
    struct folder folder = make_folder(edits, count);
    struct city_atlas atlas;
    struct fault fault = {0};
    assert_false(city_file_load_all(folder.path, &atlas, &fault));
    assert_int_equal(atlas.count, 0);
    remove_folder(&folder);
    return fault;
}

TEST(an_operator_adds_a_city_with_a_map_file)
{
    struct folder folder =
        make_folder((struct edit[]){{"'ham', 'start': true", "'egg'"}, {"", ""}}, 2);
    struct city_atlas atlas = atlas_in(folder.path);
    assert_int_equal(atlas.count, 2);
    const struct city *city = atlas.cities[atlas.start];
    assert_string_equal(city->id, "ham");
    assert_int_equal(city_tile_at(city, (struct point){0, 0}).ground, GROUND_WATER);
    assert_int_equal(city_tile_at(city, (struct point){7, 0}).object, OBJECT_GATE);
    assert_int_equal(city_tile_at(city, (struct point){7, 1}).object, OBJECT_TREE);
    assert_true(city_tile_at(city, (struct point){19, 9}).is_town);
    assert_false(city_tile_at(city, (struct point){20, 9}).is_town);
    assert_point(city->spawn.at, 9, 2);
    assert_int_equal(city->spawn.facing, EAST);
    assert_string_equal(city->landmarks[0].id, "well");
    assert_point(city->landmarks[0].at, 4, 0);
    city_atlas_release(&atlas);
    remove_folder(&folder);
}

TEST(heights_come_from_the_noise_wherever_the_map_does_not_fix_them)
{
    struct folder folder = make_folder(&(struct edit){"", ""}, 1);
    struct city_atlas atlas = atlas_in(folder.path);
    const struct city *city = atlas.cities[0];
    const struct city_relief relief = {7, 30, 2, 9};
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = rect_cell(city_bounds(city), i);
        bool is_fixed = point_equal(at, (struct point){7, 1});
        assert_int_equal(city->tiles[i].height, is_fixed ? 15 : city_relief_at(&relief, at));
    }
    city_atlas_release(&atlas);
    remove_folder(&folder);
}

TEST(a_broken_map_is_refused_with_file_place_and_cause)
{
    static const struct {
        struct edit edit;
        const char *message;
    } CASES[] = {
        {{"'format': 1", "'format': 2"}, "a.json: format: "},
        {{"'width': 128", "'width': 9000"}, "a.json: width: expected a whole number from 128"},
        {{"'width': 128", "'width': 127"}, "a.json: width: expected a whole number from 128"},
        {{"'height': 128", "'height': 129"}, "a.json: ground: expected 129 rows"},
        {{"'.......g", "'......g"}, "a.json: objects[1]: expected 128 characters"},
        {{"≈...", "≈.ж."}, "a.json: ground[0]: \"ж\" at x = 2 is not in legend.ground"},
        {{".F", ".G"}, "a.json: heights[1]: \"G\" at x = 7 is not a height"},
        {{"'highest': 9", "'highest': 1"}, "a.json: relief.highest: "},
        {{"'tree'", "'trea'"}, "a.json: legend.objects.g: "},
        {{"'g':", "'gg':"}, "a.json: legend.objects.gg: a legend's key must be one character"},
        {{"'x': 9, 'y': 2", "'x': 0, 'y': 0"}, "a.json: spawn: nobody can stand at 0, 0"},
        {{"'x': 9", "'x': 20"}, "a.json: spawn: 20, 2 is outside the town"},
        {{"'x': 9", "'x': 128"}, "a.json: spawn.x: "},
        {{"'w': 20", "'w': 129"}, "a.json: town[0].w: "},
        {{"'x': 4, 'y': 0", "'x': 4, 'y': -1"}, "a.json: landmarks[0].y: "},
        {{"'.......g", "'....g..g"}, "a.json: landmarks[0]: \"well\" at 4, 0 cannot be reached"},
        {{"g.gCG$', '.......g", "g.gGC$', '......gg"},
         "a.json: objects[0]: the gate at 6, 0 cannot be reached"},
        {{"'.......g", "'......gg"}, "a.json: objects[0]: the coach at 6, 0 cannot be reached"},
        {{"'room': {'x': 4", "'room': {'x': 7"}, "a.json: landmarks[0]: \"well\" at 4, 0 cannot"},
        {{"g.gCG", "g.ggg"}, "a.json: objects: the map has no gate"},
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
    fault = refusal((struct edit[]){{"", ""}, {"'ham', ", "'egg', "}}, 2);
    assert_contains(fault.text, "b.json: start: \"ham\" is already the starting city");
}

/* Gives the city every kind of ground and object, and every height. */
static void vary(struct city *city)
{
    for (int x = 0; x < city->width; x++) {
        enum city_object object = (enum city_object)(x % OBJECT_COUNT);
        city->tiles[city_index(city, (struct point){x, 60})].object = (uint8_t)object;
        city->tiles[city_index(city, (struct point){x, 100})] = (struct city_tile){
            .ground = (uint8_t)(x % GROUND_COUNT), .height = x % (CITY_HEIGHT_MOST + 1)};
    }
    city->built_until = INT64_C(1) << 40;
    city_survey(city);
}

TEST(a_saved_map_loads_as_the_same_city_and_the_old_file_is_kept)
{
    struct folder folder = make_folder(&(struct edit){"", ""}, 1);
    struct city_atlas before = atlas_in(folder.path);
    struct city *city = before.cities[0];
    vary(city);
    struct fault fault;
    assert_true(city_file_save(folder.path, city, &fault));
    assert_int_equal(access(path_join(folder.path, "a.json.old").text, R_OK), 0);

    struct city_atlas after = atlas_in(folder.path);
    const struct city *again = after.cities[0];
    assert_memory_equal(again->tiles, city->tiles, sizeof *city->tiles * 128 * 128);
    assert_memory_equal(again->landmarks, city->landmarks, sizeof city->landmarks);
    assert_memory_equal(again->town, city->town, sizeof city->town);
    assert_memory_equal(&again->spawn, &city->spawn, sizeof city->spawn);
    assert_string_equal(again->comment, "a \"ham\"");
    assert_int_equal(again->built_until, city->built_until);
    city_atlas_release(&after);
    city_atlas_release(&before);
    remove_folder(&folder);
}

TEST(a_save_that_fails_says_why_and_leaves_the_file_alone)
{
    struct folder folder = make_folder(&(struct edit){"", ""}, 1);
    struct city_atlas atlas = atlas_in(folder.path);
    struct path obstacle = path_join(folder.path, "a.json.old");
    assert_int_equal(mkdir(obstacle.text, S_IRWXU), 0);
    vary(atlas.cities[0]);
    struct fault fault;
    assert_false(city_file_save(folder.path, atlas.cities[0], &fault));
    assert_contains(fault.text, "a.json: cannot write: ");
    city_atlas_release(&atlas);
    atlas = atlas_in(folder.path);
    assert_int_equal(atlas.cities[0]->built_until, 0);
    city_atlas_release(&atlas);
    rmdir(obstacle.text);
    remove_folder(&folder);
}

static bool has_landmark(const struct city *city, const char *id)
{
    for (int i = 0; i < city->landmark_count; i++) {
        if (strcmp(city->landmarks[i].id, id) == 0) {
            return city_tile_at(city, city->landmarks[i].at).is_town;
        }
    }
    return false;
}

static void assert_well_laid_out(const struct city *city)
{
    bool has_cliff = false;
    bool has_wilds = false;
    for (int i = 0; i < city->width * city->height; i++) {
        struct city_tile tile = city->tiles[i];
        int steps = point_distance(rect_cell(city_bounds(city), i), city->spawn.at);
        assert_true(tile.is_reachable || (tile.object != OBJECT_DOOR && steps > 2));
        has_cliff = has_cliff || (tile.is_cliff && steps <= 8);
        has_wilds = has_wilds || (tile.is_reachable && !tile.is_town && steps <= 24);
    }
    assert_true(has_cliff && has_wilds);
}

TEST(each_of_the_three_cities_has_its_services_a_cliff_in_sight_and_wilds_close_by)
{
    static const char *const CITIES[] = {"emberford", "saltmere", "frosthollow"};
    static const char *const SERVICES[] = {"gate",  "guide",        "merchant", "healer",
                                           "smith", "hall_of_fame", "coach"};
    struct city_atlas atlas = atlas_in("etc/cities");
    assert_int_equal(city_atlas_find(&atlas, CITIES[0]), atlas.start);
    for (int i = 0; i < COUNT_OF(CITIES); i++) {
        const struct city *city = atlas.cities[city_atlas_find(&atlas, CITIES[i])];
        assert_well_laid_out(city);
        for (int k = 0; k < COUNT_OF(SERVICES); k++) {
            assert_true(has_landmark(city, SERVICES[k]));
        }
    }
    city_atlas_release(&atlas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_operator_adds_a_city_with_a_map_file),
        cmocka_unit_test(heights_come_from_the_noise_wherever_the_map_does_not_fix_them),
        cmocka_unit_test(a_broken_map_is_refused_with_file_place_and_cause),
        cmocka_unit_test(two_cities_cannot_share_an_id_or_the_start),
        cmocka_unit_test(a_saved_map_loads_as_the_same_city_and_the_old_file_is_kept),
        cmocka_unit_test(a_save_that_fails_says_why_and_leaves_the_file_alone),
        cmocka_unit_test(
            each_of_the_three_cities_has_its_services_a_cliff_in_sight_and_wilds_close_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

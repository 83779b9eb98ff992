#include "roguehold/data/content/inks.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "roguehold/data/json/document.h"
#include "support/testing.h"

/* Loads a theme of two files, a.json and b.json. */
static bool load(const char *first, const char *second, struct palette *palette,
                 struct fault *fault)
{
    char directory[] = "/tmp/roguehold-inks-XXXXXX";
    assert_non_null(mkdtemp(directory));
    const struct path paths[] = {path_join(directory, "a.json"), path_join(directory, "b.json")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        FILE *file = fopen(paths[i].text, "w");
        assert_non_null(file);
        fputs(i == 0 ? first : second, file);
        fclose(file);
    }
    *palette = (struct palette){0};
    bool loaded = inks_load(palette, directory, fault);
    unlink(paths[0].text);
    unlink(paths[1].text);
    rmdir(directory);
    return loaded;
}

static void assert_refused(const char *second, const char *cause)
{
    struct palette palette;
    struct fault fault;
    assert_false(load("{\"green\": \"#00ff00\"}", second, &palette, &fault));
    assert_contains(fault.text, "b.json");
    assert_contains(fault.text, cause);
    assert_int_equal(palette.inks.count, 0);
}

TEST(the_files_of_a_theme_are_merged_in_any_letter_case)
{
    struct palette palette;
    struct fault fault;
    assert_true(
        load("\xef\xbb\xbf{\"Green\": \"#00FF00\"}\r\n",
             "{\"comment\": \"Stone.\", \"wall\": {\"fg\": \"#010203\", \"BG\": \"#040506\","
             "\"glyph\": \"▒\", \"ascii\": \"#\", \"bold\": true}}",
             &palette, &fault));
    const struct ink green = {{0x00ff00, COLOUR_NONE, 0}, ' ', ' '};
    const struct ink wall = {{0x010203, 0x040506, STYLE_BOLD}, U'▒', '#'};
    assert_int_equal(palette.inks.count, 2);
    assert_memory_equal(palette_find(&palette, "green"), &green, sizeof green);
    assert_memory_equal(palette_find(&palette, "wall"), &wall, sizeof wall);
    palette_release(&palette);
}

TEST(a_bad_ink_is_refused_with_its_file_and_cause)
{
    assert_refused("{\"GREEN\": \"#00aa00\"}", "already has an ink");
    assert_refused("{\"red\": \"crimson\"}", "red");
    assert_refused("{\"wall\": {\"fg\": \"#000000\", \"glyph\": \"▒\"}}", "ASCII");
    assert_refused("{\"wall\": {\"fg\": \"#000000\", \"glyph\": \"测\"}}", "glyph");
    assert_refused("{\"wall\": {\"fg\": \"#000000\", \"blod\": true}}", "blod");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_of_a_theme_are_merged_in_any_letter_case),
        cmocka_unit_test(a_bad_ink_is_refused_with_its_file_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

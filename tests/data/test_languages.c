#include "roguehold/base/buffer.h"
#include "roguehold/data/languages.h"
#include "support/testing.h"

static void collect(void *problems, const char *problem)
{
    buffer_add_format(problems, "%s\n", problem);
}

static void add(struct catalog *catalog, const char *key, const char *template)
{
    struct fault fault;
    assert_true(catalog_add(catalog, key, template, &fault));
}

TEST(english_and_russian_are_both_complete)
{
    struct languages languages;
    struct fault fault;
    struct buffer problems = {0};
    assert_true(languages_load(&languages, "etc", &fault));
    languages_audit(&languages, collect, &problems);
    assert_string_equal(buffer_string(&problems), "");
    assert_string_equal(languages_find(&languages, "ru_RU.UTF-8")->name, "Русский");
    assert_string_equal(languages_find(&languages, "EN")->name, "English");
    assert_null(languages_find(&languages, "rus"));
    assert_null(languages_find(&languages, ""));
    languages_release(&languages);
}

TEST(the_audit_finds_each_kind_of_gap)
{
    struct languages languages = {.catalogs = {{.code = "en"}, {.code = "xx"}}, .count = 2};
    struct catalog *english = &languages.catalogs[0];
    struct catalog *other = &languages.catalogs[1];
    add(english, "lost", "a");
    add(other, "stray", "a");
    add(english, "hit", "{who} {n}");
    add(other, "hit", "{who}");
    for (int i = 0; i < 2; i++) {
        add(&languages.catalogs[i], "beast.rat", "a");
        add(&languages.catalogs[i], "beast.bat", "a");
    }
    add(other, "beast.rat:acc", "a");

    struct buffer problems = {0};
    assert_int_equal(languages_audit(&languages, collect, &problems), 4);
    assert_contains(buffer_string(&problems), "lang/xx: lost: missing");
    assert_contains(buffer_string(&problems), "lang/xx: stray: there is no such message");
    assert_contains(buffer_string(&problems),
                    "hit: has the arguments {who}, and the English has {n who}");
    assert_contains(buffer_string(&problems), "beast.bat: lacks the form \"acc\"");
    buffer_release(&problems);
    languages_release(&languages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_and_russian_are_both_complete),
        cmocka_unit_test(the_audit_finds_each_kind_of_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

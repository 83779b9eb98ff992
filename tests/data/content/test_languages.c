#include "roguehold/base/buffer.h"
#include "roguehold/data/content/languages.h"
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

TEST(the_audit_finds_plurals_forms_and_genders_that_cannot_work)
{
    struct languages languages = {
        .catalogs =
            {{.code = "en", .plurals = {{.form = "one"}, {.form = "other"}}, .plural_count = 2},
             {.code = "xx", .plurals = {{.form = "one"}, {.form = "few"}}, .plural_count = 2}},
        .count = 2};
    static const char *const messages[][4] = {
        {"copied", "{n|one=a|other=b}", "{n|one=a|other=b}",
         "copied: lacks the plural form \"few\""},
        {"extra", "{n}", "{n|one=a|few=b|mnay=c}",
         "extra: language.json has no plural form \"mnay\""},
        {"case", "{who}", "{who:akk}", "case: no noun has the form \"akk\""},
        {"agrees", "{who}", "{who|n=a|f=b}", "agrees: no noun has the gender \"n\""},
        {"sound", "{n} {who} {way|up=a|down=b}",
         "{n|one=a|few=b} {who:acc} {who|f=a|any=b} {way|up=a|down=b}", ""},
        {"beast.rat", "a", "a", ""},
    };
    for (int i = 0; i < COUNT_OF(messages); i++) {
        add(&languages.catalogs[0], messages[i][0], messages[i][1]);
        add(&languages.catalogs[1], messages[i][0], messages[i][2]);
    }
    add(&languages.catalogs[1], "beast.rat:acc", "a");
    add(&languages.catalogs[1], "beast.rat:gender", "f");

    struct buffer problems = {0};
    assert_int_equal(languages_audit(&languages, collect, &problems), 5);
    for (int i = 0; i < COUNT_OF(messages); i++) {
        assert_contains(buffer_string(&problems), messages[i][3]);
    }
    buffer_release(&problems);
    languages_release(&languages);
}

TEST(the_audit_finds_a_word_that_two_commands_share)
{
    struct languages languages = {.catalogs = {{.code = "en"}}, .count = 1};
    add(&languages.catalogs[0], "command.get.words", "get  take take");
    add(&languages.catalogs[0], "command.steal.words", "steal  Take");
    add(&languages.catalogs[0], "command.steal.help", "get it for nothing");

    struct buffer problems = {0};
    assert_true(languages_audit(&languages, collect, &problems) > 0);
    assert_contains(buffer_string(&problems), ".words: \"take\" is in command.");
    assert_null(strstr(buffer_string(&problems), "\"get\""));
    assert_null(strstr(buffer_string(&problems), "\"\""));
    buffer_release(&problems);
    languages_release(&languages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_and_russian_are_both_complete),
        cmocka_unit_test(the_audit_finds_each_kind_of_gap),
        cmocka_unit_test(the_audit_finds_plurals_forms_and_genders_that_cannot_work),
        cmocka_unit_test(the_audit_finds_a_word_that_two_commands_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

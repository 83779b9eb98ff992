#include "roguehold/base/catalog.h"
#include "roguehold/base/text.h"
#include "support/testing.h"

static void add(struct catalog *catalog, const char *key, const char *template)
{
    struct fault fault;
    assert_true(catalog_add(catalog, key, template, &fault));
}

static struct catalog russian(void)
{
    return (struct catalog){
        .plurals = {{"many", 100, 11, 14},
                    {"one", 10, 1, 1},
                    {"few", 10, 2, 4},
                    {"many", 0, 0, INT32_MAX}},
        .plural_count = 4,
    };
}

TEST(a_number_picks_its_plural_form)
{
    static const struct {
        int number;
        const char *text;
    } cases[] = {{0, "0 монет"},     {1, "1 монета"},       {2, "2 монеты"},
                 {5, "5 монет"},     {11, "11 монет"},      {21, "21 монета"},
                 {112, "112 монет"}, {1024, "1024 монеты"}, {-1, "-1 монета"}};
    struct catalog words = russian();
    add(&words, "coins", "{n|one=# монета|few=# монеты|many=# монет}");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(
            catalog_say(&words, "coins", ARGS(ARG_NUMBER("n", cases[i].number))).text,
            cases[i].text);
    }
    catalog_release(&words);
}

TEST(a_noun_has_cases_and_a_gender)
{
    struct catalog words = russian();
    add(&words, "beast.rat", "крыса");
    add(&words, "beast.rat:acc", "крысу");
    add(&words, "beast.rat:gender", "f");
    add(&words, "slain", "Вы бьёте {who:acc}. {^who} {who|m=убит|f=убита|n=убито}.");
    assert_string_equal(catalog_say(&words, "slain", ARGS(ARG_NOUN("who", "beast", "rat"))).text,
                        "Вы бьёте крысу. Крыса убита.");
    assert_string_equal(catalog_say(&words, "slain", ARGS(ARG_NOUN("who", "beast", "imp"))).text,
                        "Вы бьёте imp. Imp убито.");
    catalog_release(&words);
}

TEST(an_argument_is_never_read_as_a_template)
{
    struct catalog words = {0};
    add(&words, "say", "`{name}`: {text} \\{\\`");
    assert_string_equal(
        catalog_say(&words, "say", ARGS(ARG_TEXT("name", "A"), ARG_TEXT("text", "{name} `%s` \\")))
            .text,
        "\001A\001: {name} `%s` \\ {`");
    catalog_release(&words);
}

TEST(a_missing_message_is_borrowed_with_its_own_plural_rules)
{
    struct catalog english = {.plurals = {{"one", 0, 1, 1}}, .plural_count = 1};
    struct catalog words = russian();
    words.fallback = &english;
    add(&english, "coins", "{n|one=# coin|other=# coins}");
    assert_string_equal(catalog_say(&words, "coins", ARGS(ARG_NUMBER("n", 21))).text, "21 coins");
    assert_string_equal(catalog_say(&words, "no.such", NULL).text, "no.such");
    catalog_release(&english);
}

TEST(a_malformed_template_is_refused)
{
    static const char *const templates[] = {"{",         "}",     "{}",     "{a b}", "{a|one}",
                                            "{a|x={b}}", "`open", "bell\a", "end\\"};
    struct catalog words = {0};
    struct fault fault;
    for (int i = 0; i < COUNT_OF(templates); i++) {
        assert_false(catalog_add(&words, "key", templates[i], &fault));
    }
    add(&words, "key", "fine");
    assert_false(catalog_add(&words, "key", "fine", &fault));
    assert_contains(fault.text, "twice");
    catalog_release(&words);
}

TEST(a_phrase_too_long_is_cut_between_characters)
{
    char text[3001] = "";
    for (size_t i = 0; i + 1 < sizeof text; i += 3) {
        memcpy(text + i, "测", sizeof "测");
    }
    struct catalog words = {0};
    add(&words, "echo", "{text}");
    struct phrase phrase = catalog_say(&words, "echo", ARGS(ARG_TEXT("text", text)));
    assert_in_range(strlen(phrase.text), 1000, sizeof phrase.text - 1);
    assert_int_equal(strlen(phrase.text) % 3, 0);

    memset(text, 'x', sizeof text - 1);
    add(&words, "twice", "{text}{text} and {n}");
    phrase = catalog_say(&words, "twice", ARGS(ARG_TEXT("text", text), ARG_NUMBER("n", INT64_MIN)));
    assert_in_range(strspn(phrase.text, "x"), 1000, sizeof phrase.text - 1);
    assert_int_equal(strspn(phrase.text, "x"), strlen(phrase.text));
    catalog_release(&words);
}

TEST(argument_names_are_listed_once_and_sorted)
{
    assert_string_equal(catalog_argument_names("{^who:acc} {n|one=a} \\{x} {who}").text, "n who");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_picks_its_plural_form),
        cmocka_unit_test(a_noun_has_cases_and_a_gender),
        cmocka_unit_test(an_argument_is_never_read_as_a_template),
        cmocka_unit_test(a_missing_message_is_borrowed_with_its_own_plural_rules),
        cmocka_unit_test(a_malformed_template_is_refused),
        cmocka_unit_test(a_phrase_too_long_is_cut_between_characters),
        cmocka_unit_test(argument_names_are_listed_once_and_sorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Files as people really save them. */
#include <sys/stat.h>

#include "roguehold/data/config.h"
#include "roguehold/data/content/motd.h"
#include "roguehold/data/json/document.h"
#include "support/scratch.h"
#include "support/testing.h"

static void write_text(const char *directory, const char *name, const char *text)
{
    struct buffer bytes = {0};
    buffer_add_string(&bytes, text);
    scratch_write_file(path_join(directory, name).text, &bytes);
    buffer_release(&bytes);
}

TEST(a_slip_in_json_is_named)
{
    static const char *const cases[][2] = {
        {"{“a”: 1}", "curly quote"},        {"{\"a\": “b”}", "curly quote"},
        {"{\"a\": \"b”\n}", "curly quote"}, {"{\"a\":\u00a01}", "no-break space"},
        {"{\"a\": True}", "lower case"},    {"{\"a\": –1}", "type a minus"},
        {"{\"a\": 1\n\"b\": 2}", "comma"},  {"{/* a */}", "no comments"},
        {" \n", "the file is empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct fault fault;
        assert_null(document_parse_json("a.json", cases[i][0], &fault));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(a_code_page_is_refused_at_its_line)
{
    static const uint8_t bytes[] = "{\r\n\"a\": \"\xcf\xf0\xe8\xe2\xe5\xf2\"}";
    struct buffer text = {0};
    struct fault fault;
    assert_false(document_decode("a.json", bytes, sizeof bytes - 1, &text, &fault));
    assert_contains(fault.text, "a.json:2: ");
    assert_contains(fault.text, "Windows-1251");
    buffer_release(&text);
}

TEST(curly_quotes_in_the_config_are_quotes)
{
    struct config config;
    struct fault fault;
    config_start(&config);
    assert_true(
        config_parse(&config, "a", "server.name = “Ada’s #1” # mine\ntown.health=‘7’", &fault));
    assert_string_equal(config.server_name, "Ada’s #1");
    assert_int_equal(config.town.health, 7);
    assert_false(config_parse(&config, "a", "server.name = “Ada\"", &fault));
    config_release(&config);
}

static bool accept_any(void *context, const char *directory, const char *name, struct fault *fault)
{
    (void)context, (void)directory, (void)name, (void)fault;
    return true;
}

TEST(names_are_found_in_any_case_and_a_hidden_extension_is_named)
{
    struct path root = scratch_directory();
    mkdir(path_join(root.text, "Life").text, S_IRWXU);
    write_text(root.text, "Life/GOODS.JSON", "[7]");
    struct fault fault;
    json_t *goods = document_read_json(path_join(root.text, "life/goods.json").text, &fault);
    assert_int_equal(json_integer_value(json_array_get(goods, 0)), 7);
    json_decref(goods);

    assert_true(document_each(path_join(root.text, "life").text, accept_any, NULL, &fault));
    write_text(root.text, "Life/nodes.json.txt", "[]");
    assert_false(document_each(path_join(root.text, "life").text, accept_any, NULL, &fault));
    assert_contains(fault.text, "nodes.json.txt: take .txt off");
    scratch_remove(root.text);
}

/* For a reader of Russian on an English server. Gives the fault, if there is one. */
static struct fault motd_of(const char *name, const char *text)
{
    const struct languages languages = {.catalogs = {{.code = "en"}, {.code = "ru"}}, .count = 2};
    struct path root = scratch_directory();
    write_text(root.text, name, text);
    struct motd motd = {0};
    struct fault result;
    if (motd_load(&motd, root.text, &languages, &result)) {
        snprintf(result.text, sizeof result.text, "%s",
                 motd_text(&motd, &languages, "ru", languages.catalogs));
    }
    motd_release(&motd);
    scratch_remove(root.text);
    return result;
}

TEST(the_message_of_the_day_reads_the_same_however_it_was_saved)
{
    static const char *const names[] = {"motd.txt", "MOTD.TXT", "motd.txt.txt", "motd.RU.txt",
                                        "motd.en.txt"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(motd_of(names[i], "\xef\xbb\xbf# no\r\n  Пир \r\n\r\nat\tnine\a").text,
                            "Пир\nat nine\n");
    }
    assert_contains(motd_of("motd.txt", "1\n2\n3\n4\n5\n6\n7\n8\n9").text,
                    "motd.txt:9: the message may have 8 lines");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_in_json_is_named),
        cmocka_unit_test(a_code_page_is_refused_at_its_line),
        cmocka_unit_test(curly_quotes_in_the_config_are_quotes),
        cmocka_unit_test(names_are_found_in_any_case_and_a_hidden_extension_is_named),
        cmocka_unit_test(the_message_of_the_day_reads_the_same_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

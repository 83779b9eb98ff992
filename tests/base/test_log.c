#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "roguehold/base/log.h"
#include "support/testing.h"

struct capture {
    FILE *file;
    int saved;
    char text[8192];
};

static void begin(struct capture *capture)
{
    *capture = (struct capture){.file = tmpfile(), .saved = dup(STDERR_FILENO)};
    dup2(fileno(capture->file), STDERR_FILENO);
}

/* What was logged, from the first entry's level on. */
static const char *end(struct capture *capture)
{
    dup2(capture->saved, STDERR_FILENO);
    close(capture->saved);
    assert_true(pread(fileno(capture->file), capture->text, sizeof capture->text - 1, 0) > 0);
    fclose(capture->file);
    return strstr(capture->text, "level=");
}

TEST(no_value_can_forge_a_field_or_a_line)
{
    static const char *const cases[][2] = {
        {"Ada", "Ada"},
        {"Ада", "Ада"},
        {"", "\"\""},
        {"a address=192.0.2.1", "\"a address\\u003d192.0.2.1\""},
        {"a\nb\x1b", "\"a b\""},
        {"a\\", "\"a\\\\\""},
        {"\"", "\"\\\"\""},
        {"\"a\" b\"", "\"a\\\" b\""},
        {"\"a\\\"", "\"a\\\\\""},
        {"%s%n", "%s%n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct capture capture;
        char wanted[128];
        snprintf(wanted, sizeof wanted, "level=warn msg=\"two words\" name=%s n=7\n", cases[i][1]);
        begin(&capture);
        log_warn("two words name=%s n=%d", cases[i][0], 7);
        assert_string_equal(end(&capture), wanted);
    }
}

TEST(a_quoted_value_is_not_quoted_twice)
{
    struct capture capture;
    begin(&capture);
    log_info("said text=%s", log_quote("a \"b\" \\").text);
    assert_string_equal(end(&capture), "level=info msg=said text=\"a \\\"b\\\" \\\\\"\n");
}

TEST(a_long_value_is_cut_and_the_fields_after_it_stay)
{
    char text[20000] = "";
    memset(text, '=', sizeof text - 1);
    struct capture capture;
    begin(&capture);
    log_info("said text=%s address=%s", text, "192.0.2.7");
    assert_non_null(strstr(end(&capture), "\\u003d\" address=192.0.2.7\n"));
}

TEST(a_limited_warning_says_how_many_were_left_out)
{
    const struct rate rate = {.count = 1, .period_ms = 3600000, .burst = 1};
    struct log_limit limit = {0};
    struct capture capture;
    begin(&capture);
    for (int i = 0; i < 5; i++) {
        log_warn_limited(&limit, rate, "first");
    }
    limit.meter = (struct rate_meter){0};
    log_warn_limited(&limit, rate, "second");
    const char *logged = end(&capture);
    assert_non_null(strstr(logged, "msg=second unlogged=4\n"));
    assert_null(strstr(strchr(logged, '\n'), "first"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_value_can_forge_a_field_or_a_line),
        cmocka_unit_test(a_quoted_value_is_not_quoted_twice),
        cmocka_unit_test(a_long_value_is_cut_and_the_fields_after_it_stay),
        cmocka_unit_test(a_limited_warning_says_how_many_were_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

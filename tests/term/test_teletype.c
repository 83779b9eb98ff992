#include "roguehold/term/teletype.h"

#include "support/testing.h"

static void assert_prints(struct teletype teletype, const char *text, const char *expected)
{
    struct buffer out = {0};
    teletype.line_end = "|";
    teletype_print(&teletype, (struct teletype_pen){"31", "1"}, text, &out);
    assert_string_equal(buffer_string(&out), expected);
    buffer_release(&out);
}

TEST(lines_break_at_spaces_by_cells_and_a_long_word_is_split)
{
    const struct teletype narrow = {.width = 7, .unicode = true};
    assert_prints(narrow, "one two three\nfour", "one two|three|four");
    assert_prints(narrow, "раз два три", "раз два|три");
    assert_prints(narrow, "a 测测测测测", "a|测测测|测测");
    assert_prints((struct teletype){.unicode = true}, "one two three", "one two three");
}

TEST(colour_ends_with_each_line_and_goes_on_in_the_next)
{
    assert_prints((struct teletype){.width = 3, .colour = true}, "a \001b c\001",
                  "\x1b[0;31ma \x1b[0;1mb\x1b[0m|\x1b[0;1mc\x1b[0m");
}

TEST(controls_never_pass_and_ascii_gets_stand_ins)
{
    assert_prints((struct teletype){0}, "\001Да\001\x1b\r\xc2\x9b «e\xcc\x81»", "Da \"e\"");
}

TEST(retyping_rubs_out_only_what_differs)
{
    struct buffer out = {0};
    teletype_retype("да测", "дом", &out);
    assert_string_equal(buffer_string(&out), "\b \b\b \b\b \bом");
    buffer_release(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_by_cells_and_a_long_word_is_split),
        cmocka_unit_test(colour_ends_with_each_line_and_goes_on_in_the_next),
        cmocka_unit_test(controls_never_pass_and_ascii_gets_stand_ins),
        cmocka_unit_test(retyping_rubs_out_only_what_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

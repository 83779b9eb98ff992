#include "roguehold/term/profile.h"

#include "support/testing.h"

#define GUESS(...) profile_guess(&(struct profile_facts){__VA_ARGS__})

TEST(an_unfamiliar_terminal_gets_colour_and_unicode)
{
    assert_int_equal(GUESS(.term = "brand-new").depth, COLOURS_256);
    assert_true(GUESS(.term = "brand-new").unicode);
    assert_int_equal(GUESS(.term = "xterm-ghostty").depth, COLOURS_24_BIT);
    assert_int_equal(GUESS(.term = "XTERM").depth, COLOURS_256);
}

TEST(an_old_or_silent_terminal_gets_16_colours_and_ascii)
{
    assert_int_equal(GUESS(.term = "VT100").depth, COLOURS_16);
    assert_false(GUESS(.term = "VT100").unicode);
    assert_false(GUESS(.term = NULL).unicode);
    assert_false(GUESS(.term = "screen-256color").erases_in_colour);
}

TEST(the_locale_and_the_agreed_charset_decide_on_unicode)
{
    assert_false(GUESS(.term = "xterm", .locale = "C").unicode);
    assert_false(GUESS(.term = "xterm", .locale = "ru_RU.KOI8-R").unicode);
    assert_true(GUESS(.term = "vt100", .locale = "ru_RU.utf8").unicode);
    assert_true(GUESS(.term = "ansi", .mtts = 1, .utf8_agreed = true).unicode);
}

TEST(colorterm_and_mtts_count_for_more_than_the_name)
{
    assert_int_equal(GUESS(.term = "screen", .colorterm = "TrueColor").depth, COLOURS_24_BIT);
    assert_int_equal(GUESS(.term = "xterm", .mtts = 1).depth, COLOURS_16);
    assert_int_equal(GUESS(.term = "ansi", .mtts = 1 | 8).depth, COLOURS_256);
    assert_int_equal(GUESS(.term = "ansi", .mtts = 256).depth, COLOURS_24_BIT);
    assert_true(GUESS(.term = "ansi", .mtts = 4).unicode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfamiliar_terminal_gets_colour_and_unicode),
        cmocka_unit_test(an_old_or_silent_terminal_gets_16_colours_and_ascii),
        cmocka_unit_test(the_locale_and_the_agreed_charset_decide_on_unicode),
        cmocka_unit_test(colorterm_and_mtts_count_for_more_than_the_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "net/peer_text.h"

#include "support/testing.h"

TEST(the_most_specific_locale_variable_wins_in_any_order)
{
    struct link_terminal terminal = {0};
    struct peer_text_ranks ranks = {0};
    assert_true(peer_text_variable(&terminal, &ranks, "LC_CTYPE", "UTF-8"));
    assert_true(peer_text_variable(&terminal, &ranks, "LANG", "ru_RU"));
    assert_true(peer_text_variable(&terminal, &ranks, "LC_ALL", ""));
    assert_false(peer_text_variable(&terminal, &ranks, "LC_TIME", "de_DE"));
    assert_string_equal(terminal.language, "ru_RU");
    assert_string_equal(terminal.ctype, "UTF-8");

    assert_true(peer_text_variable(&terminal, &ranks, "LC_ALL", "C"));
    assert_true(peer_text_variable(&terminal, &ranks, "LC_MESSAGES", "en_GB"));
    assert_string_equal(terminal.language, "C");
    assert_string_equal(terminal.ctype, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_most_specific_locale_variable_wins_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

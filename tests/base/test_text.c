#include "roguehold/base/log.h"
#include "roguehold/base/text.h"
#include "support/testing.h"

TEST(cleaning_filters_by_code_point_and_not_by_byte)
{
    char out[64];
    /* U+009B is a control; the 9B inside "Л" is not. */
    text_clean(out, sizeof out, "a\a\x1b[2J\xc2\x9bЛ\t\n\xe2\x80\xae\x01z\x80");
    assert_string_equal(out, "a[2JЛ  z\xef\xbf\xbd");
}

TEST(text_is_cut_between_characters)
{
    char out[6];
    assert_false(text_copy(out, sizeof out, "ааа"));
    assert_string_equal(out, "аа");
    text_clean(out, sizeof out, "ааа");
    assert_string_equal(out, "аа");
    assert_true(text_copy(out, sizeof out, "12345"));
}

TEST(width_counts_cells)
{
    assert_int_equal(text_width("测"), 2);
    assert_int_equal(text_width("e\xcc\x81"), 1);
    assert_int_equal(text_width("\001ab\001"), 2);
    assert_int_equal(text_length("e\xcc\x81测"), 3);
}

TEST(folding_and_composing_give_one_spelling)
{
    char out[32];
    text_compose(out, sizeof out, "E\xcc\x81");
    assert_string_equal(out, "É");
    text_fold(out, sizeof out, "ＡЯE\xcc\x81");
    assert_string_equal(out, "aяé");
    assert_true(text_is_alike("Привет", "пРИВЕТ"));
    assert_false(text_is_alike("Привет", "Приве"));
}

TEST(a_slip_finds_the_nearest_word_and_nonsense_finds_none)
{
    struct text_guess slip = {.word = "DELV"};
    struct text_guess nonsense = {.word = "xyzzy"};
    static const char *const words[] = {"help", "delve", "tell"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        text_guess_offer(&slip, words[i]);
        text_guess_offer(&nonsense, words[i]);
    }
    assert_string_equal(slip.best, "delve");
    assert_true(text_guess_is_close(&slip));
    assert_false(text_guess_is_close(&nonsense));
}

TEST(a_peers_text_cannot_pass_for_a_field_of_the_log)
{
    assert_string_equal(log_quote("a\" admin=\\1\nb").text, "\"a\\\" admin=\\\\1 b\"");
    char quotes[600] = "";
    memset(quotes, '"', sizeof quotes - 1);
    assert_in_range(strlen(log_quote(quotes).text), 200, sizeof(struct log_quoted) - 1);
}

static void what_fits_is_counted_in_cells_and_given_in_bytes(void **state)
{
    (void)state;
    assert_int_equal(text_fit("abc", 2), 2);
    assert_int_equal(text_fit("abc", 9), 3);
    assert_int_equal(text_fit("abc", -1), 0);
    assert_int_equal(text_fit("\001a\001b", 1), 3);
    assert_int_equal(text_fit("да", 1), 2);
    assert_int_equal(text_fit("a日本", 4), 4);
}

static void numbers_are_written_as_printf_would(void **state)
{
    (void)state;
    char room[TEXT_NUMBER_BYTES];
    assert_string_equal(text_number(room, 0), "0");
    assert_string_equal(text_number(room, -70), "-70");
    assert_string_equal(text_number(room, INT64_MAX), "9223372036854775807");
    assert_string_equal(text_number(room, INT64_MIN), "-9223372036854775808");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_fits_is_counted_in_cells_and_given_in_bytes),
        cmocka_unit_test(numbers_are_written_as_printf_would),
        cmocka_unit_test(cleaning_filters_by_code_point_and_not_by_byte),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(width_counts_cells),
        cmocka_unit_test(folding_and_composing_give_one_spelling),
        cmocka_unit_test(a_slip_finds_the_nearest_word_and_nonsense_finds_none),
        cmocka_unit_test(a_peers_text_cannot_pass_for_a_field_of_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/term/key.h"

#include "roguehold/base/buffer.h"
#include "roguehold/base/rng.h"
#include "roguehold/base/text.h"
#include "support/testing.h"

/* Writes keys down: text as it is, pasted text after a quote, the others by name. */
static void spell(struct buffer *keys, struct key key)
{
    static const char *const names[] = {
        "Enter", "Esc",   "Backspace", "Delete",     "Tab",     "BackTab",  "Up",     "Down",
        "Right", "Left",  "Home",      "End",        "PgUp",    "PgDn",     "Centre", "Move",
        "Drag",  "Press", "Release",   "RightPress", "WheelUp", "WheelDown"};
    char bytes[TEXT_CHAR_BYTES];
    buffer_add_string(keys, key.pasted ? "'" : "");
    if (key_is_text(key)) {
        buffer_add(keys, bytes, text_encode(key.code, bytes));
    } else if (key_is_mouse(key)) {
        buffer_add_format(keys, "<%s %d,%d>", names[key.code - KEY_ENTER], key.at.x, key.at.y);
    } else if (key.code >= KEY_ENTER) {
        buffer_add_format(keys, "<%s>", names[key.code - KEY_ENTER]);
    } else {
        buffer_add_format(keys, "^%c", (char)('A' + key.code - 1));
    }
}

static void feed(struct key_decoder *decoder, const char *text, size_t length, struct buffer *keys)
{
    const uint8_t *bytes = (const uint8_t *)text;
    const uint8_t *end = bytes + length;
    for (struct key key; key_decode(decoder, &bytes, end, &key);) {
        spell(keys, key);
    }
    assert_ptr_equal(bytes, end);
}

static void fall_silent(struct key_decoder *decoder, struct buffer *keys)
{
    struct key key;
    if (key_pending(decoder) && key_flush(decoder, &key)) {
        spell(keys, key);
    }
    assert_false(key_pending(decoder));
}

/* The bytes are read in two parts, split at every offset in turn. */
static void assert_keys_of(const char *bytes, size_t length, const char *expected)
{
    for (size_t split = 0; split <= length; split++) {
        struct key_decoder decoder = {0};
        struct buffer keys = {0};
        feed(&decoder, bytes, split, &keys);
        feed(&decoder, bytes + split, length - split, &keys);
        fall_silent(&decoder, &keys);
        assert_string_equal(buffer_string(&keys), expected);
        buffer_release(&keys);
    }
}

#define assert_keys(bytes, expected) assert_keys_of(bytes, sizeof(bytes) - 1, expected)

static void assert_keys_around_silence(const char *before, const char *after, const char *expected)
{
    struct key_decoder decoder = {0};
    struct buffer keys = {0};
    feed(&decoder, before, strlen(before), &keys);
    fall_silent(&decoder, &keys);
    feed(&decoder, after, strlen(after), &keys);
    assert_string_equal(buffer_string(&keys), expected);
    buffer_release(&keys);
}

TEST(every_spelling_of_enter_is_one_enter)
{
    assert_keys("a\r\0b\r\nc\rd\ne\033OM", "a<Enter>b<Enter>c<Enter>d<Enter>e<Enter>");
    assert_keys("\r\r\n\n\r\0\r\0", "<Enter><Enter><Enter><Enter><Enter>");
}

TEST(cursor_and_paging_keys_are_known_in_each_spelling)
{
    assert_keys("\033[D\033OA\033[1;5C\033OB", "<Left><Up><Right><Down>");
    assert_keys("\033[H\033[1~\033[7~\033OF\033[4~\033[8~", "<Home><Home><Home><End><End><End>");
    assert_keys("\033[5~\033[6;2~\033[3~\t\033[Z", "<PgUp><PgDn><Delete><Tab><BackTab>");
}

TEST(both_backspaces_and_the_control_keys_are_known)
{
    assert_keys("я\x7f\b\x0c\x03\x15\x1c", "я<Backspace><Backspace>^L^C^U");
}

TEST(an_unknown_sequence_is_swallowed_whole)
{
    assert_keys("\033[15~\033[?1;2c\033[<1;9;9M\033[a\033Od\033[?1A\033[99999999999D.", ".");
    assert_keys("\033[[A\033[Mwas\033[3$\033[?2026;2$y\033(B\033O2P.", ".");
    assert_keys("\033]11;rgb:aa/dd/aa\a\033]0;wasd\033\\\033P>|wezterm\033\\\033_Ga\033\\.", ".");
}

TEST(a_mouse_report_is_one_key_with_its_cell)
{
    assert_keys("\033[<0;1;1M\033[<32;300;2M\033[<0;300;2m",
                "<Press 0,0><Drag 299,1><Release 299,1>");
    assert_keys("\033[<35;9;8M\033[<2;9;8M\033[<16;9;8M", "<Move 8,7><RightPress 8,7><Press 8,7>");
    assert_keys("\033[<64;1;2M\033[<65;99999999999;2M", "<WheelUp 0,1><WheelDown 9998,1>");
}

TEST(a_broken_or_pasted_mouse_report_is_no_key)
{
    assert_keys("\033[<0;1M\033[<0;1;1;1M\033[<0;0;0M\033[<;;M\033[<0;-1;1M\033[<0;1;1w.", ".");
    assert_keys("\033[200~\033[<0;1;1M\033[201~\033[<0;1\r", "<Enter>");
}

TEST(a_key_with_alt_is_not_a_move)
{
    assert_keys("\033w\033ц\033D\033\x7f.", ".");
    assert_keys_around_silence("\033P", "w", "w");
    assert_keys_around_silence("\033.", "w", "w");
}

TEST(a_lone_esc_is_a_key_after_silence)
{
    assert_keys("\033", "<Esc>");
    assert_keys_around_silence("\033", "w", "<Esc>w");
    assert_keys("\033\033\033\r\033/q", "<Esc><Esc><Esc><Enter><Esc>/q");
}

TEST(a_sequence_that_a_slow_link_splits_never_becomes_letters)
{
    assert_keys_around_silence("\033", "[D", "<Esc><Left>");
    assert_keys_around_silence("\033[", "D", "<Left>");
    assert_keys_around_silence("\033]11;rgb:", "aa/dd\a.", ".");
}

TEST(enter_and_esc_get_through_a_sequence_that_never_ends)
{
    assert_keys("\033]wasd\rw", "<Enter>w");
    assert_keys("\033[12\033", "<Esc>");
    assert_keys("\033Pwasd\033", "<Esc>");
}

TEST(bytes_that_are_not_utf8_are_dropped_and_the_next_key_is_kept)
{
    assert_keys("\x80w\xd1w\xe6\xb5\r\xff\xc0\xaf\xe0\x80\xaf", "ww<Enter>");
    assert_keys("\xed\xa0\x80\xf4\x90\x80\x80\xc2\x9b测e\u0301", "测e\u0301");
}

TEST(pasted_text_is_marked_and_presses_no_key)
{
    assert_keys("\033[200~wц\r\n\t\033[A\x7f\x03\033[201~w", "'w'ц' ' w");
    assert_int_equal(key_place((struct key){.code = 'w', .pasted = true}), 0);
    assert_keys_around_silence("\033[200~a", "w", "'a'w");
}

TEST(esc_ends_a_paste_whose_end_was_lost)
{
    assert_keys_around_silence("\033[200~a\033", "w", "'a<Esc>w");
}

TEST(keys_go_by_their_place_in_the_russian_layout_and_with_caps_lock)
{
    const char *typed = "цфывЦФЫВWASDролушсьею.?";
    for (const char *place = "wasdwasdwasdhjkeicmt..?"; *place != '\0'; place++) {
        assert_int_equal(key_place((struct key){.code = text_next(&typed)}), *place);
    }
    assert_int_equal(key_place((struct key){.code = KEY_UP}), KEY_UP);
}

TEST(after_any_bytes_a_lone_esc_brings_the_keyboard_back)
{
    static const char alphabet[] = "\033\033[[O]P\\200~;Mw\r\a\xd1\x86\xf0";
    struct rng rng = rng_stream(3, 0);
    struct key_decoder decoder = {0};
    struct buffer keys = {0};
    for (int round = 0; round < 5000; round++) {
        for (int count = rng_below(&rng, 12); count > 0; count--) {
            feed(&decoder, &alphabet[rng_below(&rng, sizeof alphabet)], 1, &keys);
        }
        feed(&decoder, "\033", 1, &keys);
        buffer_clear(&keys);
        fall_silent(&decoder, &keys);
        feed(&decoder, "w", 1, &keys);
        assert_string_equal(buffer_string(&keys), "<Esc>w");
    }
    buffer_release(&keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_enter_is_one_enter),
        cmocka_unit_test(cursor_and_paging_keys_are_known_in_each_spelling),
        cmocka_unit_test(both_backspaces_and_the_control_keys_are_known),
        cmocka_unit_test(an_unknown_sequence_is_swallowed_whole),
        cmocka_unit_test(a_mouse_report_is_one_key_with_its_cell),
        cmocka_unit_test(a_broken_or_pasted_mouse_report_is_no_key),
        cmocka_unit_test(a_key_with_alt_is_not_a_move),
        cmocka_unit_test(a_lone_esc_is_a_key_after_silence),
        cmocka_unit_test(a_sequence_that_a_slow_link_splits_never_becomes_letters),
        cmocka_unit_test(enter_and_esc_get_through_a_sequence_that_never_ends),
        cmocka_unit_test(bytes_that_are_not_utf8_are_dropped_and_the_next_key_is_kept),
        cmocka_unit_test(pasted_text_is_marked_and_presses_no_key),
        cmocka_unit_test(esc_ends_a_paste_whose_end_was_lost),
        cmocka_unit_test(keys_go_by_their_place_in_the_russian_layout_and_with_caps_lock),
        cmocka_unit_test(after_any_bytes_a_lone_esc_brings_the_keyboard_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

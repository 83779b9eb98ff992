#include "roguehold/term/editor.h"

#include "roguehold/base/util.h"
#include "support/testing.h"

static struct editor holding(const char *text, int limit)
{
    struct editor editor;
    editor_start(&editor, limit);
    editor_set(&editor, text);
    return editor;
}

static enum editor_result press(struct editor *editor, uint32_t code)
{
    return editor_key(editor, (struct key){.code = code});
}

TEST(backspace_and_delete_take_a_whole_letter_with_its_marks)
{
    struct editor editor = holding("e\u0301я测o\u0301", 20);
    press(&editor, KEY_BACKSPACE);
    press(&editor, KEY_BACKSPACE);
    press(&editor, KEY_HOME);
    press(&editor, KEY_BACKSPACE);
    press(&editor, KEY_DELETE);
    assert_string_equal(editor.text, "я");
}

TEST(text_goes_in_at_the_cursor_which_stops_at_both_ends)
{
    struct editor editor = holding("яz", 20);
    const uint32_t keys[] = {KEY_RIGHT, KEY_LEFT,  'b',  KEY_LEFT, KEY_LEFT,   KEY_LEFT,
                             'a',       KEY_RIGHT, U'ю', KEY_END,  KEY_DELETE, '!'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(press(&editor, keys[i]), EDITOR_HANDLED);
    }
    assert_string_equal(editor.text, "aяюbz!");
}

TEST(control_keys_erase_a_word_and_to_either_end)
{
    struct editor editor = holding("say привет мир  ", 20);
    press(&editor, KEY_CONTROL('w'));
    assert_string_equal(editor.text, "say привет ");
    press(&editor, KEY_LEFT);
    press(&editor, KEY_CONTROL('k'));
    press(&editor, KEY_LEFT);
    press(&editor, KEY_CONTROL('u'));
    assert_string_equal(editor.text, "т");
}

TEST(the_limit_is_in_characters)
{
    struct editor editor = holding("привет", 3);
    assert_int_equal(press(&editor, 'x'), EDITOR_FULL);
    assert_string_equal(editor.text, "при");
    editor_start(&editor, 9999);
    while (press(&editor, U'𝄞') == EDITOR_HANDLED) {
    }
    assert_int_equal(strlen(editor.text), sizeof editor.text - 1);
}

TEST(other_keys_and_unprintable_text_are_left_alone)
{
    struct editor editor = holding("a\033\nb", 9);
    assert_int_equal(press(&editor, KEY_ENTER), EDITOR_IGNORED);
    assert_int_equal(press(&editor, KEY_CONTROL('l')), EDITOR_IGNORED);
    assert_string_equal(editor.text, "ab");
}

TEST(a_wiped_password_leaves_no_byte_behind)
{
    const struct editor empty = {0};
    struct editor editor = holding("hunter2", 9);
    editor_wipe(&editor);
    assert_memory_equal(editor.text, empty.text, sizeof editor.text);
    assert_int_equal(press(&editor, 'a'), EDITOR_HANDLED);
    assert_string_equal(editor.text, "a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backspace_and_delete_take_a_whole_letter_with_its_marks),
        cmocka_unit_test(text_goes_in_at_the_cursor_which_stops_at_both_ends),
        cmocka_unit_test(control_keys_erase_a_word_and_to_either_end),
        cmocka_unit_test(the_limit_is_in_characters),
        cmocka_unit_test(other_keys_and_unprintable_text_are_left_alone),
        cmocka_unit_test(a_wiped_password_leaves_no_byte_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

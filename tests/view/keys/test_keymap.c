#include "roguehold/view/keys/keymap.h"

#include "support/stage.h"
#include "support/testing.h"

static enum intent intent_of(uint32_t code, enum keymap_scope where)
{
    return keymap_intent((struct key){.code = code}, where);
}

TEST(letters_and_arrows_move_in_any_layout_and_case)
{
    const uint32_t keys[][4] = {{'w', 'd', 's', 'a'},
                                {'W', 'D', 'S', 'A'},
                                {U'ц', U'в', U'Ы', U'Ф'},
                                {KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT}};
    for (int i = 0; i < 16; i++) {
        enum direction direction;
        assert_true(keymap_direction(intent_of(keys[i / 4][i % 4], KEYMAP_TOWN), &direction));
        assert_int_equal(direction, i % 4);
    }
    assert_int_equal(keymap_intent((struct key){.code = 'w', .pasted = true}, KEYMAP_TOWN),
                     INTENT_NONE);
}

TEST(a_russian_keyboard_can_both_wait_and_open_the_command_line)
{
    assert_int_equal(intent_of('.', KEYMAP_DUNGEON), INTENT_WAIT);
    assert_int_equal(intent_of(U'ю', KEYMAP_DUNGEON), INTENT_WAIT);
    assert_int_equal(intent_of('\\', KEYMAP_DUNGEON), INTENT_COMMAND);
    assert_int_equal(intent_of('.', KEYMAP_TOWN), INTENT_NONE);
}

static void every_row_has_its_own_keys_and_help_in_every_language(void **state)
{
    struct stage *stage = *state;
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        for (int k = 0; k < BINDING_KEYS && row->keys[k] != 0; k++) {
            assert_int_equal(intent_of(row->keys[k], row->scope), row->intent);
        }
        for (int language = 0; language < stage->languages.count; language++) {
            const struct catalog *words = &stage->languages.catalogs[language];
            assert_non_null(map_get(&words->messages, row->help, strlen(row->help)));
            assert_null(strstr(keymap_label(row, words, false).text, "key_name"));
        }
    }
}

static void keys_are_named_as_the_terminal_can_show_them(void **state)
{
    const struct catalog *words = ((struct stage *)*state)->canvas.words;
    assert_string_equal(keymap_label(keymap_binding(0), words, true).text, "w ↑");
    assert_string_equal(keymap_label(keymap_binding(0), words, false).text, "w Up");
    const struct binding repaint = {.keys = {KEY_CONTROL('l')}};
    assert_string_equal(keymap_label(&repaint, words, true).text, "Ctrl-L");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_and_arrows_move_in_any_layout_and_case),
        cmocka_unit_test(a_russian_keyboard_can_both_wait_and_open_the_command_line),
        cmocka_unit_test_setup_teardown(every_row_has_its_own_keys_and_help_in_every_language,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(keys_are_named_as_the_terminal_can_show_them, stage_open,
                                        stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/view/keys/remap.h"

#include "roguehold/base/rng.h"
#include "support/stage.h"
#include "support/testing.h"

static enum intent intent_of(const struct keymap *keymap, uint32_t code, enum keymap_scope where)
{
    return keymap_intent((struct key){.code = code, .keymap = keymap}, where);
}

static void assert_prints(const struct keymap *keymap, const char *expected)
{
    struct buffer text = {0};
    remap_print(keymap, &text);
    assert_string_equal(buffer_string(&text), expected);
    buffer_release(&text);
}

TEST(a_taken_key_is_swapped_and_works_in_any_layout_and_case)
{
    struct keymap keymap;
    remap_reset(&keymap);
    assert_int_equal(remap_judge(&keymap, keymap_find("west"), 'h'), REMAP_TAKEN);
    assert_true(remap_bind(&keymap, keymap_find("west"), keymap_read_key("Р")));
    assert_prints(&keymap, "west=h weapons=a");
    const uint32_t spellings[] = {'h', 'H', U'р', U'Р', KEY_LEFT};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_int_equal(intent_of(&keymap, spellings[i], KEYMAP_DUNGEON), INTENT_WEST);
    }
    assert_int_equal(intent_of(&keymap, 'a', KEYMAP_DUNGEON), INTENT_WEAPONS);
    assert_int_equal(intent_of(&keymap, 'a', KEYMAP_TOWN), INTENT_NONE);
}

TEST(keys_clash_only_where_both_work)
{
    assert_int_equal(remap_judge(NULL, keymap_find("wait"), 'v'), REMAP_FREE);
    assert_int_equal(remap_judge(NULL, keymap_find("view"), 'z'), REMAP_FREE);
    assert_ptr_equal(remap_rival(NULL, keymap_find("south"), 'z', NULL), keymap_find("drop"));
}

TEST(a_row_is_left_without_a_key_rather_than_given_one_that_clashes)
{
    struct keymap keymap;
    remap_reset(&keymap);
    assert_true(remap_bind(&keymap, keymap_find("interact"), 'c'));
    assert_prints(&keymap, "interact=c character=none");
}

TEST(stored_keys_that_are_unknown_damaged_or_forbidden_are_skipped)
{
    struct keymap keymap;
    remap_read(&keymap, "dance=q north west=/ command=q  south=long = wait=CTRL-X zoom_out==");
    assert_prints(&keymap, "wait=ctrl-x zoom_out==");
    assert_int_equal(intent_of(&keymap, '=', KEYMAP_TOWN), INTENT_ZOOM_OUT);
}

static void assert_sound(const struct keymap *keymap)
{
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        for (int k = 0; k < BINDING_KEYS; k++) {
            assert_null(remap_rival(keymap, row, keymap->keys[i][k], NULL));
        }
    }
    assert_int_equal(intent_of(keymap, '/', KEYMAP_EVERYWHERE), INTENT_COMMAND);
    assert_int_equal(intent_of(keymap, KEY_ESCAPE, KEYMAP_EVERYWHERE), INTENT_BACK);
    assert_int_equal(intent_of(keymap, KEY_ENTER, KEYMAP_EVERYWHERE), INTENT_CHAT);
    assert_int_equal(intent_of(keymap, KEY_DOWN, KEYMAP_EVERYWHERE), INTENT_SOUTH);
}

TEST(no_series_of_changes_makes_a_clash_or_locks_the_player_out)
{
    int rows = 0;
    while (keymap_binding(rows) != NULL) {
        rows++;
    }
    struct rng rng = rng_stream(6, 0);
    struct keymap keymap;
    remap_reset(&keymap);
    for (int round = 0; round < 600; round++) {
        int any = round % 4 != 0 ? rng_between(&rng, 1, '~')
                                 : rng_between(&rng, KEY_ENTER, KEY_PAGE_DOWN);
        uint32_t key =
            key_place((struct key){.code = (uint32_t)(any > 26 && any < ' ' ? ' ' : any)});
        const struct binding *row = keymap_binding(rng_below(&rng, rows));
        if (remap_bind(&keymap, row, key)) {
            assert_int_equal(intent_of(&keymap, key, row->scope), row->intent);
        }
        struct buffer text = {0};
        remap_print(&keymap, &text);
        remap_read(&keymap, buffer_string(&text));
        assert_prints(&keymap, buffer_string(&text));
        buffer_release(&text);
        assert_sound(&keymap);
    }
}

static void messages_name_the_readers_own_keys_even_when_borrowed(void **state)
{
    struct catalog english = {.code = "en"};
    struct fault fault;
    assert_true(catalog_add(&english, "hint", "{@move} {@wait} {@food}", &fault));
    struct catalog words = ((struct stage *)*state)->languages.catalogs[1];
    words.fallback = &english;
    assert_string_equal(catalog_say(&words, "hint", NULL).text, "wasd . j");

    struct keymap keymap;
    remap_read(&keymap, "north=z west=q wait=space food=none");
    keymap_teach(&words, &keymap);
    assert_string_equal(catalog_say(&words, "hint", NULL).text, "zqsd Пробел (не задана)");
    remap_read(&keymap, "north=home");
    assert_string_equal(catalog_say(&words, "hint", NULL).text, "стрелки . j");
    catalog_release(&english);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_taken_key_is_swapped_and_works_in_any_layout_and_case),
        cmocka_unit_test(keys_clash_only_where_both_work),
        cmocka_unit_test(a_row_is_left_without_a_key_rather_than_given_one_that_clashes),
        cmocka_unit_test(stored_keys_that_are_unknown_damaged_or_forbidden_are_skipped),
        cmocka_unit_test(no_series_of_changes_makes_a_clash_or_locks_the_player_out),
        cmocka_unit_test_setup_teardown(messages_name_the_readers_own_keys_even_when_borrowed,
                                        stage_open, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

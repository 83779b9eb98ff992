#include "roguehold/view/ui/widgets.h"

#include "support/stage.h"
#include "support/testing.h"

static void a_panel_has_a_title_a_footer_and_straight_borders_over_wide_text(void **state)
{
    struct stage *stage = *state;
    grid_write(&stage->grid, 0, 1, "测试测试测试测试", style_of(0xffffff));
    struct rect area = {1, 0, 12, 3};
    struct rect inside = widget_panel(&stage->canvas, area, "Backpack");
    widget_panel_footer(&stage->canvas, area, "Esc");
    assert_memory_equal(&inside, (&(struct rect){3, 1, 8, 1}), sizeof inside);
    assert_contains(stage_text(stage), " ╭─ Backp… ─╮\n │          │ 试\n ╰──── Esc ─╯\n");
}

static int cells_filled(struct stage *stage, int value, int most)
{
    const struct ink *ink = &stage->theme.inks[INK_BAR_HEALTH];
    widget_bar(&stage->canvas, 0, 0, 10, value, most, ink, "HP");
    int filled = 0;
    while (grid_at(&stage->grid, filled, 0)->bg == ink->style.bg) {
        filled++;
    }
    return filled;
}

static void a_bar_is_empty_only_at_nothing_and_full_only_at_the_most(void **state)
{
    assert_int_equal(cells_filled(*state, 0, 999), 0);
    assert_int_equal(cells_filled(*state, 1, 999), 1);
    assert_int_equal(cells_filled(*state, 500, 999), 5);
    assert_int_equal(cells_filled(*state, 998, 999), 9);
    assert_int_equal(cells_filled(*state, 999, 999), 10);
    assert_string_equal(stage_row(*state, 0), " HP");
}

static void a_field_scrolls_to_keep_its_cursor_in_sight(void **state)
{
    struct stage *stage = *state;
    struct editor editor;
    editor_start(&editor, 40);
    editor_set(&editor, "0123456789ab");
    widget_field(&stage->canvas, 2, 0, 8, &editor, FIELD_FOCUSED);
    assert_string_equal(stage_row(stage, 0), "  89ab");
    assert_true(stage->grid.cursor_shown);
    assert_int_equal(stage->grid.cursor.x, 6);
    editor_key(&editor, (struct key){.code = KEY_HOME});
    widget_field(&stage->canvas, 2, 0, 8, &editor, FIELD_FOCUSED);
    assert_string_equal(stage_row(stage, 0), "  01234567");
    assert_int_equal(stage->grid.cursor.x, 2);
}

static void a_masked_field_shows_only_how_many_characters_it_has(void **state)
{
    struct stage *stage = *state;
    struct editor editor;
    editor_start(&editor, 40);
    editor_set(&editor, "a测я");
    widget_field(&stage->canvas, 0, 0, 8, &editor, FIELD_MASKED);
    assert_string_equal(stage_row(stage, 0), "•••");
    assert_false(stage->grid.cursor_shown);
}

static void a_short_row_of_hints_drops_whole_hints_but_never_the_last(void **state)
{
    struct stage *stage = *state;
    const char *hints = "\001w\001 walk  \001i\001 pack  \001?\001 help";
    canvas_begin(&stage->canvas, 20, 2);
    widget_hints(&stage->canvas, hints);
    assert_string_equal(stage_row(stage, 1), " w walk  ? help");
    canvas_begin(&stage->canvas, 10, 2);
    widget_hints(&stage->canvas, hints);
    assert_string_equal(stage_row(stage, 1), " ? help");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_panel_has_a_title_a_footer_and_straight_borders_over_wide_text, stage_open,
            stage_close),
        cmocka_unit_test_setup_teardown(a_bar_is_empty_only_at_nothing_and_full_only_at_the_most,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(a_field_scrolls_to_keep_its_cursor_in_sight, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_masked_field_shows_only_how_many_characters_it_has,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(a_short_row_of_hints_drops_whole_hints_but_never_the_last,
                                        stage_open, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/view/ui/canvas.h"

#include "support/stage.h"
#include "support/testing.h"

static const struct style grey = {0x808080, COLOUR_NONE, 0};

static void text_that_does_not_fit_ends_in_an_ellipsis(void **state)
{
    struct stage *stage = *state;
    assert_int_equal(canvas_text(&stage->canvas, 0, 0, 6, grey, "привет"), 6);
    assert_int_equal(canvas_text(&stage->canvas, 0, 1, 5, grey, "привет"), 5);
    assert_int_equal(canvas_text(&stage->canvas, 0, 2, 4, grey, "测试测"), 3);
    assert_int_equal(canvas_text(&stage->canvas, 0, 3, 0, grey, "none"), 0);
    stage->canvas.unicode = false;
    canvas_text(&stage->canvas, 0, 4, 6, grey, "greetings");
    assert_contains(stage_text(stage), "привет\nприв…\n测…\n\ngre...\n");
}

static void text_is_centred_and_right_aligned_by_its_cells(void **state)
{
    struct stage *stage = *state;
    canvas_centred(&stage->canvas, 0, 0, 8, grey, "\001测\001я!");
    canvas_right(&stage->canvas, 0, 1, 8, grey, "测я!");
    assert_contains(stage_text(stage), "  测я!\n    测я!\n");
}

static void text_wraps_at_spaces_and_line_feeds_and_cuts_only_overlong_words(void **state)
{
    struct stage *stage = *state;
    const char *text = "one two three\n\nunbreakable 测试测试";
    assert_int_equal(canvas_wrapped(&stage->canvas, (struct rect){0, 0, 7, 6}, grey, text), 7);
    assert_int_equal(canvas_wrapped_height(text, 7), 7);
    assert_contains(stage_text(stage), "one two\nthree\n\nunbreak\nable\n测试测\n\n");
    assert_int_equal(canvas_wrapped_height("测试", 0), 2);
}

static void emphasis_takes_its_ink_across_rows(void **state)
{
    struct stage *stage = *state;
    canvas_wrapped(&stage->canvas, (struct rect){0, 0, 3, 9}, grey, "a \001b c\001 d");
    uint32_t emphasis = canvas_style(&stage->canvas, INK_EMPHASIS).fg;
    assert_int_equal(grid_at(&stage->grid, 0, 0)->fg, grey.fg);
    assert_int_equal(grid_at(&stage->grid, 2, 0)->fg, emphasis);
    assert_int_equal(grid_at(&stage->grid, 0, 1)->fg, emphasis);
    assert_int_equal(grid_at(&stage->grid, 2, 1)->fg, grey.fg);
}

static void a_missing_ink_is_a_fault_that_names_it_and_the_theme(void **state)
{
    struct stage *stage = *state;
    const char *const names[] = {"green", "octarine"};
    struct ink inks[2];
    struct fault fault;
    assert_false(theme_bind_inks(&stage->palette, names, 2, inks, &fault));
    assert_string_equal(fault.text, "etc/theme/*.json: no file defines the ink \"octarine\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(text_that_does_not_fit_ends_in_an_ellipsis, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(text_is_centred_and_right_aligned_by_its_cells, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(
            text_wraps_at_spaces_and_line_feeds_and_cuts_only_overlong_words, stage_open,
            stage_close),
        cmocka_unit_test_setup_teardown(emphasis_takes_its_ink_across_rows, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_missing_ink_is_a_fault_that_names_it_and_the_theme,
                                        stage_open, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

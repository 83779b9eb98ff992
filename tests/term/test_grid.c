#include "roguehold/term/grid.h"

#include "support/stage.h"
#include "support/testing.h"

static const struct style white = {0xffffff, COLOUR_NONE, 0};

static struct cell_grid row_of(int width, const char *text)
{
    struct cell_grid grid = {0};
    grid_reset(&grid, width, 1, 0x102030);
    grid_write(&grid, 0, 0, text, white);
    return grid;
}

static void assert_row_and_release(struct cell_grid *grid, const char *expected)
{
    struct buffer text = {0};
    stage_read_row(grid, 0, &text);
    assert_string_equal(buffer_string(&text), expected);
    buffer_release(&text);
    grid_release(grid);
}

TEST(a_wide_character_that_does_not_fit_the_last_column_is_left_out)
{
    struct cell_grid grid = row_of(4, "测a试");
    assert_int_equal(grid_at(&grid, 1, 0)->glyph, GRID_TAIL);
    assert_row_and_release(&grid, "测a");
}

TEST(a_border_over_either_half_of_a_wide_character_stays_straight)
{
    struct cell_grid grid = row_of(8, "测试测试");
    grid_put(&grid, 1, 0, '|', white);
    grid_fill(&grid, (struct rect){4, 0, 1, 1}, '|', white);
    assert_row_and_release(&grid, " |试| 试");
}

TEST(combining_marks_share_the_cell_of_their_letter)
{
    struct cell_grid grid = row_of(3, "e\u0301\u0e17\u0e35\u0e48a\u0300\u0301\u0302");
    assert_row_and_release(&grid, "e\u0301\u0e17\u0e35\u0e48a\u0300\u0301");
}

TEST(controls_and_invisible_formatters_never_reach_a_cell)
{
    struct cell_grid grid = row_of(20, "\u0301a\a\033[2J\xc2\x9b\t\n\u200d\ufe0f\x80z");
    assert_row_and_release(&grid, "a[2J\ufffdz");
}

TEST(nothing_is_drawn_outside_the_clip)
{
    struct cell_grid grid = row_of(6, "......");
    grid_clip(&grid, (struct rect){2, -5, 2, 99});
    grid_write(&grid, -1, 0, "abcdefgh", white);
    grid_fill(&grid, (struct rect){4, 0, 99, 99}, '#', white);
    grid_put(&grid, 2, 1, '#', white);
    assert_row_and_release(&grid, "..de..");
}

TEST(text_with_no_background_keeps_the_one_that_is_there)
{
    struct cell_grid grid = row_of(2, "a");
    assert_int_equal(grid_at(&grid, 0, 0)->bg, 0x102030);
    grid_tint(&grid, grid_area(&grid), 0, 50);
    assert_int_equal(grid_at(&grid, 0, 0)->fg, 0x7f7f7f);
    assert_int_equal(grid_at(&grid, 1, 0)->bg, 0x081018);
    grid_release(&grid);
}

TEST(a_new_frame_is_blank_and_reuses_the_memory)
{
    struct cell_grid grid = row_of(10, "0123456789");
    const struct cell *cells = grid.cells;
    grid_show_cursor(&grid, 1, 0);
    grid_reset(&grid, 5, 2, 0);
    assert_ptr_equal(grid.cells, cells);
    assert_false(grid.cursor_shown);
    assert_int_equal(grid_at(&grid, 4, 1)->glyph, ' ');
    assert_row_and_release(&grid, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_character_that_does_not_fit_the_last_column_is_left_out),
        cmocka_unit_test(a_border_over_either_half_of_a_wide_character_stays_straight),
        cmocka_unit_test(combining_marks_share_the_cell_of_their_letter),
        cmocka_unit_test(controls_and_invisible_formatters_never_reach_a_cell),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip),
        cmocka_unit_test(text_with_no_background_keeps_the_one_that_is_there),
        cmocka_unit_test(a_new_frame_is_blank_and_reuses_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

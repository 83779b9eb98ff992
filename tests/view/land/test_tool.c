#include "roguehold/view/land/tool.h"

#include "support/testing.h"

static struct tool in_hand(bool is_editor)
{
    struct tool tool = tool_new(is_editor, 3, 4);
    tool_follow(&tool, (struct stance){{20, 20}, NORTH});
    return tool;
}

static void type(struct tool *tool, uint32_t code, int times)
{
    for (int i = 0; i < times; i++) {
        tool_act(tool, tool_key(tool, (struct key){.code = code}));
    }
}

static enum tool_action mouse(struct tool *tool, uint32_t code, int x, int y)
{
    return tool_mouse(tool, code, (struct point){x, y});
}

static void assert_area(const struct tool *tool, struct rect wanted, bool is_round)
{
    struct work work = tool_work(tool);
    assert_memory_equal(&work.area, &wanted, sizeof wanted);
    assert_int_equal(work.is_round, is_round);
}

TEST(the_cursor_keeps_ahead_of_the_builder_until_it_is_aimed_and_then_goes_along)
{
    struct tool tool = in_hand(false);
    assert_area(&tool, (struct rect){18, 15, 5, 5}, true);
    type(&tool, KEY_RIGHT, 9);
    tool_follow(&tool, (struct stance){{20, 21}, SOUTH});
    assert_area(&tool, (struct rect){22, 16, 5, 5}, true);
}

TEST(keys_choose_the_tool_a_radius_up_to_the_widest_or_a_rectangle)
{
    struct tool tool = in_hand(false);
    type(&tool, '3', 1);
    type(&tool, 'x', 5);
    assert_int_equal(tool.kind, WORK_POND);
    assert_int_equal(tool.radius, 3);
    type(&tool, L'к', 1);
    type(&tool, KEY_LEFT, 2);
    type(&tool, KEY_DOWN, 1);
    assert_area(&tool, (struct rect){18, 17, 3, 2}, false);
    assert_int_equal(tool_key(&tool, (struct key){.code = '0'}), TOOL_NONE);
}

TEST(a_click_builds_but_a_drag_only_selects_until_a_click_inside)
{
    struct tool tool = in_hand(false);
    assert_int_equal(mouse(&tool, KEY_MOUSE_PRESS, 5, 5), TOOL_NONE);
    assert_int_equal(mouse(&tool, KEY_MOUSE_RELEASE, 5, 5), TOOL_APPLY);
    mouse(&tool, KEY_MOUSE_PRESS, 5, 5);
    mouse(&tool, KEY_MOUSE_DRAG, 7, 6);
    assert_int_equal(mouse(&tool, KEY_MOUSE_RELEASE, 7, 6), TOOL_NONE);
    mouse(&tool, KEY_MOUSE_MOVE, 12, 12);
    assert_area(&tool, (struct rect){5, 5, 3, 2}, false);
    assert_int_equal(mouse(&tool, KEY_MOUSE_PRESS, 6, 6), TOOL_APPLY);
    assert_int_equal(mouse(&tool, KEY_MOUSE_RELEASE, 6, 6), TOOL_NONE);
    assert_int_equal(mouse(&tool, KEY_MOUSE_PRESS, 12, 12), TOOL_NONE);
    assert_int_equal(mouse(&tool, KEY_MOUSE_RELEASE, 12, 12), TOOL_NONE);
    assert_area(&tool, (struct rect){10, 10, 5, 5}, true);
}

TEST(the_editor_paints_each_cell_that_the_mouse_is_dragged_over)
{
    struct tool tool = in_hand(true);
    type(&tool, '3', 1);
    type(&tool, 'q', 1);
    assert_int_equal(tool_work(&tool).value, CITY_HEIGHT_MOST);
    assert_int_equal(mouse(&tool, KEY_MOUSE_PRESS, 5, 5), TOOL_APPLY);
    assert_int_equal(mouse(&tool, KEY_MOUSE_DRAG, 5, 5), TOOL_NONE);
    assert_int_equal(mouse(&tool, KEY_MOUSE_DRAG, 6, 5), TOOL_APPLY);
    mouse(&tool, KEY_MOUSE_RELEASE, 6, 5);
    assert_int_equal(mouse(&tool, KEY_MOUSE_MOVE, 7, 5), TOOL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_cursor_keeps_ahead_of_the_builder_until_it_is_aimed_and_then_goes_along),
        cmocka_unit_test(keys_choose_the_tool_a_radius_up_to_the_widest_or_a_rectangle),
        cmocka_unit_test(a_click_builds_but_a_drag_only_selects_until_a_click_inside),
        cmocka_unit_test(the_editor_paints_each_cell_that_the_mouse_is_dragged_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/view/dungeon/dungeon_menu.h"

#include "support/testing.h"
#include "support/theatre.h"

/* A hurt hero with an apple, bread and another apple, which restore 1, 2 and 4. */
static struct theatre *at_the_table(void **state)
{
    struct theatre *theatre = *state;
    SCENE(&theatre->scene, "###", "#@#", "###");
    theatre->scene.run.hero.health = 10;
    scene_give(&theatre->scene, "apple", 1);
    scene_give(&theatre->scene, "bread", 2);
    scene_give(&theatre->scene, "apple", 4);
    assert_contains(theatre_type(theatre, "j"), "Eat what?");
    return theatre;
}

static const char *point(struct theatre *theatre, uint32_t code, struct point at)
{
    theatre_give(theatre, (struct key){.code = code, .at = at});
    return theatre_draw(theatre);
}

static void the_arrows_mark_a_row_and_enter_picks_it(void **state)
{
    struct theatre *theatre = at_the_table(state);
    assert_null(strstr(theatre_draw(theatre), "►"));
    assert_contains(theatre_type(theatre, "w"), "►3 % apple");
    theatre_press(theatre, KEY_DOWN);
    assert_contains(theatre_draw(theatre), "►1 % apple");
    assert_contains(theatre_type(theatre, "s"), "►2 % bread");
    assert_int_equal(theatre_press(theatre, KEY_ENTER), DUNGEON_ACTION);
    assert_contains(theatre_draw(theatre), "HP 12/30");
    assert_null(strstr(theatre_type(theatre, "j"), "►"));
}

static void enter_with_no_row_marked_only_marks_the_first(void **state)
{
    struct theatre *theatre = at_the_table(state);
    assert_int_equal(theatre_press(theatre, KEY_ENTER), DUNGEON_HANDLED);
    assert_contains(theatre_draw(theatre), "►1 % apple");
}

static void keys_typed_ahead_of_the_frames_pick_the_same(void **state)
{
    struct theatre *theatre = at_the_table(state);
    const uint32_t keys[] = {KEY_ESCAPE, 'j', 's', 's', 's', KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        theatre_press(theatre, keys[i]);
    }
    assert_contains(theatre_draw(theatre), "HP 14/30");
}

static void a_click_picks_only_the_row_that_is_marked(void **state)
{
    struct theatre *theatre = at_the_table(state);
    struct point bread = stage_find(theatre->stage, "bread");
    struct point below = point_step(bread, SOUTH);
    assert_contains(point(theatre, KEY_MOUSE_PRESS, bread), "►2 % bread");
    assert_contains(point(theatre, KEY_MOUSE_RELEASE, below), "►2 % bread");
    assert_contains(point(theatre, KEY_WHEEL_UP, below), "►1 % apple");
    assert_contains(point(theatre, KEY_MOUSE_MOVE, below), "►3 % apple");
    assert_contains(point(theatre, KEY_MOUSE_PRESS, below), "HP 14/30");
}

static void a_click_outside_or_a_right_click_closes_it_for_free(void **state)
{
    struct theatre *theatre = at_the_table(state);
    struct point title = stage_find(theatre->stage, "Eat what?");
    assert_contains(point(theatre, KEY_MOUSE_PRESS, title), "Eat what?");
    assert_null(strstr(point(theatre, KEY_MOUSE_PRESS, (struct point){30, 0}), "Eat what?"));
    theatre_type(theatre, "j");
    assert_null(strstr(point(theatre, KEY_MOUSE_RIGHT, title), "Eat what?"));
    assert_contains(theatre_draw(theatre), "Turn 0");
}

static void an_empty_menu_has_nothing_to_mark(void **state)
{
    struct theatre *theatre = at_the_table(state);
    const uint32_t keys[] = {KEY_DOWN, KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        theatre_press(theatre, 'e');
        assert_true(dungeon_menu_is_open(&theatre->view));
        assert_int_equal(theatre_press(theatre, keys[i]), DUNGEON_HANDLED);
        assert_false(dungeon_menu_is_open(&theatre->view));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THEATRE(the_arrows_mark_a_row_and_enter_picks_it),
        IN_THEATRE(enter_with_no_row_marked_only_marks_the_first),
        IN_THEATRE(keys_typed_ahead_of_the_frames_pick_the_same),
        IN_THEATRE(a_click_picks_only_the_row_that_is_marked),
        IN_THEATRE(a_click_outside_or_a_right_click_closes_it_for_free),
        IN_THEATRE(an_empty_menu_has_nothing_to_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "roguehold/view/ui/feed.h"

#include <stdio.h>

#include "support/stage.h"
#include "support/testing.h"

static int draw(struct stage *stage, const struct feed *feed, int scroll)
{
    canvas_begin(&stage->canvas, 12, 3);
    return feed_draw(feed, &stage->canvas, grid_area(&stage->grid), scroll);
}

static void the_newest_lines_are_at_the_bottom_and_scrolling_stops_at_the_oldest(void **state)
{
    struct feed feed = {0};
    feed_add(&feed, TONE_PLAIN, "first");
    feed_add(&feed, TONE_PLAIN, "the second one wraps");
    feed_add(&feed, TONE_PLAIN, "third");
    assert_int_equal(feed_height(&feed, 12), 4);
    assert_int_equal(draw(*state, &feed, 0), 0);
    assert_string_equal(stage_text(*state), "the second\none wraps\nthird\n");
    assert_int_equal(draw(*state, &feed, 50), 1);
    assert_string_equal(stage_text(*state), "first\nthe second\none wraps\n");
    feed_release(&feed);
}

static void old_lines_fade_and_a_repeat_folds_into_a_new_line(void **state)
{
    struct stage *stage = *state;
    struct feed feed = {0};
    feed_add(&feed, TONE_BAD, "Hit.");
    feed_add(&feed, TONE_BAD, "Ouch.");
    feed_age(&feed);
    feed_add(&feed, TONE_BAD, "Ouch.");
    draw(stage, &feed, 0);
    assert_string_equal(stage_text(stage), "\nHit.\nOuch. (x2)\n");
    uint32_t bad = canvas_style(&stage->canvas, INK_BAD).fg;
    assert_int_equal(grid_at(&stage->grid, 0, 2)->fg, bad);
    assert_true(colour_brightness(grid_at(&stage->grid, 0, 1)->fg) <
                colour_brightness(bad) * 3 / 4);
    feed_release(&feed);
}

static void a_speaker_is_named_in_their_colour(void **state)
{
    struct stage *stage = *state;
    struct feed feed = {0};
    feed_add_spoken(&feed, TONE_CHAT, 0x123456, "\001Ann\001: hi");
    draw(stage, &feed, 0);
    assert_int_equal(grid_at(&stage->grid, 0, 2)->fg, 0x123456);
    assert_int_equal(grid_at(&stage->grid, 5, 2)->fg, canvas_style(&stage->canvas, INK_CHAT).fg);
    feed_release(&feed);
}

static void a_feed_grows_to_its_limit_and_then_forgets_the_oldest(void **state)
{
    struct feed feed = {0};
    char line[3000];
    for (int i = 0; i < 2000; i++) {
        snprintf(line, sizeof line, "%*d", i % 97 == 0 ? 2900 : 1, i);
        feed_add(&feed, TONE_PLAIN, line);
        feed_age(&feed);
        assert_in_range(feed.capacity, feed.length, FEED_MOST_BYTES);
    }
    draw(*state, &feed, 0);
    assert_string_equal(stage_text(*state), "1997\n1998\n1999\n");
    assert_in_range(feed_height(&feed, 2000), 100, 400);
    feed_release(&feed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            the_newest_lines_are_at_the_bottom_and_scrolling_stops_at_the_oldest, stage_open,
            stage_close),
        cmocka_unit_test_setup_teardown(old_lines_fade_and_a_repeat_folds_into_a_new_line,
                                        stage_open, stage_close),
        cmocka_unit_test_setup_teardown(a_speaker_is_named_in_their_colour, stage_open,
                                        stage_close),
        cmocka_unit_test_setup_teardown(a_feed_grows_to_its_limit_and_then_forgets_the_oldest,
                                        stage_open, stage_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

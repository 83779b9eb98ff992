/* What a session adds to the dungeon's patches: when it must draw whole, and when a blow fades. */
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/term/patch.h"
#include "support/testing.h"
#include "support/tour.h"

static int open_dungeon(void **state)
{
    struct tour *tour = *state = tour_open("en");
    tour->config.view.hit_ms = 60000;
    tour->config.town.busy_percent = 0;
    hall_take_settings(tour->hall);
    tour_press(tour, tour->other, "g");
    tour_press(tour, tour->visitor, "g/delve\r");
    tour_draw(tour, 80, 24, true);
    return 0;
}

static int close_dungeon(void **state)
{
    tour_close(*state);
    return 0;
}

/* Returns whether the frame that it checked was a patch. */
static bool assert_nothing_is_stale(struct tour *tour, const char *keys)
{
    struct session *session = tour->visitor;
    tour_await_frame(tour);
    bool was_patch = grid_is_patch(&tour->hall->grid);
    size_t size = (size_t)session->screen.width * session->screen.height * sizeof(struct cell);
    struct cell *patched = memcpy(memory_new(size), session->screen.shown, size);
    patch_forget(&session->screen);
    frame_send(session);
    assert_false(session->frame_is_owed || grid_is_patch(&tour->hall->grid));
    if (was_patch && memcmp(patched, session->screen.shown, size) != 0) {
        fail_msg("the screen is stale after \"%s\"", keys);
    }
    free(patched);
    return was_patch;
}

TEST(no_command_panel_or_preference_leaves_a_stale_cell)
{
    static const char *const detours[] = {
        "i\033",
        "?\033",
        "j\033",
        "x\033",
        "/who\r\033",
        "/top\r\033",
        "/nonsense\r",
        "/chat hello\r",
        "/language ru\r",
        "/language en\r",
        "/set light flat\r",
        "/set light shaded\r",
        "/animation off\r",
        "/animation full\r",
        "/town\r/delve\r",
        "/abandon\ry/delve\r",
        "/set palette colourblind\r",
        "/set palette standard\r",
        "\f",
    };
    static const char *const steps[] = {"w", "a", "s", "d", "."};
    struct tour *tour = *state;
    struct rng rng = rng_stream(4, 0);
    int patches = 0;
    for (int i = 0; i < 2 * COUNT_OF(detours); i++) {
        const char *detour = detours[i % COUNT_OF(detours)];
        tour_press(tour, tour->visitor, detour);
        assert_nothing_is_stale(tour, detour);
        tour_press(tour, tour->other, "/chat from the town\r");
        session_catch_up(tour->visitor);
        for (int k = 0; k < 6; k++) {
            tour_press(tour, tour->visitor, steps[rng_below(&rng, COUNT_OF(steps))]);
            patches += assert_nothing_is_stale(tour, detour);
        }
    }
    assert_in_range(patches, 6 * COUNT_OF(detours), 12 * COUNT_OF(detours));
}

static void show_a_blow(struct tour *tour)
{
    struct dungeon_view *view = &tour->visitor->dungeon_view;
    view->marks[0].at = tour->visitor->player->delve->state.run.hero.at;
    view->mark_count = 1;
    view->marks_are_new = true;
    tour_await_frame(tour);
    assert_int_equal(view->mark_count, 1);
}

static void ring_marks_timer(struct session *session)
{
    assert_true(session->animator.marks_timer.is_set);
    timer_cancel(&session->animator.marks_timer);
    animation_end_marks(session);
}

TEST(the_mark_of_a_blow_goes_when_its_time_is_up)
{
    struct tour *tour = *state;
    show_a_blow(tour);
    ring_marks_timer(tour->visitor);
    assert_int_equal(tour->visitor->dungeon_view.mark_count, 0);
    assert_false(tour->visitor->animator.marks_timer.is_set);
}

TEST(with_no_time_for_animation_the_mark_stays_one_round_longer)
{
    struct tour *tour = *state;
    show_a_blow(tour);
    const struct rate one_a_ms = {.count = 1, .period_ms = 1, .burst = 1};
    rate_spend(&tour->hall->animation_work, one_a_ms, clock_ms(), 10 * tour->config.view.hit_ms);
    ring_marks_timer(tour->visitor);
    assert_int_equal(tour->visitor->dungeon_view.mark_count, 1);
    tour->hall->animation_work = (struct rate_meter){0};
    ring_marks_timer(tour->visitor);
    assert_int_equal(tour->visitor->dungeon_view.mark_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_command_panel_or_preference_leaves_a_stale_cell,
                                        open_dungeon, close_dungeon),
        cmocka_unit_test_setup_teardown(the_mark_of_a_blow_goes_when_its_time_is_up, open_dungeon,
                                        close_dungeon),
        cmocka_unit_test_setup_teardown(with_no_time_for_animation_the_mark_stays_one_round_longer,
                                        open_dungeon, close_dungeon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

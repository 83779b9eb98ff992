#include "roguehold/service/world/world.h"

#include <event2/event.h>
#include <stdio.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/slicer.h"
#include "roguehold/service/world/district.h"
#include "support/city_sketch.h"
#include "support/testing.h"

enum {
    PLAYERS_MOST = 1000
};

static const struct world_settings SETTINGS = {
    .tick_ms = 100,
    .slice_ms = 1,
    .slice_viewers = 64,
    .slice_frames = 64,
    .busy_percent = 80,
    .slowest_frame_ms = 1000,
    .toast_ms = 3000,
    .dead_zone_percent = 60,
    .health = 30,
    .district_size = PLAYERS_MOST,
    .walk = {.steps_per_second = 10, .burst = 1, .buffer = 4, .held_ms = 10},
};

struct player {
    struct presence presence;
    int redraws, moves, gates;
};

struct fixture {
    struct event_base *base;
    struct city_atlas atlas;
    struct world *world;
    int64_t now_ms;
    int redraws;
    int redraw_cost_ms;
    int busy_percent;
    int64_t worked_us;
    bool hooks_remove_everyone;
    struct player *players[PLAYERS_MOST];
    int count;
};

static struct player *player_of(struct presence *presence)
{
    return CONTAINER_OF(presence, struct player, presence);
}

static void remove_everyone(struct fixture *f)
{
    for (; f->count > 0; f->count--) {
        world_leave(&f->players[f->count - 1]->presence);
        free(f->players[f->count - 1]);
    }
}

static void after_hook(struct fixture *f)
{
    if (f->hooks_remove_everyone) {
        remove_everyone(f);
    }
}

static void on_redraw(void *context, struct presence *presence)
{
    struct fixture *f = context;
    player_of(presence)->redraws++;
    f->redraws++;
    world_scene(presence);
    f->now_ms += f->redraw_cost_ms;
    after_hook(f);
}

static void on_moved(void *context, struct presence *presence)
{
    player_of(presence)->moves++;
    world_scene(presence);
    after_hook(context);
}

static void on_gate(void *context, struct presence *presence)
{
    player_of(presence)->gates++;
    after_hook(context);
}

static int64_t read_clock(void *context)
{
    return ((struct fixture *)context)->now_ms;
}

static int64_t read_work(void *context)
{
    return ((struct fixture *)context)->worked_us;
}

static int set_up(void **state)
{
    struct fixture *f = *state = memory_new(sizeof *f);
    f->base = event_base_new();
    f->now_ms = 1000;
    f->atlas = (struct city_atlas){.count = 2, .start = 1};
    f->atlas.cities[0] = city_sketch("@..\n");
    f->atlas.cities[1] = city_sketch(">.............................#.\n"
                                     ".@.............................#\n"
                                     ".#..............................\n");
    snprintf(f->atlas.cities[0]->id, CITY_ID_BYTES, "far");
    snprintf(f->atlas.cities[1]->id, CITY_ID_BYTES, "home");
    struct world_hooks hooks = {.redraw = on_redraw,
                                .moved = on_moved,
                                .gate = on_gate,
                                .now_ms = read_clock,
                                .worked_us = read_work,
                                .context = f};
    f->world = world_new(f->base, &f->atlas, &SETTINGS, &hooks);
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *f = *state;
    world_free(f->world);
    remove_everyone(f);
    city_atlas_release(&f->atlas);
    event_base_free(f->base);
    free(f);
    return 0;
}

static struct player *join(struct fixture *f, const char *city, int x, int y)
{
    struct player *player = f->players[f->count++] = memory_new(sizeof *player);
    char name[16];
    snprintf(name, sizeof name, "P%d", f->count);
    world_set_window(&player->presence, 10, 3);
    world_enter(f->world, &player->presence,
                &(struct world_arrival){city, {{x, y}, EAST}, name, NULL});
    return player;
}

struct timers {
    struct event *events[8];
    int count;
};

static int collect_timer(const struct event_base *base, const struct event *event, void *context)
{
    (void)base;
    struct timers *timers = context;
    assert_true(timers->count < COUNT_OF(timers->events));
    timers->events[timers->count++] = (struct event *)event;
    return 0;
}

static struct timers pending(struct fixture *f)
{
    struct timers timers = {0};
    event_base_foreach_event(f->base, collect_timer, &timers);
    return timers;
}

/* Sets off every timer, once. The world goes by its own clock, so an early one does no harm. */
static void turn_loop(struct fixture *f)
{
    struct timers timers = pending(f);
    for (int i = 0; i < timers.count; i++) {
        event_del(timers.events[i]);
        event_active(timers.events[i], EV_TIMEOUT, 0);
    }
    event_base_loop(f->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

static void pass(struct fixture *f, int ms)
{
    for (int i = 0; i < ms; i++) {
        f->now_ms++;
        f->worked_us += 10 * f->busy_percent;
        turn_loop(f); /* a district that is due joins the queue, */
        turn_loop(f); /* and has its first slice */
    }
}

/* Lets the toasts pass, and starts the counts afresh on a tick. */
static void settle(struct fixture *f)
{
    pass(f, 4000);
    f->redraws = 0;
    for (int i = 0; i < f->count; i++) {
        f->players[i]->redraws = 0;
    }
}

TEST(a_player_arrives_where_they_left_or_else_at_the_spawn_point)
{
    struct fixture *f = *state;
    const struct presence *back = &join(f, "far", 2, 0)->presence;
    assert_string_equal(back->city->id, "far");
    assert_point(back->figure.stance.at, 2, 0);
    assert_int_equal(back->figure.stance.facing, EAST);

    const struct player *lost[] = {join(f, NULL, 5, 0), join(f, "gone", 5, 0),
                                   join(f, "home", 1, 2), join(f, "home", -1, 99),
                                   join(f, "home", 31, 0)};
    for (int i = 0; i < COUNT_OF(lost); i++) {
        assert_string_equal(lost[i]->presence.city->id, "home");
        assert_point(lost[i]->presence.figure.stance.at, 1, 1);
    }
}

TEST(an_own_step_is_answered_at_once_and_others_see_it_with_the_tick)
{
    struct fixture *f = *state;
    struct player *walker = join(f, "home", 2, 1);
    struct player *near = join(f, "home", 3, 1);
    struct player *distant = join(f, "home", 25, 1);
    struct player *abroad = join(f, "far", 2, 0);
    settle(f);
    world_step(&walker->presence, EAST);
    assert_int_equal(walker->moves, 1);
    assert_point(walker->presence.figure.stance.at, 3, 1); /* players never block each other */
    pass(f, 99);
    assert_int_equal(near->redraws, 0);
    pass(f, 1);
    assert_int_equal(near->redraws, 1);
    pass(f, 500);
    assert_int_equal(near->redraws, 1);
    assert_int_equal(walker->redraws + distant->redraws + abroad->redraws, 0);
}

TEST(many_changes_in_a_tick_bring_one_redraw)
{
    struct fixture *f = *state;
    struct player *watcher = join(f, "home", 2, 1);
    struct player *other = join(f, "home", 3, 1);
    settle(f);
    for (int i = 0; i < 100; i++) {
        world_restyle(&other->presence, other->presence.figure.name, i % 2 ? "red" : "blue");
        pass(f, 10);
    }
    assert_int_equal(watcher->redraws, 10);
    struct scene scene = world_scene(&watcher->presence);
    const struct figure *seen = crowd_at(scene.crowd, (struct point){3, 1}, scene.self);
    assert_string_equal(seen->name, "P2");
    assert_string_equal(seen->colour, "red");
}

TEST(districts_tick_ten_times_a_second_each_at_its_own_moment)
{
    struct fixture *f = *state;
    struct world_settings settings = SETTINGS;
    settings.district_size = 2;
    world_free(f->world);
    f->world =
        world_new(f->base, &f->atlas, &settings,
                  &(struct world_hooks){.redraw = on_redraw, .now_ms = read_clock, .context = f});
    for (int i = 0; i < 6; i++) {
        join(f, "home", 2, 1);
    }
    settle(f);
    for (int ms = 0; ms < 1000; ms++) {
        int before = f->redraws;
        for (int i = 0; i < f->count; i++) {
            world_restyle(&f->players[i]->presence, "P", ms % 2 ? "red" : "blue");
        }
        pass(f, 1);
        assert_in_range(f->redraws - before, 0, settings.district_size);
    }
    for (int i = 0; i < f->count; i++) {
        assert_int_equal(f->players[i]->redraws, 10);
    }
}

TEST(a_turn_against_a_wall_shows_once)
{
    struct fixture *f = *state;
    struct player *player = join(f, "home", 1, 1);
    world_step(&player->presence, SOUTH);
    pass(f, 200);
    world_step(&player->presence, SOUTH);
    assert_int_equal(player->moves, 1);
    assert_int_equal(player->presence.figure.stance.facing, SOUTH);
}

TEST(a_burst_of_keys_is_played_out_and_the_camera_follows)
{
    struct fixture *f = *state;
    struct player *player = join(f, "home", 10, 1);
    for (int i = 0; i < 20; i++) {
        world_step(&player->presence, EAST);
    }
    pass(f, 250);
    assert_int_equal(player->moves, 3);
    pass(f, 1000);
    assert_point(player->presence.figure.stance.at, 15, 1);
    assert_true(rect_contains(world_scene(&player->presence).window, (struct point){15, 1}));
}

TEST(the_gate_leaves_the_player_before_it_and_drops_the_waiting_steps)
{
    struct fixture *f = *state;
    struct player *player = join(f, "home", 2, 0);
    world_step(&player->presence, WEST);
    world_step(&player->presence, WEST);
    world_step(&player->presence, SOUTH);
    pass(f, 1000);
    assert_int_equal(player->gates, 1);
    assert_point(player->presence.figure.stance.at, 1, 0);
}

TEST(arrivals_and_departures_show_to_the_others_for_a_while)
{
    struct fixture *f = *state;
    struct player *first = join(f, "home", 25, 1);
    struct player *second = join(f, "home", 2, 1);
    struct player *third = join(f, "home", 2, 1);
    assert_int_equal(world_scene(&third->presence).toasts[TOAST_ARRIVAL].people, 0);
    world_leave(&second->presence);
    pass(f, 100);
    struct scene scene = world_scene(&first->presence);
    assert_int_equal(scene.toasts[TOAST_ARRIVAL].people, 2);
    assert_string_equal(scene.toasts[TOAST_ARRIVAL].name, "P3");
    assert_int_equal(scene.toasts[TOAST_DEPARTURE].people, 1);
    assert_string_equal(scene.toasts[TOAST_DEPARTURE].name, "P2");
    pass(f, 2900);
    assert_int_equal(first->redraws, 2);
    assert_int_equal(world_scene(&first->presence).toasts[TOAST_ARRIVAL].people, 0);
}

TEST(an_empty_or_still_city_runs_no_timer)
{
    struct fixture *f = *state;
    assert_int_equal(pending(f).count, 0);
    struct player *player = join(f, "home", 2, 1);
    assert_int_equal(pending(f).count, 1);
    settle(f);
    assert_int_equal(pending(f).count, 0);
    world_step(&player->presence, EAST);
    world_step(&player->presence, EAST);
    world_leave(&player->presence);
    world_step(&player->presence, EAST);
    world_city_changed(f->world, f->atlas.cities[1], city_bounds(f->atlas.cities[1]));
    assert_int_equal(pending(f).count, 0);
}

/* Up to the end of its first slice. Every viewer is stale. */
static void begin_tick_for(struct fixture *f, int viewers)
{
    for (int i = 0; i < viewers; i++) {
        join(f, "home", 2, 1);
    }
    settle(f);
    world_city_changed(f->world, f->atlas.cities[1], city_bounds(f->atlas.cities[1]));
    pass(f, 100);
}

TEST(a_tick_reaches_a_thousand_viewers_in_slices)
{
    struct fixture *f = *state;
    begin_tick_for(f, PLAYERS_MOST);
    assert_int_equal(f->redraws, SETTINGS.slice_viewers);
    f->redraw_cost_ms = 1;
    turn_loop(f);
    assert_int_equal(f->redraws, SETTINGS.slice_viewers + 1);
    f->redraw_cost_ms = 0;
    pass(f, 500);
    for (int i = 0; i < PLAYERS_MOST; i++) {
        assert_int_equal(f->players[i]->redraws, 1);
    }
}

TEST(a_slice_ends_after_a_few_frames_however_quick_they_are)
{
    struct fixture *f = *state;
    struct world_settings settings = SETTINGS;
    settings.slice_frames = 4;
    world_change_settings(f->world, &settings);
    begin_tick_for(f, 10);
    assert_int_equal(f->redraws, 4);
    turn_loop(f);
    assert_int_equal(f->redraws, 8);
}

TEST(a_tick_that_a_long_turn_of_the_loop_has_kept_waiting_is_owed_more_slices)
{
    struct fixture *f = *state;
    begin_tick_for(f, PLAYERS_MOST);
    f->now_ms += 5 * SLICER_EVERY_MS;
    turn_loop(f);
    assert_int_equal(f->redraws, 7 * SETTINGS.slice_viewers);
    turn_loop(f);
    assert_int_equal(f->redraws, 8 * SETTINGS.slice_viewers);
}

/* Returns the frames that a bystander gets in five seconds of someone's pacing. */
static int watch_pacing(struct fixture *f, struct player *walker, struct player *bystander)
{
    bystander->redraws = walker->moves = 0;
    for (int i = 0; i < 50; i++) {
        world_step(&walker->presence, i % 2 == 0 ? EAST : WEST);
        assert_int_equal(walker->moves, i + 1);
        pass(f, 100);
    }
    return bystander->redraws;
}

TEST(a_busy_loop_thins_out_the_frames_of_bystanders_and_loses_no_step)
{
    struct fixture *f = *state;
    struct player *walker = join(f, "home", 2, 1);
    struct player *bystander = join(f, "home", 4, 1);
    settle(f);
    f->busy_percent = 75;
    assert_int_equal(watch_pacing(f, walker, bystander), 50);
    f->busy_percent = 95;
    watch_pacing(f, walker, bystander);
    assert_int_equal(watch_pacing(f, walker, bystander), 5);

    pass(f, 2000);
    bystander->redraws = 0;
    world_step(&walker->presence, EAST);
    pass(f, 100);
    world_step(&walker->presence, WEST);
    pass(f, 500);
    assert_int_equal(bystander->redraws, 1);
    pass(f, 500);
    assert_int_equal(bystander->redraws, 2);

    f->busy_percent = 30;
    watch_pacing(f, walker, bystander);
    assert_int_equal(watch_pacing(f, walker, bystander), 50);
}

TEST(on_a_half_busy_loop_one_who_has_just_stepped_waits_a_tick_for_others_steps)
{
    struct fixture *f = *state;
    struct player *walker = join(f, "home", 2, 1);
    struct player *other = join(f, "home", 6, 1);
    for (f->busy_percent = 20; f->busy_percent <= 60; f->busy_percent += 40) {
        watch_pacing(f, walker, other);
        pass(f, 1000);
        pass(f, (int)(190 - f->now_ms % 100));
        walker->redraws = 0;
        world_step(&walker->presence, EAST);
        world_step(&other->presence, EAST);
        pass(f, 20);
        assert_int_equal(walker->redraws, f->busy_percent == 20);
        pass(f, 100);
        assert_int_equal(walker->redraws, 1);
    }
}

TEST(any_hook_may_remove_and_free_anyone)
{
    struct fixture *f = *state;
    f->hooks_remove_everyone = true;
    for (int hook = 0; hook < 3; hook++) {
        join(f, "home", 3, 1);
        struct player *player = join(f, "home", 1, 0);
        join(f, "home", 4, 1);
        if (hook > 0) {
            world_step(&player->presence, hook == 1 ? EAST : WEST);
        }
        pass(f, 200);
        assert_int_equal(f->count, 0);
        assert_int_equal(pending(f).count, 0);
    }
    assert_int_equal(f->redraws, 1);
}

TEST(on_the_real_clock_the_loop_plays_everything_out_and_runs_dry)
{
    struct fixture *f = *state;
    struct world_settings quick = SETTINGS;
    quick.tick_ms = 10;
    quick.toast_ms = 30;
    quick.walk.steps_per_second = 100;
    quick.walk.held_ms = 60000;
    world_free(f->world);
    struct world_hooks hooks = {
        .redraw = on_redraw, .moved = on_moved, .gate = on_gate, .context = f};
    f->world = world_new(f->base, &f->atlas, &quick, &hooks);
    struct player *watcher = join(f, "home", 2, 1);
    struct player *walker = join(f, "home", 2, 1);
    for (int i = 0; i < 4; i++) {
        world_step(&walker->presence, EAST);
    }
    assert_int_equal(event_base_dispatch(f->base), 1);
    assert_int_equal(walker->moves, 4);
    assert_true(watcher->redraws > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_player_arrives_where_they_left_or_else_at_the_spawn_point,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            an_own_step_is_answered_at_once_and_others_see_it_with_the_tick, set_up, tear_down),
        cmocka_unit_test_setup_teardown(many_changes_in_a_tick_bring_one_redraw, set_up, tear_down),
        cmocka_unit_test_setup_teardown(districts_tick_ten_times_a_second_each_at_its_own_moment,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_turn_against_a_wall_shows_once, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_burst_of_keys_is_played_out_and_the_camera_follows,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_gate_leaves_the_player_before_it_and_drops_the_waiting_steps, set_up, tear_down),
        cmocka_unit_test_setup_teardown(arrivals_and_departures_show_to_the_others_for_a_while,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_empty_or_still_city_runs_no_timer, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_tick_reaches_a_thousand_viewers_in_slices, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_busy_loop_thins_out_the_frames_of_bystanders_and_loses_no_step, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            on_a_half_busy_loop_one_who_has_just_stepped_waits_a_tick_for_others_steps, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(a_slice_ends_after_a_few_frames_however_quick_they_are,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_tick_that_a_long_turn_of_the_loop_has_kept_waiting_is_owed_more_slices, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(any_hook_may_remove_and_free_anyone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            on_the_real_clock_the_loop_plays_everything_out_and_runs_dry, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

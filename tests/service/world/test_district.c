#include "roguehold/service/world/district.h"

#include <event2/event.h>

#include "roguehold/base/memory.h"
#include "support/city_sketch.h"
#include "support/testing.h"

enum {
    PEOPLE = 6
};

static const struct world_settings SETTINGS = {
    .tick_ms = 1,
    .slice_ms = 100,
    .slice_viewers = 64,
    .slice_frames = 64,
    .toast_ms = 1,
    .earshot = 2,
    .walk = {.steps_per_second = 1000, .burst = 1, .buffer = 4},
    .district_size = 2,
    .district_friends = 1,
};

/* The clock is the real one, and a test waits by running the loop until it has no timer left. */
struct fixture {
    struct event_base *base;
    struct city_atlas atlas;
    struct world *world;
    struct presence people[PEOPLE];
    int redraws[PEOPLE];
    int arrivals, steps, ticks, ticks_wanted;
};

static void on_redraw(void *context, struct presence *presence)
{
    struct fixture *f = context;
    f->redraws[presence - f->people]++;
}

static void on_arrived(void *context, struct presence *presence)
{
    (void)presence;
    ((struct fixture *)context)->arrivals++;
}

static bool on_bump(void *context, struct presence *presence, struct point cell)
{
    (void)presence;
    (void)cell;
    ((struct fixture *)context)->steps++;
    return false;
}

static int64_t on_tick(void *context, struct district *district, int64_t now_ms)
{
    (void)district;
    struct fixture *f = context;
    return ++f->ticks < f->ticks_wanted ? now_ms : WORLD_NEVER;
}

static int set_up(void **state)
{
    struct fixture *f = *state = memory_new(sizeof *f);
    f->base = event_base_new();
    f->atlas = (struct city_atlas){.cities = {city_sketch("@.......\n")}, .count = 1};
    struct world_hooks hooks = {
        .redraw = on_redraw, .moved = on_redraw, .arrived = on_arrived, .context = f};
    f->world = world_new(f->base, &f->atlas, &SETTINGS, &hooks);
    world_set_life(f->world, &(struct world_life){.tick = on_tick, .bumps = on_bump, .context = f});
    return 0;
}

static int tear_down(void **state)
{
    struct fixture *f = *state;
    world_free(f->world);
    city_atlas_release(&f->atlas);
    event_base_free(f->base);
    free(f);
    return 0;
}

/* Returns the number of the district. */
static int enter(struct fixture *f, int who)
{
    world_enter(f->world, &f->people[who], &(struct world_arrival){.name = "Someone"});
    world_watch(&f->people[who], city_bounds(f->atlas.cities[0]));
    return world_scene(&f->people[who]).district;
}

static void fill(struct fixture *f, int count)
{
    for (int i = 0; i < count; i++) {
        assert_int_equal(enter(f, i), 1 + i / SETTINGS.district_size);
    }
    event_base_dispatch(f->base);
    memset(f->redraws, 0, sizeof f->redraws);
}

static void newcomers_fill_the_first_district_with_room(void **state)
{
    struct fixture *f = *state;
    fill(f, 5);
    world_leave(&f->people[0]);
    assert_int_equal(enter(f, 5), 1);
}

static void districts_share_the_terrain_but_not_their_people(void **state)
{
    struct fixture *f = *state;
    fill(f, 3);
    world_step(&f->people[0], EAST);
    event_base_dispatch(f->base);
    assert_int_equal(f->redraws[1], 1);
    assert_int_equal(f->redraws[2], 0);
    assert_null(crowd_at(world_scene(&f->people[2]).crowd, (struct point){1, 0}, NULL));

    world_city_changed(f->world, f->atlas.cities[0], (struct rect){5, 0, 9, 9});
    event_base_dispatch(f->base);
    assert_int_equal(f->redraws[1], 2);
    assert_int_equal(f->redraws[2], 1);
}

static void a_few_more_may_join_a_friend_and_come_back_there_from_a_delve(void **state)
{
    struct fixture *f = *state;
    fill(f, 5);
    assert_int_equal(world_join(&f->people[0], &f->people[2]), WORLD_JOINED);
    assert_int_equal(world_join(&f->people[0], &f->people[3]), WORLD_TOGETHER);
    assert_int_equal(world_join(&f->people[1], &f->people[2]), WORLD_FULL);
    assert_int_equal(world_join(&f->people[1], &f->people[5]), WORLD_ELSEWHERE);
    world_leave(&f->people[0]);
    assert_int_equal(enter(f, 0), 2);
}

static void life_gets_the_ticks_it_wants_but_none_in_an_empty_district(void **state)
{
    struct fixture *f = *state;
    f->ticks_wanted = 20;
    fill(f, 1);
    assert_int_equal(f->ticks, 20);

    f->ticks_wanted = 40;
    district_wake(f->people[0].district);
    world_leave(&f->people[0]);
    event_base_dispatch(f->base);
    assert_int_equal(f->ticks, 20);
}

static void a_turn_of_the_loop_serves_one_district_however_many_are_due(void **state)
{
    struct fixture *f = *state;
    fill(f, PEOPLE);
    world_city_changed(f->world, f->atlas.cities[0], city_bounds(f->atlas.cities[0]));
    for (int served = 0; served < PEOPLE / SETTINGS.district_size;) {
        f->ticks = 0;
        assert_int_equal(event_base_loop(f->base, EVLOOP_ONCE), 0);
        assert_in_range(f->ticks, 0, 1);
        served += f->ticks;
    }
}

static void a_trail_is_walked_step_by_step_and_ends_with_one_arrival(void **state)
{
    struct fixture *f = *state;
    fill(f, 1);
    assert_true(world_walk_to(&f->people[0], (struct point){7, 0}, 1));
    assert_true(world_scene(&f->people[0]).has_goal);
    event_base_dispatch(f->base);
    assert_point(f->people[0].figure.stance.at, 6, 0);
    assert_int_equal(f->steps, 6);
    assert_int_equal(f->arrivals, 1);
    assert_false(world_scene(&f->people[0]).has_goal);
}

static void a_key_or_a_new_wall_ends_a_trail_without_an_arrival(void **state)
{
    struct fixture *f = *state;
    fill(f, 2);
    world_walk_to(&f->people[0], (struct point){7, 0}, 0);
    world_walk_to(&f->people[1], (struct point){7, 0}, 0);
    world_step(&f->people[0], EAST);
    f->atlas.cities[0]->tiles[4].object = OBJECT_WALL;
    event_base_dispatch(f->base);
    assert_point(f->people[0].figure.stance.at, 1, 0);
    assert_point(f->people[1].figure.stance.at, 3, 0);
    assert_int_equal(f->arrivals, 0);
}

static void steps_blows_and_pick_ups_are_heard_once_and_only_nearby(void **state)
{
    struct fixture *f = *state;
    fill(f, 3);
    struct district *district = f->people[0].district;
    world_step(&f->people[1], EAST);
    district_post(district, (struct city_effect){.kind = EFFECT_BLOW, .at = {2, 0}});
    district_post(district, (struct city_effect){.kind = EFFECT_PICK_UP, .at = {3, 0}});
    assert_int_equal(world_hear(&f->people[0]), 1U << EFFECT_STEP | 1U << EFFECT_BLOW);
    assert_int_equal(world_hear(&f->people[0]), 0);
    assert_true(world_hear(&f->people[1]) & 1U << EFFECT_PICK_UP);
    assert_int_equal(world_hear(&f->people[2]), 0);
}

static void a_scene_has_the_newest_effects_and_no_more_than_are_kept(void **state)
{
    struct fixture *f = *state;
    fill(f, 1);
    for (int i = 1; i <= 2 * EFFECTS_KEPT; i++) {
        district_post(f->people[0].district,
                      (struct city_effect){.kind = EFFECT_BLOW, .amount = i});
    }
    const struct effects *effects = world_scene(&f->people[0]).effects;
    assert_int_equal(effects_recent(effects, 0)->amount, 2 * EFFECTS_KEPT);
    assert_int_equal(effects_recent(effects, EFFECTS_KEPT - 1)->amount, EFFECTS_KEPT + 1);
    assert_null(effects_recent(effects, EFFECTS_KEPT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(newcomers_fill_the_first_district_with_room, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(districts_share_the_terrain_but_not_their_people, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            a_few_more_may_join_a_friend_and_come_back_there_from_a_delve, set_up, tear_down),
        cmocka_unit_test_setup_teardown(life_gets_the_ticks_it_wants_but_none_in_an_empty_district,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_turn_of_the_loop_serves_one_district_however_many_are_due,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_trail_is_walked_step_by_step_and_ends_with_one_arrival,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_key_or_a_new_wall_ends_a_trail_without_an_arrival, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(steps_blows_and_pick_ups_are_heard_once_and_only_nearby,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_scene_has_the_newest_effects_and_no_more_than_are_kept,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

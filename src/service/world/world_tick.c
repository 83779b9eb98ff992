/*
 * The tick: it finds the viewers whose scene is stale, a slice at a time, and then sleeps.
 * Districts take turns, so that a turn of the loop holds one slice however many of them are due.
 */
#include <event2/event.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "world_private.h"

enum {
    GOLDEN_PERCENT = 62 /* steps of this share of a circle stay evenly spread, however many */
};

/*
 * Ticks fall a whole number of lengths apart, so a late one does not delay the rest. Each district
 * has its own moment: were all due at once, their order would decide how long each one waits.
 */
static void want_tick_after(struct district *district, int64_t moment_ms)
{
    int tick_ms = district->world->settings.tick_ms;
    int early_ms = (district->number - 1) * GOLDEN_PERCENT % 100 * tick_ms / 100;
    int64_t due_ms = ((moment_ms + early_ms) / tick_ms + 1) * tick_ms - early_ms;
    if (due_ms < district->tick_due_ms) {
        district->tick_due_ms = due_ms;
    }
}

static bool has_turn(const struct district *district)
{
    return STAILQ_FIRST(&district->world->ticking) == district;
}

static void set_timer(struct district *district)
{
    if (has_turn(district)) {
        /* No delay, but the loop serves its sockets first. */
        world_set_timer(district->timer, 0);
    } else if (!district->is_ticking && district->tick_due_ms != WORLD_NEVER) {
        world_set_timer(district->timer, district->tick_due_ms - world_now(district->world));
    } else {
        evtimer_del(district->timer);
    }
}

void district_wake(struct district *district)
{
    int64_t was_due_ms = district->tick_due_ms;
    if (district->population == 0) {
        district->tick_due_ms = WORLD_NEVER;
    } else {
        want_tick_after(district, world_now(district->world));
    }
    if (district->tick_due_ms != was_due_ms) {
        set_timer(district);
    }
}

static void stir_life(struct district *district, int64_t now_ms)
{
    const struct world_life *life = &district->world->life;
    if (life->tick == NULL || district->population == 0) {
        return;
    }
    district->is_stirring = true;
    int64_t wanted_ms = life->tick(life->context, district, now_ms);
    district->is_stirring = false;
    if (wanted_ms != WORLD_NEVER) {
        want_tick_after(district, wanted_ms > now_ms ? wanted_ms - 1 : now_ms);
    }
}

static void begin_tick(struct district *district, int64_t now_ms)
{
    district->tick_due_ms = WORLD_NEVER;
    district->last_work_us = district->work_us;
    district->work_us = 0;
    stir_life(district, now_ms);
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        struct toast *toast = &district->toasts[kind];
        if (toast_expire(toast, now_ms)) {
            district->notices++;
        } else if (toast_people(toast, 0) > 0 && district->population > 0) {
            want_tick_after(district, toast->ends_ms - 1);
        }
    }
    district->next_viewer = LIST_FIRST(&district->presences);
}

/*
 * Life keeps its pace on a busy loop. Only the frames wait, and a later tick makes up for them. A
 * walker's own step has shown them everything, so theirs is the frame that is least missed.
 */
static bool may_wait(struct world *world, const struct presence *viewer, int64_t now_ms)
{
    int tick_ms = world->settings.tick_ms;
    int frame_ms = world_frame_ms(world);
    return (frame_ms > tick_ms && now_ms + tick_ms / 2 < viewer->shown_ms + frame_ms) ||
           (world->strain.is_near_limit && now_ms - viewer->figure.moved_ms < tick_ms * 2 / 5);
}

/* Returns whether it had the viewer drawn. */
static bool visit(struct district *district, struct presence *viewer, int64_t now_ms)
{
    if (may_wait(district->world, viewer, now_ms)) {
        want_tick_after(district, now_ms);
        return false;
    }
    bool stale = viewer->seen_notices != district->notices ||
                 crowd_changed(district->crowd, viewer->window, viewer->seen_crowd);
    world_mark_seen(viewer);
    if (stale) {
        const struct world_hooks *hooks = &district->world->hooks;
        hooks->redraw(hooks->context, viewer);
    }
    return stale;
}

static void run_slice(struct district *district, int64_t start_ms)
{
    const struct world *world = district->world;
    int frames = 0;
    int64_t now_ms = start_ms;
    for (int i = 0; i < world->settings.slice_viewers && district->next_viewer != NULL; i++) {
        struct presence *viewer = district->next_viewer;
        district->next_viewer = LIST_NEXT(viewer, in_district);
        frames += visit(district, viewer, now_ms);
        now_ms = world_now(world);
        if (frames == world->settings.slice_frames ||
            now_ms - start_ms >= world->settings.slice_ms) {
            return;
        }
    }
}

static void take_turn(struct district *district, int64_t now_ms)
{
    struct world *world = district->world;
    int64_t started_us = clock_us();
    if (!world->is_mid_tick) {
        world->is_mid_tick = true;
        begin_tick(district, now_ms);
    }
    run_slice(district, now_ms);
    district->work_us += clock_us() - started_us;
    if (district->next_viewer == NULL) {
        histogram_add(&world->tick_times, district->work_us);
        world->is_mid_tick = district->is_ticking = false;
        STAILQ_REMOVE_HEAD(&world->ticking, in_ticking);
        set_timer(district);
    }
}

static void take_turns(struct world *world)
{
    int left = slicer_take(&world->slicer, world_now(world));
    for (; left > 0 && !STAILQ_EMPTY(&world->ticking); left--) {
        take_turn(STAILQ_FIRST(&world->ticking), world_now(world));
    }
    if (!STAILQ_EMPTY(&world->ticking)) {
        slicer_expect(&world->slicer, world_now(world));
        set_timer(STAILQ_FIRST(&world->ticking));
    }
}

/* A tick that overruns delays the next one: viewers get fewer frames, and nothing piles up. */
static void on_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    struct district *district = context;
    if (has_turn(district)) {
        take_turns(district->world);
        return;
    }
    if (!district->is_ticking && world_now(district->world) >= district->tick_due_ms) {
        district->is_ticking = true;
        STAILQ_INSERT_TAIL(&district->world->ticking, district, in_ticking);
    }
    set_timer(district);
}

void world_tick_init(struct district *district)
{
    district->tick_due_ms = WORLD_NEVER;
    district->timer = memory_require(evtimer_new(district->world->base, on_timer, district));
}

const struct histogram *world_tick_times(const struct world *world)
{
    return &world->tick_times;
}

/* A presence's steps, by key or along a trail, at no more than walking speed. */
#include <event2/event.h>

#include "roguehold/base/memory.h"
#include "roguehold/domain/city/camera.h"
#include "world_private.h"

static void move(struct presence *presence, struct stance stance)
{
    struct district *district = presence->district;
    crowd_move(district->crowd, &presence->figure, stance);
    presence->window = camera_follow(presence->city, presence->window, stance.at,
                                     district->world->settings.dead_zone_percent);
    district_wake(district);
}

/* Ends with a hook, after which the presence may be gone. */
static void take_step(struct presence *presence, enum direction direction)
{
    const struct world *world = presence->district->world;
    const struct stance was = presence->figure.stance;
    struct stance stance = was;
    enum walk_outcome outcome = walk_towards(presence->city, &stance, direction);
    if (outcome == WALK_MOVED && world->life.bumps != NULL &&
        world->life.bumps(world->life.context, presence, stance.at)) {
        outcome = WALK_BLOCKED;
        stance.at = was.at;
    }
    bool changed = outcome == WALK_MOVED || stance.facing != was.facing;
    if (outcome == WALK_MOVED) {
        presence->figure.from = was.at;
        presence->figure.moved_ms = world_now(world);
        district_post(presence->district, (struct city_effect){.kind = EFFECT_STEP, .at = was.at});
    } else if (outcome == WALK_GATE || presence->is_on_trail) {
        world_halt(presence);
        changed = true;
    }
    if (changed) {
        move(presence, stance);
    }
    if (outcome == WALK_GATE) {
        world->hooks.gate(world->hooks.context, presence);
    } else if (changed) {
        world->hooks.moved(world->hooks.context, presence);
    }
}

/* Takes the next waiting step if its time has come, and sets the timer for the one after. */
static void walk_on(struct presence *presence)
{
    const struct world *world = presence->district->world;
    const struct walk_rules *rules = &world->settings.walk;
    struct walk *walk = &presence->walk;
    int64_t now_ms = world_now(world);
    if (presence->is_on_trail && walk->count == 0) {
        if (presence->trail.count == 0) {
            presence->is_on_trail = false;
            world->hooks.arrived(world->hooks.context, presence);
            return;
        }
        walk_ask(walk, rules, presence->trail.steps[--presence->trail.count], now_ms);
    }
    enum direction direction = NORTH;
    bool due = walk_take(walk, rules, now_ms, &direction);
    if (walk->count > 0 || presence->is_on_trail) {
        world_set_timer(presence->step_timer, walk_wait(walk, rules, now_ms));
    }
    if (due) {
        take_step(presence, direction);
    }
}

static void on_step_timer(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    walk_on(context);
}

void world_walk_init(struct presence *presence)
{
    presence->step_timer =
        memory_require(evtimer_new(presence->district->world->base, on_step_timer, presence));
}

void world_halt(struct presence *presence)
{
    if (world_is_inside(presence)) {
        walk_halt(&presence->walk);
        presence->is_on_trail = false;
        evtimer_del(presence->step_timer);
    }
}

void world_step(struct presence *presence, enum direction direction)
{
    if (presence->is_on_trail) {
        world_halt(presence);
    }
    if (world_is_inside(presence)) {
        const struct world *world = presence->district->world;
        walk_ask(&presence->walk, &world->settings.walk, direction, world_now(world));
        walk_on(presence);
    }
}

bool world_walk_to(struct presence *presence, struct point goal, int reach)
{
    world_halt(presence);
    bool gets_there =
        trail_find(&presence->trail, presence->city, presence->figure.stance.at, goal, reach);
    presence->is_on_trail = true;
    world_set_timer(presence->step_timer, 0);
    return gets_there;
}

void world_place(struct presence *presence, struct stance stance)
{
    const struct world *world = presence->district->world;
    world_halt(presence);
    presence->figure.from = stance.at;
    presence->window = camera_centre(presence->city, presence->window, stance.at);
    move(presence, stance);
    if (world->hooks.placed != NULL) {
        world->hooks.placed(world->hooks.context, presence);
    }
}

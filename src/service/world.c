#include "roguehold/service/world.h"

#include <event2/event.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/domain/city/camera.h"
#include "world_private.h"

int64_t world_now(const struct world *world)
{
    return world->hooks.now_ms != NULL ? world->hooks.now_ms(world->hooks.context) : clock_ms();
}

void world_set_timer(struct event *timer, int64_t delay_ms)
{
    struct timeval delay = clock_delay(delay_ms);
    evtimer_add(timer, &delay);
}

struct world *world_new(struct event_base *base, const struct city_atlas *atlas,
                        const struct world_settings *settings, const struct world_hooks *hooks)
{
    struct world *world = memory_new(sizeof *world);
    world->base = base;
    world->settings = *settings;
    world->hooks = *hooks;
    world->district_count = atlas->count;
    world->start = atlas->start;
    for (int i = 0; i < atlas->count; i++) {
        struct district *district = &world->districts[i];
        district->world = world;
        district->city = atlas->cities[i];
        district->crowd = crowd_new(district->city);
        world_tick_init(district);
    }
    return world;
}

void world_free(struct world *world)
{
    if (world == NULL) {
        return;
    }
    for (int i = 0; i < world->district_count; i++) {
        struct district *district = &world->districts[i];
        while (!LIST_EMPTY(&district->presences)) {
            world_leave(LIST_FIRST(&district->presences));
        }
        event_free(district->timer);
        crowd_free(district->crowd);
    }
    free(world);
}

/* Ends with a hook, after which the presence may be gone. */
static void take_step(struct presence *presence, enum direction direction)
{
    struct district *district = presence->district;
    const struct world *world = district->world;
    struct stance stance = presence->figure.stance;
    enum walk_outcome outcome = walk_towards(district->city, &stance, direction);
    bool changed = outcome == WALK_MOVED || stance.facing != presence->figure.stance.facing;
    if (changed) {
        crowd_move(district->crowd, &presence->figure, stance);
        presence->window = camera_follow(district->city, presence->window, stance.at,
                                         world->settings.dead_zone_percent);
        world_tick_request(district);
    }
    if (outcome == WALK_GATE) {
        walk_halt(&presence->walk);
        evtimer_del(presence->step_timer);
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
    int64_t now_ms = world_now(world);
    enum direction direction = NORTH;
    bool due = walk_take(&presence->walk, rules, now_ms, &direction);
    if (presence->walk.count > 0) {
        world_set_timer(presence->step_timer, walk_wait(&presence->walk, rules, now_ms));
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

void world_step(struct presence *presence, enum direction direction)
{
    if (world_is_inside(presence)) {
        const struct world *world = presence->district->world;
        walk_ask(&presence->walk, &world->settings.walk, direction, world_now(world));
        walk_on(presence);
    }
}

static struct district *find_district(struct world *world, const char *city)
{
    for (int i = 0; city != NULL && i < world->district_count; i++) {
        if (strcmp(world->districts[i].city->id, city) == 0) {
            return &world->districts[i];
        }
    }
    return NULL;
}

/* The map may have been edited since the stance was saved; nobody is to wake up walled in. */
static bool can_resume(const struct district *district, struct stance stance)
{
    return city_tile_at(district->city, stance.at).is_reachable &&
           (unsigned)stance.facing < DIRECTION_COUNT;
}

static void announce(struct district *district, enum toast_kind kind, const char *name)
{
    const struct world *world = district->world;
    toast_post(&district->toasts[kind], name, world_now(world), world->settings.toast_ms);
    district->notices++;
    world_tick_request(district);
}

void world_enter(struct world *world, struct presence *presence,
                 const struct world_arrival *arrival)
{
    world_leave(presence);
    struct district *district = find_district(world, arrival->city);
    bool resumes = district != NULL && can_resume(district, arrival->stance);
    if (district == NULL) {
        district = &world->districts[world->start];
    }
    world_restyle(presence, arrival->name, arrival->colour);
    presence->figure.stance = resumes ? arrival->stance : district->city->spawn;
    presence->city = district->city;
    presence->district = district;
    presence->window = camera_centre(district->city, presence->window, presence->figure.stance.at);
    presence->step_timer = memory_require(evtimer_new(world->base, on_step_timer, presence));
    presence->seen_crowd = presence->seen_notices = 0;

    /* At the head, which a tick under way has passed: nobody is visited twice in one tick. */
    LIST_INSERT_HEAD(&district->presences, presence, in_district);
    crowd_add(district->crowd, &presence->figure);
    announce(district, TOAST_ARRIVAL, presence->figure.name);
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        presence->toasts_before[kind] = district->toasts[kind].posted;
    }
}

void world_leave(struct presence *presence)
{
    struct district *district = presence->district;
    if (district == NULL) {
        return;
    }
    if (district->next_viewer == presence) {
        district->next_viewer = LIST_NEXT(presence, in_district);
    }
    LIST_REMOVE(presence, in_district);
    crowd_remove(district->crowd, &presence->figure);
    walk_halt(&presence->walk);
    event_free(presence->step_timer);
    presence->step_timer = NULL;
    presence->district = NULL;
    announce(district, TOAST_DEPARTURE, presence->figure.name);
}

bool world_is_inside(const struct presence *presence)
{
    return presence->district != NULL;
}

void world_set_window(struct presence *presence, int width, int height)
{
    if (presence->window.w == width && presence->window.h == height) {
        return;
    }
    presence->window = (struct rect){0, 0, width, height};
    if (world_is_inside(presence)) {
        presence->window =
            camera_centre(presence->city, presence->window, presence->figure.stance.at);
    }
}

void world_restyle(struct presence *presence, const char *name, const char *colour)
{
    /* By way of a copy, since the caller may pass the figure's own name or colour. */
    struct figure figure = presence->figure;
    text_copy(figure.name, sizeof figure.name, name);
    text_copy(figure.colour, sizeof figure.colour, colour != NULL ? colour : "");
    presence->figure = figure;
    if (world_is_inside(presence)) {
        crowd_touch(presence->district->crowd, figure.stance.at);
        world_tick_request(presence->district);
    }
}

void world_refresh(struct world *world)
{
    for (int i = 0; i < world->district_count; i++) {
        world->districts[i].notices++;
        world_tick_request(&world->districts[i]);
    }
}

void world_mark_seen(struct presence *presence)
{
    presence->seen_crowd = crowd_version(presence->district->crowd);
    presence->seen_notices = presence->district->notices;
}

struct scene world_scene(struct presence *presence)
{
    const struct district *district = presence->district;
    struct scene scene = {
        .city = district->city,
        .crowd = district->crowd,
        .self = &presence->figure,
        .window = presence->window,
        .health = district->world->settings.health,
        .max_health = district->world->settings.health,
    };
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        const struct toast *toast = &district->toasts[kind];
        scene.toasts[kind] =
            (struct scene_toast){toast->name, toast_people(toast, presence->toasts_before[kind])};
    }
    world_mark_seen(presence);
    return scene;
}

#include "roguehold/service/world/world.h"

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
    world->borough_count = atlas->count;
    STAILQ_INIT(&world->ticking);
    world->start = atlas->start;
    for (int i = 0; i < atlas->count; i++) {
        world->boroughs[i].city = atlas->cities[i];
        STAILQ_INIT(&world->boroughs[i].districts);
    }
    return world;
}

void world_set_life(struct world *world, const struct world_life *life)
{
    world->life = *life;
}

void world_free(struct world *world)
{
    for (int i = 0; world != NULL && i < world->borough_count; i++) {
        struct borough *borough = &world->boroughs[i];
        struct district *district;
        while ((district = STAILQ_FIRST(&borough->districts)) != NULL) {
            STAILQ_REMOVE_HEAD(&borough->districts, in_borough);
            district_free(district);
        }
    }
    free(world);
}

static struct borough *find_borough(struct world *world, const char *city)
{
    for (int i = 0; city != NULL && i < world->borough_count; i++) {
        if (strcmp(world->boroughs[i].city->id, city) == 0) {
            return &world->boroughs[i];
        }
    }
    return NULL;
}

/* The map may have been edited since the stance was saved; nobody is to wake up walled in. */
void world_enter(struct world *world, struct presence *presence,
                 const struct world_arrival *arrival)
{
    world_leave(presence);
    struct borough *borough = find_borough(world, arrival->city);
    bool resumes = borough != NULL &&
                   city_tile_at(borough->city, arrival->stance.at).is_reachable &&
                   (unsigned)arrival->stance.facing < DIRECTION_COUNT;
    if (borough == NULL) {
        borough = &world->boroughs[world->start];
    }
    world_restyle(presence, arrival->name, arrival->colour);
    presence->figure.stance = resumes ? arrival->stance : borough->city->spawn;
    presence->figure.from = presence->figure.stance.at;
    presence->window = camera_centre(borough->city, presence->window, presence->figure.stance.at);
    int last_district = presence->city == borough->city ? presence->district_number : 0;
    district_add(district_choose(world, borough, last_district), presence);
    world_walk_init(presence);
}

void world_leave(struct presence *presence)
{
    if (world_is_inside(presence)) {
        world_halt(presence);
        event_free(presence->step_timer);
        presence->step_timer = NULL;
        district_remove(presence);
    }
}

enum world_joining world_join(struct presence *presence, const struct presence *friend)
{
    struct district *district = friend->district;
    if (district == NULL || friend->city != presence->city) {
        return WORLD_ELSEWHERE;
    }
    if (district == presence->district) {
        return WORLD_TOGETHER;
    }
    const struct world_settings *settings = &district->world->settings;
    if (district->population >= settings->district_size + settings->district_friends) {
        return WORLD_FULL;
    }
    world_halt(presence);
    district_remove(presence);
    district_add(district, presence);
    return WORLD_JOINED;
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

void world_watch(struct presence *presence, struct rect cells)
{
    presence->window = cells;
}

void world_restyle(struct presence *presence, const char *name, const char *colour)
{
    /* By way of a copy, since the caller may pass the figure's own name or colour. */
    struct figure figure = presence->figure;
    text_copy(figure.name, sizeof figure.name, name);
    text_copy(figure.colour, sizeof figure.colour, colour != NULL ? colour : "");
    presence->figure = figure;
    if (world_is_inside(presence)) {
        district_touch(presence->district, figure.stance.at);
    }
}

void world_notify(struct presence *presence)
{
    if (world_is_inside(presence)) {
        presence->seen_notices = 0;
        district_wake(presence->district);
    }
}

void world_city_changed(struct world *world, const struct city *city, struct rect area)
{
    struct borough *borough = find_borough(world, city->id);
    area = rect_overlap(area, city_bounds(city));
    struct district *district;
    STAILQ_FOREACH (district, &borough->districts, in_borough) {
        for (int i = 0; district->population > 0 && i < area.w * area.h; i++) {
            crowd_touch(district->crowd, (struct point){area.x + i % area.w, area.y + i / area.w});
        }
        district_wake(district);
    }
}

void world_each_in(struct world *world, const struct city *city,
                   void (*visit)(void *context, struct presence *presence), void *context)
{
    struct district *district;
    STAILQ_FOREACH (district, &find_borough(world, city->id)->districts, in_borough) {
        struct presence *presence;
        LIST_FOREACH (presence, &district->presences, in_district) {
            visit(context, presence);
        }
    }
}

unsigned world_hear(struct presence *presence)
{
    const struct district *district = presence->district;
    return effects_hear(&district->effects, &presence->heard_effects, presence->figure.stance.at,
                        district->world->settings.earshot);
}

int world_tick_us(const struct presence *presence)
{
    return (int)presence->district->last_work_us;
}

void world_mark_seen(struct presence *presence)
{
    presence->seen_crowd = crowd_version(presence->district->crowd);
    presence->seen_notices = presence->district->notices;
}

struct scene world_peek(struct presence *presence)
{
    const struct district *district = presence->district;
    struct scene scene = {
        .city = presence->city,
        .crowd = district->crowd,
        .self = &presence->figure,
        .window = presence->window,
        .health = district->world->settings.health,
        .max_health = district->world->settings.health,
        .now_ms = world_now(district->world),
        .effects = &district->effects,
        .district = district->number,
        .districts = district->borough->district_count,
        .has_goal = presence->is_on_trail,
        .goal = presence->trail.goal,
    };
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        const struct toast *toast = &district->toasts[kind];
        scene.toasts[kind] =
            (struct scene_toast){toast->name, toast_people(toast, presence->toasts_before[kind])};
    }
    const struct world_life *life = &district->world->life;
    if (life->dress != NULL) {
        life->dress(life->context, presence, &scene);
    }
    return scene;
}

struct scene world_scene(struct presence *presence)
{
    world_mark_seen(presence);
    presence->shown_ms = world_now(presence->district->world);
    return world_peek(presence);
}

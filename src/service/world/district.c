#include <event2/event.h>

#include "roguehold/base/memory.h"
#include "world_private.h"

static struct district *district_new(struct world *world, struct borough *borough)
{
    struct district *district = memory_new(sizeof *district);
    district->world = world;
    district->borough = borough;
    district->number = ++borough->district_count;
    district->crowd = crowd_new(borough->city);
    STAILQ_INSERT_TAIL(&borough->districts, district, in_borough);
    world_tick_init(district);
    if (world->life.open != NULL) {
        district->life = world->life.open(world->life.context, district);
    }
    return district;
}

void district_free(struct district *district)
{
    const struct world_life *life = &district->world->life;
    while (!LIST_EMPTY(&district->presences)) {
        world_leave(LIST_FIRST(&district->presences));
    }
    if (life->close != NULL) {
        life->close(life->context, district->life);
    }
    event_free(district->timer);
    crowd_free(district->crowd);
    free(district);
}

/* Newcomers fill the first districts, so a city that empties out gathers in one again. */
struct district *district_choose(struct world *world, struct borough *borough, int wanted)
{
    const struct world_settings *settings = &world->settings;
    struct district *first_with_room = NULL;
    struct district *district;
    STAILQ_FOREACH (district, &borough->districts, in_borough) {
        if (district->number == wanted && district->population > 0 &&
            district->population < settings->district_size + settings->district_friends) {
            return district;
        }
        if (first_with_room == NULL && district->population < settings->district_size) {
            first_with_room = district;
        }
    }
    return first_with_room != NULL ? first_with_room : district_new(world, borough);
}

static void announce(struct district *district, enum toast_kind kind, const char *name)
{
    const struct world *world = district->world;
    toast_post(&district->toasts[kind], name, world_now(world), world->settings.toast_ms);
    district->notices++;
    district_wake(district);
}

void district_add(struct district *district, struct presence *presence)
{
    presence->city = district->borough->city;
    presence->district = district;
    presence->district_number = district->number;
    presence->seen_crowd = presence->seen_notices = 0;
    presence->heard_effects = district->effects.posted;

    /* At the head, which a tick under way has passed: nobody is visited twice in one tick. */
    LIST_INSERT_HEAD(&district->presences, presence, in_district);
    district->population++;
    crowd_add(district->crowd, &presence->figure);
    announce(district, TOAST_ARRIVAL, presence->figure.name);
    for (int kind = 0; kind < TOAST_KINDS; kind++) {
        presence->toasts_before[kind] = district->toasts[kind].posted;
    }
    const struct world_life *life = &district->world->life;
    if (life->joined != NULL) {
        life->joined(life->context, presence);
    }
}

void district_remove(struct presence *presence)
{
    struct district *district = presence->district;
    const struct world_life *life = &district->world->life;
    if (life->parting != NULL) {
        life->parting(life->context, presence);
    }
    if (district->next_viewer == presence) {
        district->next_viewer = LIST_NEXT(presence, in_district);
    }
    LIST_REMOVE(presence, in_district);
    district->population--;
    crowd_remove(district->crowd, &presence->figure);
    presence->district = NULL;
    announce(district, TOAST_DEPARTURE, presence->figure.name);
}

const struct city *district_city(const struct district *district)
{
    return district->borough->city;
}

struct crowd *district_crowd(const struct district *district)
{
    return district->crowd;
}

void *district_life(const struct district *district)
{
    return district->life;
}

void district_touch(struct district *district, struct point at)
{
    crowd_touch(district->crowd, at);
    if (!district->is_stirring) {
        district_wake(district);
    }
}

void district_post(struct district *district, struct city_effect effect)
{
    effect.at_ms = world_now(district->world);
    effects_post(&district->effects, effect);
    district_touch(district, effect.at);
}

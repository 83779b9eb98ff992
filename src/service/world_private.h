/*
 * What the world's sources share.
 *
 * A hook may take any presence out of the world and free it. So nothing touches a presence after
 * passing it to a hook, and the one walk over the presences keeps its place in `next_viewer`,
 * which world_leave() moves on.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_PRIVATE_H
#define ROGUEHOLD_SERVICE_WORLD_PRIVATE_H

#include "roguehold/service/world.h"

/* People who see each other, on one city's map. */
struct district {
    struct world *world;
    const struct city *city;
    struct crowd *crowd;
    LIST_HEAD(, presence) presences;
    struct toast toasts[TOAST_KINDS];
    uint64_t notices; /* counts the changes that every viewer sees, wherever they stand */

    struct event *timer;
    int64_t tick_due_ms;          /* WORLD_NEVER while there is nothing to tell */
    struct presence *next_viewer; /* not NULL between the slices of a tick */
};

#define WORLD_NEVER INT64_MAX

struct world {
    struct event_base *base;
    struct world_settings settings;
    struct world_hooks hooks;
    struct district districts[CITY_ATLAS_MOST]; /* in the atlas's order */
    int district_count;
    int start;
};

int64_t world_now(const struct world *world);

/* Sets a timer to go off after a delay. */
void world_set_timer(struct event *timer, int64_t delay_ms);

/* Records that a viewer knows of every change so far. */
void world_mark_seen(struct presence *presence);

/* Makes the district's timer. */
void world_tick_init(struct district *district);

/* Says that something has changed, so that there will be a tick; in an empty district, stops it. */
void world_tick_request(struct district *district);

#endif

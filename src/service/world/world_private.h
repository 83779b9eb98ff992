/*
 * What the world's sources share.
 *
 * A hook may take any presence out of the world and free it. So nothing touches a presence after
 * passing it to a hook, and the one walk over the presences keeps its place in `next_viewer`,
 * which district_remove() moves on.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_WORLD_PRIVATE_H
#define ROGUEHOLD_SERVICE_WORLD_WORLD_PRIVATE_H

#include "roguehold/base/slicer.h"
#include "roguehold/service/world/district.h"

/* A city and its districts. */
struct borough {
    const struct city *city;
    STAILQ_HEAD(, district) districts;
    int district_count;
};

struct district {
    struct world *world;
    struct borough *borough;
    STAILQ_ENTRY(district) in_borough;
    int number; /* from 1 */
    struct crowd *crowd;
    void *life;
    bool life_is_outdated;
    LIST_HEAD(, presence) presences;
    int population;
    struct effects effects;
    struct toast toasts[TOAST_KINDS];
    uint64_t notices; /* counts the changes that every viewer sees, wherever they stand */

    struct event *timer;
    int64_t tick_due_ms; /* WORLD_NEVER while there is nothing to tell */
    bool is_ticking;     /* it is in the world's `ticking` */
    STAILQ_ENTRY(district) in_ticking;
    bool is_stirring;             /* its life is moving, which the tick under way will show */
    struct presence *next_viewer; /* not NULL between the slices of a tick */
    int64_t work_us;              /* of the tick under way */
    int64_t last_work_us;
};

struct world {
    struct event_base *base;
    struct world_settings settings;
    struct world_hooks hooks;
    struct world_life life;
    struct borough boroughs[CITY_ATLAS_MOST]; /* in the atlas's order */
    int borough_count;
    int start;
    STAILQ_HEAD(, district) ticking; /* those whose tick is due; the first has the turn */
    bool is_mid_tick;                /* and has begun */
    struct slicer slicer;
    struct histogram tick_times;
    struct {
        int64_t since_ms, worked_us; /* at the last look */
        int skipped_ms;              /* added to the time between frames */
        double percent;              /* of the time that the loop has lately worked */
        bool is_near_limit;
    } strain;
};

/* Sets a timer to go off after a delay. */
void world_set_timer(struct event *timer, int64_t delay_ms);

/* Records that a viewer knows of every change so far. */
void world_mark_seen(struct presence *presence);

/* district.c. The district for a newcomer: the one numbered `wanted`, or else the first with room.
 */
struct district *district_choose(struct world *world, struct borough *borough, int wanted);
void district_free(struct district *district);

/* Both announce it. The presence's stance must be set. */
void district_add(struct district *district, struct presence *presence);
void district_remove(struct presence *presence);

/* world_tick.c: makes the district's timer. */
void world_tick_init(struct district *district);

/* world_walk.c: makes the presence's timer. */
void world_walk_init(struct presence *presence);

#endif

/*
 * A district: people who see each other, on one city's map. A crowded city has several, which share
 * its terrain and nothing else. One is made when it is first needed, and lasts as long as the
 * world.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_DISTRICT_H
#define ROGUEHOLD_SERVICE_WORLD_DISTRICT_H

#include "roguehold/service/world/world.h"

/* Whatever lives in the districts besides players. No hook may make a presence enter or leave. */
struct world_life {
    /* Makes one district's share of it, and frees that. */
    void *(*open)(void *context, struct district *district);
    void (*close)(void *context, void *life);

    /*
     * At the start of a tick, so never in an empty district. Returns the moment at which it next
     * wants one, or WORLD_NEVER. It may be called sooner.
     */
    int64_t (*tick)(void *context, struct district *district, int64_t now_ms);

    /* A presence has entered the district, or is about to leave it. */
    void (*joined)(void *context, struct presence *presence);
    void (*parting)(void *context, struct presence *presence);

    /* A presence is about to step onto an open cell. True if something there stops it. */
    bool (*bumps)(void *context, struct presence *presence, struct point cell);

    /* Adds its part to what a presence sees. */
    void (*dress)(void *context, struct presence *presence, struct scene *scene);
    void *context;
};

/* Before anyone enters. Copies the hooks, of which any may be NULL. */
void world_set_life(struct world *world, const struct world_life *life);

/* Returns those that it had. */
struct world_settings world_change_settings(struct world *world,
                                            const struct world_settings *settings);

/* Marks the life of every district, for world_renew_life(). */
void world_outdate_life(struct world *world);

/* Opens a new life for one marked district, and returns its old one unclosed. NULL if none is left.
 */
void *world_renew_life(struct world *world);

const struct city *district_city(const struct district *district);
struct crowd *district_crowd(const struct district *district);
void *district_life(const struct district *district);

/* Asks for a tick soon. An empty district has none. */
void district_wake(struct district *district);

/* A cell on the map looks different: whoever sees it is redrawn with the tick. */
void district_touch(struct district *district, struct point at);

/* Stamps an effect with the time, keeps it for the scenes, and touches its cell. */
void district_post(struct district *district, struct city_effect effect);

#endif

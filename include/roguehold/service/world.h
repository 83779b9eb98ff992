/*
 * The cities, the people in them, and the tick that shows them to each other.
 *
 * Timers run only while there is something to tell, so a still or empty city costs nothing.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_H
#define ROGUEHOLD_SERVICE_WORLD_H

#include "roguehold/domain/city/scene.h"
#include "roguehold/domain/city/walk.h"

struct event;
struct event_base;
struct district;
struct world;

struct world_settings {
    int tick_ms;
    int slice_ms;      /* a tick gives way to the event loop after this long, */
    int slice_viewers; /* or after this many viewers */
    int toast_ms;
    int dead_zone_percent;
    int health; /* a player's own, as against a hero's */
    struct walk_rules walk;
};

/*
 * One player's place in the world, to be embedded in its owner. A zeroed one is outside.
 * The owner may read `city` and `figure`, which keep their last values after leaving.
 */
struct presence {
    const struct city *city;
    struct figure figure;

    struct district *district; /* NULL while outside */
    LIST_ENTRY(presence) in_district;
    struct rect window;
    struct walk walk;
    struct event *step_timer;
    uint64_t seen_crowd, seen_notices; /* the versions that its last scene showed */
    int64_t toasts_before[TOAST_KINDS];
};

/* A hook may make any presence enter or leave, and may free one that has left. */
struct world_hooks {
    /* Its scene has changed since world_scene(). Only with the tick, and at most once in each. */
    void (*redraw)(void *context, struct presence *presence);

    /* It has moved or turned: save that, and draw it now. From world_step() or from a timer. */
    void (*moved)(void *context, struct presence *presence);

    /* It has stepped into the dungeon gate. It faces the gate, from the cell before it. */
    void (*gate)(void *context, struct presence *presence);

    int64_t (*now_ms)(void *context); /* NULL for clock_ms() */
    void *context;
};

struct world_arrival {
    const char *city;     /* NULL, or an unknown id, for the starting city's spawn point */
    struct stance stance; /* the city's spawn point if one could not walk there from it */
    const char *name;
    const char *colour; /* may be NULL */
};

/* Copies the settings and the hooks. The atlas must outlive the world. */
struct world *world_new(struct event_base *base, const struct city_atlas *atlas,
                        const struct world_settings *settings, const struct world_hooks *hooks);

/* Whoever is still inside leaves. Not from a hook. */
void world_free(struct world *world);

/* A presence that is already inside leaves first. Neither of these calls a hook. */
void world_enter(struct world *world, struct presence *presence,
                 const struct world_arrival *arrival);
void world_leave(struct presence *presence);

bool world_is_inside(const struct presence *presence);

/* The size of its window in cells of the map. May be set outside too, and is kept on leaving. */
void world_set_window(struct presence *presence, int width, int height);

/* Changes its name and colour. */
void world_restyle(struct presence *presence, const char *name, const char *colour);

/* A step is taken before this returns if the speed limit allows, else later. Ignored outside. */
void world_step(struct presence *presence, enum direction direction);

/* Has everyone redrawn with the next tick, for news that the world does not hold itself. */
void world_refresh(struct world *world);

/* What a presence that is inside sees now. The world takes it that this gets drawn. */
struct scene world_scene(struct presence *presence);

#endif

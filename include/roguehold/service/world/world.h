/*
 * The cities, the people in them, and the tick that shows them to each other.
 *
 * Timers run only while there is something to tell, so a still or empty city costs nothing.
 */
#ifndef ROGUEHOLD_SERVICE_WORLD_WORLD_H
#define ROGUEHOLD_SERVICE_WORLD_WORLD_H

#include "roguehold/base/histogram.h"
#include "roguehold/domain/city/scene.h"
#include "roguehold/domain/city/trail.h"
#include "roguehold/domain/city/walk.h"

struct event;
struct event_base;
struct district;
struct world;

#define WORLD_NEVER INT64_MAX

struct world_settings {
    int tick_ms;
    int slice_ms;      /* a tick gives way to the event loop after this long, */
    int slice_viewers; /* or after this many viewers */
    int slice_frames;  /* or after this many of them were drawn */
    int busy_percent;  /* of the loop's time, past which viewers get fewer frames; 0 is never */
    int slowest_frame_ms;
    int toast_ms;
    int earshot;
    int dead_zone_percent;
    int health; /* a player's own, as against a hero's */
    struct walk_rules walk;
    int district_size;    /* newcomers go to another district once one holds this many, */
    int district_friends; /* but this many more may join someone there */
};

/*
 * One player's place in the world, to be embedded in its owner. A zeroed one is outside.
 * The owner may read `city` and `figure`, which keep their last values after leaving.
 */
struct presence {
    const struct city *city;
    struct figure figure;

    struct district *district; /* NULL while outside */
    int district_number;       /* it returns to this one, if it can */
    LIST_ENTRY(presence) in_district;
    struct rect window;
    struct walk walk;
    struct trail trail;
    bool is_on_trail;
    struct event *step_timer;
    uint64_t seen_crowd, seen_notices; /* the versions that its last scene showed */
    int64_t shown_ms;                  /* when that was */
    uint64_t heard_effects;
    int64_t toasts_before[TOAST_KINDS];
};

/* A hook may make any presence enter or leave, and may free one that has left. */
struct world_hooks {
    /* Its scene has changed since world_scene(). Only with the tick, and at most once in each. */
    void (*redraw)(void *context, struct presence *presence);

    /* It has moved or turned: save that, and draw it now. From world_step() or from a timer. */
    void (*moved)(void *context, struct presence *presence);

    /* It has stepped into the dungeon gate or a coach, which it faces from the cell before it. */
    void (*gate)(void *context, struct presence *presence);

    /* It has come to the end of the trail of world_walk_to(). From a timer. */
    void (*arrived)(void *context, struct presence *presence);

    /* world_place() has moved it: save that. Unlike the others, it must change nothing here. */
    void (*placed)(void *context, struct presence *presence);

    int64_t (*now_ms)(void *context);    /* NULL for clock_ms() */
    int64_t (*worked_us)(void *context); /* NULL for clock_thread_us() */
    void *context;
};

enum world_joining {
    WORLD_JOINED,
    WORLD_TOGETHER,  /* they were in one district already */
    WORLD_ELSEWHERE, /* the friend is not in this city */
    WORLD_FULL,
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
int64_t world_now(const struct world *world);

/* How far apart frames that answer no key must be: a tick, or more while the loop is busy. */
int world_frame_ms(struct world *world);

/* Whether the loop works more than half of busy_percent, so that mere ornament should wait. */
bool world_is_near_limit(struct world *world);

/* The size of its window in cells of the map. May be set outside too, and is kept on leaving. */
void world_set_window(struct presence *presence, int width, int height);

/* Says which cells are on its screen: changes elsewhere bring no `redraw`. */
void world_watch(struct presence *presence, struct rect cells);

/* Changes its name and colour. */
void world_restyle(struct presence *presence, const char *name, const char *colour);

/* A step is taken before this returns if the speed limit allows, else later. Ignored outside. */
void world_step(struct presence *presence, enum direction direction);

/* Forgets its waiting steps and its trail. Ignored outside. */
void world_halt(struct presence *presence);

/* Has it redrawn with the next tick, for news that is its alone. Ignored outside. */
void world_notify(struct presence *presence);

/* Call it after changing a city's map: whoever sees the area is redrawn with the next tick. */
void world_city_changed(struct world *world, const struct city *city, struct rect area);

/* Visits everyone in a city, in all its districts. `visit` may place them, but not make them leave.
 */
void world_each_in(struct world *world, const struct city *city,
                   void (*visit)(void *context, struct presence *presence), void *context);

/* What follows needs a presence that is inside. */

/* What it sees now. The world takes it that this gets drawn. */
struct scene world_scene(struct presence *presence);

/* The same, for a look that draws nothing. */
struct scene world_peek(struct presence *presence);

/*
 * Sets out for a cell, to stop within `reach` steps of it. False if it can only get near. A step by
 * key, or a way that has since been blocked, ends the walk without `arrived`.
 */
bool world_walk_to(struct presence *presence, struct point goal, int reach);

/* It is drawn with the next tick. The stance must be on the map. */
void world_place(struct presence *presence, struct stance stance);

/* Moves it to a friend's district, on the cell where it stands. */
enum world_joining world_join(struct presence *presence, const struct presence *friend);

/* The kinds of effect that it has heard since it was last asked, as effects_hear() gives them. */
unsigned world_hear(struct presence *presence);

/* The work of its district's last whole tick, in microseconds. */
int world_tick_us(const struct presence *presence);

/* The work of each tick of each district. */
const struct histogram *world_tick_times(const struct world *world);

#endif

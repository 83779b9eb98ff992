/* What the land's sources share. */
#ifndef ROGUEHOLD_SERVICE_WORLD_LAND_PRIVATE_H
#define ROGUEHOLD_SERVICE_WORLD_LAND_PRIVATE_H

#include "roguehold/service/world/land.h"

/* One city's land. `city` is always `base` with those of the works that it allows. */
struct parcel {
    struct city *city; /* the atlas's, which the world shows */
    struct city *base; /* as its file has it */
    struct work *works;
    int work_count;
    int64_t last_stamp;
    bool is_busy; /* an errand is under way, whose worker may read `base` and `works` */
};

struct land {
    const struct city_atlas *atlas;
    struct parcel parcels[CITY_ATLAS_MOST]; /* in the atlas's order */
    struct players *players;
    struct pool *pool; /* writes files and replays works */
};

/* The start of each job that a player waits for. */
struct land_errand {
    struct job job;
    struct land *land;
    struct parcel *parcel;
    struct player *player;
    land_answer *answer;
    struct city *replayed;
};

int land_index_of(const struct land *land, const struct city *city);
void land_add_work(struct parcel *parcel, const struct work *work);

/*
 * Makes the city again from its base and its works, off the loop, and then calls `job->done`. That
 * must begin with land_take_replay().
 */
void land_start_replay(struct land_errand *errand, void (*done)(struct job *job));
void land_take_replay(struct land_errand *errand);

/* A base with the parcel's works done on it. It is slow, so never on the loop once that runs. */
struct city *land_replay(const struct parcel *parcel, const struct city *base);

/* Frees `replayed`. Whoever could no longer walk to the spawn point is put there. */
void land_take_tiles(struct land *land, struct city *city, struct city *replayed);

/* Whether the land must not change just now. */
bool land_is_busy(const struct land *land, const struct parcel *parcel);

/* Makes the player and its city's parcel busy, until land_finish() gives the answer. */
struct land_errand land_begin(struct land *land, struct player *player, land_answer *answer);
void land_finish(const struct land_errand *errand, struct land_news news);

#endif

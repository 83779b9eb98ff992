/* What the land's sources share. */
#ifndef ROGUEHOLD_SERVICE_LAND_PRIVATE_H
#define ROGUEHOLD_SERVICE_LAND_PRIVATE_H

#include "roguehold/service/land.h"

/* One city's land. `city` is always `base` with those of the works that it allows. */
struct parcel {
    struct city *city; /* the atlas's, which the world shows */
    struct city *base; /* as its file has it */
    struct work *works;
    int work_count;
    int64_t last_stamp;
    bool is_busy; /* a save or a rollback is under way: a worker may read `base` and `works` */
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
};

int land_index_of(const struct land *land, const struct city *city);
void land_add_work(struct parcel *parcel, const struct work *work);

/* The base with the works done on it; release it with city_free(). It is slow: not on the loop. */
struct city *land_replay(const struct parcel *parcel);

/* Whether the land must not change just now. */
bool land_is_busy(const struct land *land, const struct parcel *parcel);

/* Makes the player busy, until land_finish() gives the answer. */
struct land_errand land_begin(struct land *land, struct player *player, land_answer *answer);
void land_finish(const struct land_errand *errand, struct land_news news);

#endif

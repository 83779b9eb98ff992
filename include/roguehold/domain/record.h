/* What anyone may know of a finished run. */
#ifndef ROGUEHOLD_DOMAIN_RECORD_H
#define ROGUEHOLD_DOMAIN_RECORD_H

#include "roguehold/domain/score.h"

enum {
    RECORD_STAYS_MOST = 500 /* the last of them stands for all that follow */
};

/* One time on a floor. The totals are the run's on leaving it. */
struct stay {
    int first_frame; /* a replay has a frame for the start, and one for each action */
    int floor;
    int turns, treasure, monsters_slain;
    int health, max_health;
};

/* Whether there is a replay, or why not. Messages are "replay.state.NAME". */
enum replay_state {
    REPLAY_NO_RUN, /* or it is still being played */
    REPLAY_SEALED, /* a daily whose day is not over */
    REPLAY_PENDING,
    REPLAY_NEVER_MADE, /* the run could not be verified */
    REPLAY_EXPIRED,
    REPLAY_READY,
};

extern const char *const replay_state_names[REPLAY_READY + 1];

/* A sealed one has no seed, stays or frames. */
struct record {
    struct score score;
    enum replay_state replay;
    int64_t started_at;
    uint64_t seed;
    int frames;
    struct stay stays[RECORD_STAYS_MOST];
    int stay_count;
};

/* A finished run as the xlogfile lists it. A sealed one has no seed. */
struct ending_entry {
    int64_t serial; /* counts up in the order that runs ended */
    struct score score;
    int64_t started_at;
    int rules_version;
    bool has_seed;
    uint64_t seed;
    struct stay last_stay; /* its floor is 0 if it is not known */
};

/* Whether its seed and its dungeon are secret still, because others have yet to play them. */
bool record_is_sealed(const struct score *score, int64_t now);

/* The index of the stay that a frame belongs to. There must be one. */
int record_stay_at(const struct record *record, int frame);

/* Reads a run's number as people write it: "12" or "#12". 0 if it is not one. */
int64_t record_parse_run(const char *text);

#endif

/*
 * What the hall counts for /metrics. Each session keeps its own part of the counts up to date, so
 * that reading them visits nobody.
 */
#ifndef ROGUEHOLD_SESSION_TALLY_H
#define ROGUEHOLD_SESSION_TALLY_H

#include "roguehold/base/lag.h"
#include "roguehold/net/link.h"

struct session;

enum tally_place {
    TALLY_TITLE,
    TALLY_TOWN,
    TALLY_DUNGEON,
    TALLY_WATCHING,
    TALLY_PLACE_COUNT
};

extern const char *const tally_place_names[TALLY_PLACE_COUNT];

struct tally {
    int players[LINK_DOOR_COUNT][TALLY_PLACE_COUNT];
    int visitors[LINK_DOOR_COUNT][TALLY_PLACE_COUNT]; /* who have not logged in */
    struct histogram key_latency;
    struct lag lag;
};

/* A session's part. Starts zeroed. */
struct tally_mark {
    int *counted_in;
    int64_t key_us; /* when the oldest unanswered key was read; 0 if there is none */
};

/* Counts the session where it is now. Every move asks for a frame, which is when to call it. */
void tally_place(struct session *session);
void tally_leave(struct session *session);

/* Keys have been read; they turned out to need no frame; a frame has been sent. */
void tally_keys(struct session *session);
void tally_forget_keys(struct session *session);
void tally_frame(struct session *session);

#endif

/*
 * What the hall counts for /metrics. Each session keeps its own part of the counts up to date, so
 * that reading them visits nobody.
 */
#ifndef ROGUEHOLD_SESSION_COUNTERS_H
#define ROGUEHOLD_SESSION_COUNTERS_H

#include "roguehold/base/lag.h"
#include "roguehold/net/link.h"

struct session;

enum counters_place {
    COUNTERS_TITLE,
    COUNTERS_TOWN,
    COUNTERS_DUNGEON,
    COUNTERS_WATCHING,
    COUNTERS_PLACE_COUNT
};

extern const char *const counters_place_names[COUNTERS_PLACE_COUNT];

struct counters {
    int players[LINK_DOOR_COUNT][COUNTERS_PLACE_COUNT];
    int visitors[LINK_DOOR_COUNT][COUNTERS_PLACE_COUNT]; /* who have not logged in */
    struct histogram key_latency;
    struct lag lag;
};

/* A session's part. Starts zeroed. */
struct counters_mark {
    int *counted_in;
    int64_t key_us; /* when the oldest unanswered key was read; 0 if there is none */
};

/* Counts the session where it is now. Every move asks for a frame, which is when to call it. */
void counters_place(struct session *session);
void counters_leave(struct session *session);

/* Keys have been read; they turned out to need no frame; a frame has been sent. */
void counters_keys(struct session *session);
void counters_forget_keys(struct session *session);
void counters_frame(struct session *session);

#endif

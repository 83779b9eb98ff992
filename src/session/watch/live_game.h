/*
 * One player's game, as its watchers get it. It exists only while it has watchers.
 *
 * The player's side does the same small work for one watcher as for a thousand: it notes events,
 * and leaves a copy of what the hero perceives. Watchers are then served in a round, in slices and
 * within watching.work_percent of the loop. Each draws the newest sight, so one that is reached
 * late has skipped frames and queued nothing. When nothing changes, no timer is set.
 */
#ifndef ROGUEHOLD_SESSION_WATCH_LIVE_GAME_H
#define ROGUEHOLD_SESSION_WATCH_LIVE_GAME_H

#include "roguehold/view/screens/watching.h"
#include "session/session.h"

enum {
    LIVE_GAME_NOTES = 128,
    WATCH_HUB_LIST_MS = 1000,
};

enum live_game_phase {
    LIVE_GAME_PLAYING,
    LIVE_GAME_ENDED, /* the run is over, and the player has yet to go back to town */
    LIVE_GAME_IN_TOWN,
    LIVE_GAME_GONE,
    LIVE_GAME_FORBIDDEN,
};

/* An event, with what it takes to put it into words. */
struct live_game_note {
    struct event event;
    const struct content *content; /* a share, as the run may be gone before this is read */
    int64_t daily_run;             /* the run, if it is a daily; else 0 */
};

/* A session's seat at a live game. */
struct seat {
    struct session *session;
    TAILQ_ENTRY(seat) in_live_game;
};

struct live_game {
    struct hall *hall;
    int64_t account;
    struct name name;
    enum live_game_phase phase;

    /* While it is playing or has ended. */
    int64_t run, actions;
    int64_t closes_at;             /* of a daily */
    const struct content *content; /* a share */
    struct sight sight;

    struct score score; /* of the last run that ended in front of it; `run` is 0 if none has */
    struct live_game_note notes[LIVE_GAME_NOTES];
    uint64_t noted;
    uint64_t published; /* the notes after these wait for their action to be stored */

    TAILQ_HEAD(, seat) seats;
    int seat_count;
    struct seat *next; /* in this round; NULL between rounds */
    bool is_stale;     /* it has changed since the last round began */
    int64_t round_began_ms;
    struct timer timer; /* for the next round */
    TAILQ_ENTRY(live_game) in_due;
};

/* All of a hall's live games. */
struct watch_hub {
    struct map live_games;       /* by account */
    TAILQ_HEAD(, live_game) due; /* those in the midst of a round */
    struct timer timer;
    struct slicer slicer;
    struct rate_meter work; /* in microseconds */

    struct games games;
    int64_t listed_ms;
};

/* The player must have an owner. The seat is served soon, with watch_serve(). */
struct live_game *live_game_join(struct hall *hall, const struct player *player, struct seat *seat);
void live_game_leave(struct live_game *live, struct seat *seat);

/* NULL unless somebody watches that account. */
struct live_game *live_game_find(const struct hall *hall, int64_t account);

/* watch_hub.c */
void live_game_stir(struct live_game *live); /* has all its seats served again */
void watch_hub_begin_round(void *context);
void watch_hub_pass_seat(struct live_game *live);

/* No older than WATCH_HUB_LIST_MS, and valid until the next call. */
const struct games *watch_hub_games(struct hall *hall);

/* watch.c: brings a watcher up to date. It may leave the game. */
void watch_serve(struct session *session);

#endif

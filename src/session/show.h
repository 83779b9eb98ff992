/*
 * One player's game, as its watchers get it. A show exists only while it has watchers.
 *
 * The player's side does the same small work for one watcher as for a thousand: it notes events,
 * and leaves a copy of what the hero perceives. Watchers are then served in a round, in slices and
 * within watching.work_percent of the loop. Each draws the newest sight, so one that is reached
 * late has skipped frames and queued nothing. When nothing changes, no timer is set.
 */
#ifndef ROGUEHOLD_SESSION_SHOW_H
#define ROGUEHOLD_SESSION_SHOW_H

#include "roguehold/view/screens/watching.h"
#include "session.h"

enum {
    SHOW_NOTES = 128,
    WATCH_HUB_LIST_MS = 1000,
};

enum show_phase {
    SHOW_PLAYING,
    SHOW_ENDED, /* the run is over, and the player has yet to go back to town */
    SHOW_IN_TOWN,
    SHOW_GONE,
    SHOW_FORBIDDEN,
};

/* An event, with what it takes to put it into words. */
struct show_note {
    struct event event;
    const struct rules *rules;
    int64_t daily_run; /* the run, if it is a daily; else 0 */
};

/* A session's seat at a show. */
struct seat {
    struct session *session;
    TAILQ_ENTRY(seat) in_show;
};

struct show {
    struct hall *hall;
    int64_t account;
    struct name name;
    enum show_phase phase;

    /* While it is playing or has ended. */
    int64_t run, actions;
    int64_t closes_at; /* of a daily */
    const struct rules *rules;
    struct sight sight;

    struct score score; /* of the last run that ended in front of it; `run` is 0 if none has */
    struct show_note notes[SHOW_NOTES];
    uint64_t noted;
    uint64_t published; /* the notes after these wait for their action to be stored */

    TAILQ_HEAD(, seat) seats;
    int seat_count;
    struct seat *next; /* in this round; NULL between rounds */
    bool is_stale;     /* it has changed since the last round began */
    int64_t round_began_ms;
    struct timer timer; /* for the next round */
    TAILQ_ENTRY(show) in_due;
};

/* All of a hall's shows. */
struct watch_hub {
    struct map shows;       /* by account */
    TAILQ_HEAD(, show) due; /* those in the midst of a round */
    struct timer timer;
    struct rate_meter work; /* in microseconds */

    struct games games;
    int64_t listed_ms;
};

/* The player must have an owner. The seat is served soon, with watch_serve(). */
struct show *show_join(struct hall *hall, const struct player *player, struct seat *seat);
void show_leave(struct show *show, struct seat *seat);

/* NULL unless somebody watches that account. */
struct show *show_find(const struct hall *hall, int64_t account);

/* watch_hub.c */
void show_stir(struct show *show); /* has all its seats served again */
void watch_hub_begin_round(void *context);
void watch_hub_pass_seat(struct show *show);

/* No older than WATCH_HUB_LIST_MS, and valid until the next call. */
const struct games *watch_hub_games(struct hall *hall);

/* watch.c: brings a watcher up to date. It may leave the show. */
void watch_serve(struct session *session);

#endif

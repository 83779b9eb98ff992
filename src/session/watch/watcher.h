/* What a session keeps while it watches. */
#ifndef ROGUEHOLD_SESSION_WATCH_WATCHER_H
#define ROGUEHOLD_SESSION_WATCH_WATCHER_H

#include "live_game.h"

struct watcher {
    struct seat seat;
    struct live_game *live;
    struct dungeon_view view;
    struct feed own_log; /* the session's, put by while that tells of the watched hero */

    /* What it has been told of. */
    uint64_t notes_read;
    enum live_game_phase phase;
    int64_t run, actions, ended_run;

    /* A daily is shown only once the database has said that this player has finished it. */
    int64_t passed_run, asked_run;
    struct daily_pass_request *pass_request;

    char *unsaid; /* a stranger's line, until they have a name; may be NULL */

    /* In line mode, made on first use. */
    struct dungeon_told *told;
    bool has_news;
};

/* Whether there is a hero, and this watcher may see it. */
bool watcher_sees_hero(const struct watcher *watcher);

/* Its sight may be shown only if watcher_sees_hero(). */
struct dungeon_scene watcher_scene(const struct session *session);

/* Why there is no hero to see: a message that takes `name`. */
const char *watcher_interval(const struct watcher *watcher);

/* NULL if it has begun, and otherwise why not: a message that takes `name`. */
const char *watch_start(struct session *session, const struct player *player);

/* watch_lines.c. False if it is not a command that describes the hero or what it sees. */
bool watch_lines_describe(struct session *session, const char *command);

#endif

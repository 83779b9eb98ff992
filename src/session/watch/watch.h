/*
 * Watching, as the rest of the session sees it. A watcher is in a place of its own, with or without
 * a player, who stays where they were. live_game.h has the way from one game to its watchers.
 */
#ifndef ROGUEHOLD_SESSION_WATCH_WATCH_H
#define ROGUEHOLD_SESSION_WATCH_WATCH_H

#include "roguehold/base/catalog.h"
#include "roguehold/base/rate.h"
#include "roguehold/view/ui/feed.h"

struct events;
struct hall;
struct run_state;
struct session;

/* Starts zeroed. */
struct watching {
    struct watcher *watcher; /* NULL unless it watches somebody */
    bool is_watched;
    struct rate_meter reminders; /* that it is */
};

struct watch_hub *watch_hub_new(struct hall *hall);
void watch_hub_free(struct watch_hub *hub); /* nobody may be watching */

/* The side of the one who is watched; in live_game.c. Unwatched, each costs one look at a map. */

void live_game_note(struct session *session, const struct run_state *state,
                    const struct events *events);
void live_game_heed(
    struct session *session); /* before each frame: whatever has changed is passed on */
void live_game_part(struct session *session); /* the player is leaving */
int live_game_count_watchers(const struct session *session);

/* The watcher's side. */

extern const struct place place_watch;

void panel_open_games(struct session *session, const char *notice); /* which may be NULL */

/* Does nothing for a session that watches nobody. */
void watch_stop(struct session *session);

/* In line mode, whether a daily may be watched is part of the answer, and the next line waits. */
bool watch_is_waiting(const struct session *session);

/* What session_say() does for a watcher. */
void watch_tell(struct session *session, enum tone tone, const char *text);

/* True if a watcher's command has been dealt with, or refused. Some end the watching first. */
bool watch_take_command(struct session *session, const char *name, char *arguments);

/* The account whose game it watches, and whose chat it hears; or 0. */
int64_t watch_game(const struct session *session);

/* To the game that it watches, or else to those who watch its own. False if there is neither. */
bool watch_say(struct session *session, const char *text);

/* For a watcher with no account: what talk_listen() does, and what follows on logging in. */
bool watch_overhear(struct session *session);
void watch_welcome(struct session *session);

/* In line mode: tells what has changed, and words the prompt. */
void watch_lines_follow(struct session *session);
struct phrase watch_lines_prompt(const struct session *session);

/* The commands. False means wrong usage. */
bool watch_command(struct session *session, char *arguments);
bool watch_command_stop(struct session *session, char *arguments);
bool watch_command_watchers(struct session *session, char *arguments);

#endif

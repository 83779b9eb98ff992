/* What the hall's sessions share. */
#ifndef ROGUEHOLD_SESSION_HALL_PRIVATE_H
#define ROGUEHOLD_SESSION_HALL_PRIVATE_H

#include "counters.h"
#include "roguehold/base/gate.h"
#include "roguehold/base/slicer.h"
#include "roguehold/base/stopwatch.h"
#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/net/doors.h"
#include "roguehold/service/realm.h"
#include "roguehold/session/hall.h"
#include "roguehold/term/screen.h"
#include "roguehold/view/screens/roster.h"
#include "roguehold/view/town/town_view.h"

struct session;
TAILQ_HEAD(session_list, session);

struct hall {
    struct event_base *base;
    const struct config *config;
    const struct content *content;
    const struct looks *looks;
    struct realm *realm;
    struct doors *doors;
    bool doors_are_empty;
    struct admin_desk *desk;

    struct session_list sessions; /* those that have not been ended */
    struct session_list held;     /* those whose keys wait for the database to catch up */
    LIST_HEAD(, question) questions;
    bool is_paused;
    bool is_stopping;
    struct counters counters;
    struct gate spare_time; /* see time_share.h */
    struct stopwatch stopwatch;
    struct watch_hub *hub; /* see live_game.h */

    /* News for everyone goes round in slices, so that no callback is long. */
    struct timer round_timer;
    struct slicer round_slicer;
    struct session *round_next;
    bool round_is_wanted;

    /* One frame is made at a time, so the sessions share these. */
    struct cell_grid grid;
    struct pen_case pens;
    struct sight sight;
    struct buffer output;
    struct town_studio *studio;
    struct rate_meter animation_work;
};

/* Has session_catch_up() called for every session, with the next tick. */
void hall_spread_news(struct hall *hall);

void hall_add(struct hall *hall, struct session *session);
void hall_remove(struct hall *hall, struct session *session);

/* Has session_wake() called when the database has moved on. */
void hall_hold(struct hall *hall, struct session *session);

struct roster_entry hall_roster_entry(const struct hall *hall, const struct player *player);

/* Fills a page of the players who are online. */
void hall_list_players(const struct hall *hall, int skip, int most, struct roster *roster);

struct origin hall_origin_of(const struct link_peer *peer);

/* The doors' questions about SSH keys and passwords; see ssh_login.c. */
void ssh_login_check_key(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                         const char *fingerprint);
void ssh_login_check_password(void *context, struct doors_ticket ticket,
                              const struct link_peer *peer, const char *password);
void ssh_login_cancel(struct hall *hall);

#endif

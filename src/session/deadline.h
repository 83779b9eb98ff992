/*
 * When a session is shown out for doing nothing.
 *
 * A player's time runs from their last key. A visitor has limits.login_seconds in all, which
 * nothing gives back. That clock only stands still while they look on at a game or a replay, and
 * the time from their last key, or the last move that they saw, counts instead.
 */
#ifndef ROGUEHOLD_SESSION_DEADLINE_H
#define ROGUEHOLD_SESSION_DEADLINE_H

#include "roguehold/base/timer.h"

struct session;

struct deadline {
    struct timer timer;
    int64_t visit_began_ms; /* moved on by each spell of looking on */
    int64_t looking_since_ms;
    bool is_looking_on;
};

/* Gives the whole time: on arriving, logging in and logging out. */
void deadline_restart(struct session *session);

/* Call it when a game or a replay may have been opened or closed. */
void deadline_follow(struct session *session);

void deadline_ring(void *owner);

#endif

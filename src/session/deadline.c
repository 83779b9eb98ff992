#include "deadline.h"

#include "roguehold/base/clock.h"
#include "session.h"

enum {
    GRACE_MS = 1000
};

/* 0 for ever. */
static int allowed_seconds(const struct session *session)
{
    const struct config *config = session->hall->config;
    if (session->player != NULL) {
        return config->limits.idle_seconds;
    }
    return session->watching.watcher != NULL ? config->watching.stranger_seconds
                                             : config->limits.login_seconds;
}

/* The time is looked at only when the timer rings, so that a key costs no change to a timer. */
void deadline_ring(void *owner)
{
    struct session *session = owner;
    struct deadline *deadline = &session->deadline;
    bool is_in = session->player != NULL || deadline->is_looking_on;
    int64_t allowed_ms = (int64_t)1000 * allowed_seconds(session);
    int64_t since_ms = is_in ? session->active_ms : deadline->visit_began_ms;
    int64_t left_ms = since_ms + allowed_ms - clock_ms();
    bool is_excused = is_in ? session_is_waiting(session) : session->account_request != NULL;
    if (allowed_ms == 0) {
        timer_cancel(&deadline->timer);
    } else if (left_ms > 0 || is_excused) {
        timer_set(&deadline->timer, left_ms > 0 ? left_ms : GRACE_MS);
    } else {
        session_end(session, is_in ? "idle" : "slow_login");
    }
}

void deadline_restart(struct session *session)
{
    struct deadline *deadline = &session->deadline;
    session->active_ms = deadline->visit_began_ms = deadline->looking_since_ms = clock_ms();
    deadline_ring(session);
}

void deadline_follow(struct session *session)
{
    struct deadline *deadline = &session->deadline;
    if (session->is_ended) {
        return;
    }
    bool is_looking_on =
        session->watching.watcher != NULL || (session->panel != NULL && session->panel->is_replay);
    if (!is_looking_on && !deadline->is_looking_on) {
        return;
    }
    int64_t now_ms = clock_ms();
    if (deadline->is_looking_on) {
        deadline->visit_began_ms += now_ms - deadline->looking_since_ms;
    }
    deadline->is_looking_on = is_looking_on;
    session->active_ms = deadline->looking_since_ms = now_ms;
    timer_set(&deadline->timer, 0); /* the caller does not expect the session to end under it */
}

/*
 * Shares the loop's time among sessions, so that no number of busy ones can hold up a quiet one.
 *
 * A session's keys and frames are timed. Within limits.work_us_per_second they are dealt with at
 * once. Past that, and for any frame of a large window, the session needs a turn at the hall's
 * gate. The gate hands out limits.spare_work_percent of the loop, a piece at a time, and first to
 * whoever has lately had least of it. On a quiet server it is open, and nobody waits.
 */
#ifndef ROGUEHOLD_SESSION_TIME_SHARE_H
#define ROGUEHOLD_SESSION_TIME_SHARE_H

#include "roguehold/base/gate.h"
#include "roguehold/base/stopwatch.h"

struct hall;
struct session;

/* Starts zeroed. */
struct time_share {
    struct rate_meter allowance; /* both in microseconds */
    struct rate_meter appetite;  /* for the gate's time, which orders its queue */
    struct gate_waiter waiter;
    bool keys_wait;
    bool keys_have_turn;
};

/* One piece of work, from time_share_begin_...() to time_share_end(). */
struct share_work {
    struct lap lap;
    bool is_spare; /* it is done in the gate's time */
    bool is_paid;  /* and the gate has been charged already */
};

void time_share_open_gate(struct hall *hall);
void time_share_set_rate(struct hall *hall); /* from the config */

/* False if the work must wait. The session is then woken, or its frame sent, when its turn comes.
 */
bool time_share_begin_keys(struct session *session, struct share_work *work);
bool time_share_begin_frame(struct session *session, struct share_work *work);

void time_share_end(struct session *session, struct share_work work);

#endif

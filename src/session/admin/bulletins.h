/*
 * What the operators tell everyone who is connected, logged in or not, and the countdown to a
 * shutdown. A bulletin is kept once, and each session words it when the news comes round.
 */
#ifndef ROGUEHOLD_SESSION_ADMIN_BULLETINS_H
#define ROGUEHOLD_SESSION_ADMIN_BULLETINS_H

#include "roguehold/base/timer.h"
#include "roguehold/data/stores/sanction_store.h"

struct hall;
struct session;

enum {
    BULLETINS_KEPT = 64
};

/* The message gets {text}, {number}, and {time}: that number as a length of time. */
struct bulletin {
    const char *key;
    int64_t number;
    char text[SANCTION_REASON_BYTES];
    char reason[SANCTION_REASON_BYTES]; /* follows the message, unless it is empty */
};

struct bulletins {
    struct bulletin ring[BULLETINS_KEPT];
    uint64_t posted;

    struct timer countdown; /* it is set while there is one */
    int64_t stop_at_ms;
    struct bulletin warning; /* its number is the seconds that are left at the next ring */
};

void bulletins_start(struct hall *hall);
void bulletins_post(struct hall *hall, const struct bulletin *bulletin);

/* Tells the session what it has not heard yet. True if there was anything. */
bool bulletins_read(struct session *session);

/* Tells one who has just logged in of a countdown. */
void bulletins_welcome(struct session *session);

/* Replaces any countdown. At its end the server stops, as it does on SIGTERM. */
void bulletins_count_down(struct hall *hall, int64_t seconds, const char *reason);

bool bulletins_are_counting_down(const struct hall *hall);

/* False if there was none. */
bool bulletins_cancel_countdown(struct hall *hall);

#endif

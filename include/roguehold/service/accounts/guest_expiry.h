/* Clears away guests who have stayed away for accounts.guest_days: at start, and then hourly. */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_GUEST_EXPIRY_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_GUEST_EXPIRY_H

#include "roguehold/base/timer.h"
#include "roguehold/service/players/players.h"

struct guest_expiry {
    struct players *players;
    struct timer timer;
    struct job job;
    struct buffer online; /* the ids of the guests who were online when the job was queued */
    int cleared;
};

void guest_expiry_start(struct guest_expiry *expiry, struct event_base *base,
                        struct players *players);

/* The store must be idle. */
void guest_expiry_release(struct guest_expiry *expiry);

#endif

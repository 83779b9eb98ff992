/* Clears away guests who have stayed away for accounts.guest_days: at start, and then hourly. */
#ifndef ROGUEHOLD_SERVICE_JANITOR_H
#define ROGUEHOLD_SERVICE_JANITOR_H

#include "roguehold/base/timer.h"
#include "roguehold/service/players.h"

struct janitor {
    struct players *players;
    struct timer timer;
    struct job job;
    struct buffer online; /* the ids of the guests who were online when the job was queued */
    int cleared;
};

void janitor_start(struct janitor *janitor, struct event_base *base, struct players *players);

/* The store must be idle. */
void janitor_release(struct janitor *janitor);

#endif

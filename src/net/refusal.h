/*
 * What is left to do when a peer is turned away: log it, and let it read why.
 *
 * Closing a socket that has unread input resets the connection, and a client that is reset
 * reports that instead of our words. So a refused socket is kept for a moment, unwatched.
 */
#ifndef ROGUEHOLD_NET_REFUSAL_H
#define ROGUEHOLD_NET_REFUSAL_H

#include "roguehold/base/log.h"
#include "roguehold/net/doors.h"

enum {
    REFUSAL_SOCKETS = 64
};

struct refusals {
    struct {
        int fd;
        int64_t close_at_ms;
    } kept[REFUSAL_SOCKETS]; /* a ring, oldest first */
    int first, count;
    struct event *timer;
    struct log_limit log_limit;
    int64_t counts[LINK_DOOR_COUNT][DOORS_NOTICE_COUNT];
};

void refusal_init(struct refusals *refusals, struct event_base *base);
void refusal_release(struct refusals *refusals);

/* Counts it, and logs at a bounded rate; a line says how many were left out before it. */
void refusal_log(struct refusals *refusals, const struct link_peer *peer, enum doors_notice why);

/* Takes the descriptor, and closes it soon. */
void refusal_keep(struct refusals *refusals, int fd);

#endif

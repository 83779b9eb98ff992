/*
 * Connections from a listed proxy, until their headers say whose they are. Only then are they
 * admitted, so every limit and log line has the client's address, whichever the door.
 */
#ifndef ROGUEHOLD_NET_PROXY_H
#define ROGUEHOLD_NET_PROXY_H

#include <sys/queue.h>

#include "roguehold/base/log.h"
#include "roguehold/net/doors.h"

/* Starts zeroed. */
struct proxies {
    struct address_ranges senders;    /* of the PROXY protocol */
    struct address_ranges forwarders; /* of X-Forwarded-For */
    LIST_HEAD(, proxy_arrival) waiting;
    int waiting_count;
    struct log_limit log_limit;
    int64_t bad_headers;
};

/* Takes a new connection's descriptor, for doors_admit(): at once, or after its header. */
void proxy_receive(struct doors *doors, enum link_door door, int fd, struct address from);

/* `client` is NULL if no good header came, and the connection is to be closed. */
typedef void proxy_outcome(void *context, const struct address *client);

/*
 * For a door that accepts for itself, and does not read until `done` has been called, once: either
 * before this returns NULL, or later, unless what it returns is cancelled.
 */
struct proxy_arrival *proxy_await(struct doors *doors, enum link_door door, int fd,
                                  struct address from, proxy_outcome *done, void *context);
void proxy_cancel(struct proxy_arrival *arrival);

/* Gives up on the connections that still wait. */
void proxy_drop_all(struct doors *doors);

#endif

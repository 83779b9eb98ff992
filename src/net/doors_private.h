/* What the doors share with their listeners, links and protocols. */
#ifndef ROGUEHOLD_NET_DOORS_PRIVATE_H
#define ROGUEHOLD_NET_DOORS_PRIVATE_H

#include <sys/queue.h>

#include "census.h"
#include "listener.h"
#include "proxy.h"
#include "refusal.h"
#include "roguehold/net/doors_figures.h"

struct doors {
    struct event_base *base;
    struct doors_handlers handlers;
    void *context;
    struct doors_limits limits;
    struct address_ranges trusted;
    struct proxies proxies;
    int64_t opened_at; /* by clock_unix() */

    struct listener listeners[LINK_DOOR_COUNT * ADDRESS_MAX_ENDPOINTS];
    int listener_count;
    struct sshd_host *ssh; /* NULL while that door is off */
    struct web_door *web;  /* likewise */

    LIST_HEAD(, link) links;
    struct census census;
    int large_windows;
    int compressed_links;
    struct refusals refusals;
    struct doors_traffic traffic[LINK_DOOR_COUNT];
    int64_t web_requests;
    bool stopping;
    struct event *emptied;
};

struct doors_words {
    char text[240];
};

/* The owner's words for a notice, as one clean line. */
struct doors_words doors_word(const struct doors *doors, enum doors_notice notice);

/* What follows from a peer's address. */
struct link_peer doors_peer(const struct doors *doors, enum link_door door, struct address from);

/* Takes a new connection's descriptor, and makes a link of it or refuses it. */
void doors_admit(struct doors *doors, enum link_door door, int fd, struct address from);

/* Called as a link is freed. */
void doors_forget(struct doors *doors, struct link *link);

#endif

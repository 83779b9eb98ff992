/* One listening socket, which hands each new connection to doors_admit(), or to evhttp. */
#ifndef ROGUEHOLD_NET_LISTENER_H
#define ROGUEHOLD_NET_LISTENER_H

#include "roguehold/base/rate.h"
#include "roguehold/net/doors.h"

struct listener {
    struct doors *doors;
    enum link_door door;
    struct address_endpoint endpoint;
    struct event *arrival;
    struct event *rest;
    struct evconnlistener *acceptor; /* evhttp's, at the web door */
    struct rate_meter log_meter;
};

/* Set `doors`, `door` and `endpoint` first. Port 0 is replaced by the one chosen. */
bool listener_open(struct listener *listener, struct fault *fault);
void listener_close(struct listener *listener);

#endif

#include "listener.h"

#include <errno.h>
#include <event2/event.h>
#include <string.h>
#include <unistd.h>

#include "doors_private.h"
#include "net/web/web_door.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "tcp.h"

enum {
    ACCEPTS_A_TURN = 8,
    REST_MS = 100,
};

static const struct rate LOG_RATE = {.count = 1, .period_ms = 10000, .burst = 1};

static void resume(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct listener *listener = context;
    event_add(listener->arrival, NULL);
}

/* A connection that there is no descriptor for keeps the socket readable: the loop would spin. */
static void rest(struct listener *listener, int cause)
{
    struct timeval delay = clock_delay(REST_MS);
    event_del(listener->arrival);
    evtimer_add(listener->rest, &delay);
    if (rate_take(&listener->log_meter, LOG_RATE, clock_ms())) {
        log_warn("cannot accept door=%s cause=%s", link_door_name(listener->door),
                 log_quote(strerror(cause)).text);
    }
}

static void accept_some(evutil_socket_t listening, short what, void *context)
{
    (void)what;
    struct listener *listener = context;
    for (int i = 0; i < ACCEPTS_A_TURN; i++) {
        struct address from;
        int fd = tcp_accept(listening, &from);
        if (fd < 0) {
            if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED) {
                rest(listener, errno);
            }
            return;
        }
        proxy_receive(listener->doors, listener->door, fd, from);
    }
}

/* evhttp takes no connection that it has not accepted itself, so it is given turns at that. */
static void let_evhttp_accept(evutil_socket_t listening, short what, void *context)
{
    (void)listening, (void)what;
    struct listener *listener = context;
    if (tcp_has_room()) {
        web_door_accept(listener->doors->web, listener->acceptor, ACCEPTS_A_TURN);
    } else {
        rest(listener, errno);
    }
}

bool listener_open(struct listener *listener, struct fault *fault)
{
    int fd = tcp_listen(&listener->endpoint);
    if (fd < 0) {
        const char *cause = strerror(errno);
        return fault_set(fault, "cannot listen on %s: %s",
                         address_format_endpoint(listener->endpoint).text, cause);
    }
    struct event_base *base = listener->doors->base;
    bool is_web = listener->door == LINK_WEB;
    listener->acceptor = is_web ? web_door_bind(listener->doors->web, fd) : NULL;
    listener->arrival = memory_require(event_new(
        base, fd, EV_READ | EV_PERSIST, is_web ? let_evhttp_accept : accept_some, listener));
    listener->rest = memory_require(evtimer_new(base, resume, listener));
    event_add(listener->arrival, NULL);
    return true;
}

void listener_close(struct listener *listener)
{
    int fd = event_get_fd(listener->arrival);
    event_free(listener->arrival);
    event_free(listener->rest);
    close(fd);
}

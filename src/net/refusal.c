#include "refusal.h"

#include <event2/event.h>
#include <sys/socket.h>
#include <unistd.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "tcp.h"

static const struct rate LOG_RATE = {.count = 2, .period_ms = 1000, .burst = 20};

static void close_oldest(struct refusals *refusals)
{
    close(refusals->kept[refusals->first].fd);
    refusals->first = (refusals->first + 1) % REFUSAL_SOCKETS;
    refusals->count--;
}

static void schedule(struct refusals *refusals)
{
    if (refusals->count > 0) {
        struct timeval delay =
            clock_delay(refusals->kept[refusals->first].close_at_ms - clock_ms());
        evtimer_add(refusals->timer, &delay);
    }
}

static void close_due(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct refusals *refusals = context;
    while (refusals->count > 0 && refusals->kept[refusals->first].close_at_ms <= clock_ms()) {
        close_oldest(refusals);
    }
    schedule(refusals);
}

void refusal_init(struct refusals *refusals, struct event_base *base)
{
    *refusals = (struct refusals){.timer = memory_require(evtimer_new(base, close_due, refusals))};
}

void refusal_release(struct refusals *refusals)
{
    while (refusals->count > 0) {
        close_oldest(refusals);
    }
    event_free(refusals->timer);
}

void refusal_log(struct refusals *refusals, const struct link_peer *peer, enum doors_notice why)
{
    refusals->counts[peer->door][why]++;
    log_warn_limited(&refusals->log_limit, LOG_RATE, "refused door=%s address=%s reason=%s",
                     link_door_name(peer->door), peer->address_text.text, doors_notice_name(why));
}

void refusal_keep(struct refusals *refusals, int fd)
{
    if (refusals->count == REFUSAL_SOCKETS) {
        close_oldest(refusals);
    }
    shutdown(fd, SHUT_WR);
    int last = (refusals->first + refusals->count++) % REFUSAL_SOCKETS;
    refusals->kept[last].fd = fd;
    refusals->kept[last].close_at_ms = clock_ms() + TCP_LINGER_MS;
    schedule(refusals);
}

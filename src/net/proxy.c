#include "proxy.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "doors_private.h"
#include "proxy_header.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "tcp.h"

static const struct rate LOG_RATE = {.count = 1, .period_ms = 1000, .burst = 20};

struct caller {
    struct doors *doors;
    enum link_door door;
    int fd;
    struct address from;
    proxy_outcome *done; /* NULL for a door that comes through doors_admit() */
    void *context;
};

struct proxy_arrival {
    struct caller caller;
    int64_t deadline_ms;
    struct event *event;
    struct proxy_header header;
    LIST_ENTRY(proxy_arrival) place;
};

static void complain(const struct caller *caller, const char *problem)
{
    caller->doors->proxies.bad_headers++;
    log_warn_limited(&caller->doors->proxies.log_limit, LOG_RATE,
                     "bad PROXY header door=%s proxy=%s reason=%s", link_door_name(caller->door),
                     address_format(caller->from).text, problem);
}

static void hand_over(const struct caller *caller, const struct address *client)
{
    if (caller->done != NULL) {
        caller->done(caller->context, client);
    } else if (client != NULL) {
        doors_admit(caller->doors, caller->door, caller->fd, *client);
    } else {
        close(caller->fd);
    }
}

void proxy_cancel(struct proxy_arrival *arrival)
{
    arrival->caller.doors->proxies.waiting_count--;
    LIST_REMOVE(arrival, place);
    event_free(arrival->event);
    free(arrival);
}

static void drop(struct proxy_arrival *arrival, const char *problem)
{
    struct caller caller = arrival->caller;
    if (problem != NULL) {
        complain(&caller, problem);
    }
    proxy_cancel(arrival);
    hand_over(&caller, NULL);
}

static void admit(struct proxy_arrival *arrival)
{
    struct caller caller = arrival->caller;
    const struct proxy_header *header = &arrival->header;
    struct address client = header->verdict == PROXY_RELAYED ? header->source : caller.from;
    proxy_cancel(arrival);
    hand_over(&caller, &client);
}

/* It looks before it reads, since what follows the header belongs to the door. False if gone. */
static bool read_header(struct proxy_arrival *arrival)
{
    uint8_t bytes[PROXY_HEADER_BYTES];
    ssize_t count = tcp_peek(arrival->caller.fd, bytes, sizeof bytes);
    if (count <= 0) {
        return count == 0;
    }
    size_t taken = proxy_header_read(&arrival->header, bytes, (size_t)count);
    bool is_read = tcp_receive(arrival->caller.fd, bytes, taken) == (ssize_t)taken;
    explicit_bzero(bytes, (size_t)count);
    return is_read;
}

static void wait_for_more(struct proxy_arrival *arrival)
{
    struct timeval delay = clock_delay(arrival->deadline_ms - clock_ms());
    event_add(arrival->event, &delay);
}

static void on_event(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct proxy_arrival *arrival = context;
    const struct proxy_header *header = &arrival->header;
    if (!read_header(arrival)) {
        /* A plain health check connects and leaves without a byte. */
        drop(arrival, header->length > 0 ? "cut_short" : NULL);
    } else if (header->verdict == PROXY_INVALID) {
        drop(arrival, header->problem);
    } else if (header->verdict != PROXY_INCOMPLETE) {
        admit(arrival);
    } else if (clock_ms() >= arrival->deadline_ms) {
        drop(arrival, "too_slow");
    } else {
        wait_for_more(arrival);
    }
}

struct proxy_arrival *proxy_await(struct doors *doors, enum link_door door, int fd,
                                  struct address from, proxy_outcome *done, void *context)
{
    const struct caller caller = {doors, door, fd, from, done, context};
    struct proxies *proxies = &doors->proxies;
    if (!address_in_ranges(from, &proxies->senders)) {
        hand_over(&caller, &from);
        return NULL;
    }
    if (proxies->waiting_count >= doors->limits.proxy_queue) {
        complain(&caller, "queue_full");
        hand_over(&caller, NULL);
        return NULL;
    }
    struct proxy_arrival *arrival = memory_new(sizeof *arrival);
    arrival->caller = caller;
    arrival->deadline_ms = clock_ms() + (int64_t)doors->limits.proxy_seconds * 1000;
    arrival->event = memory_require(event_new(doors->base, fd, EV_READ, on_event, arrival));
    LIST_INSERT_HEAD(&proxies->waiting, arrival, place);
    proxies->waiting_count++;
    wait_for_more(arrival);
    return arrival;
}

void proxy_receive(struct doors *doors, enum link_door door, int fd, struct address from)
{
    proxy_await(doors, door, fd, from, NULL, NULL);
}

void proxy_drop_all(struct doors *doors)
{
    struct proxy_arrival *next = NULL;
    for (struct proxy_arrival *one = LIST_FIRST(&doors->proxies.waiting); one != NULL; one = next) {
        next = LIST_NEXT(one, place);
        drop(one, NULL);
    }
}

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

struct proxy_arrival {
    struct doors *doors;
    enum link_door door;
    int fd;
    struct address from;
    int64_t deadline_ms;
    struct event *event;
    struct proxy_header header;
    LIST_ENTRY(proxy_arrival) place;
};

static void complain(struct doors *doors, enum link_door door, struct address from,
                     const char *problem)
{
    if (rate_take(&doors->proxies.log_meter, LOG_RATE, clock_ms())) {
        log_warn("bad PROXY header door=%s proxy=%s reason=%s", link_door_name(door),
                 address_format(from).text, problem);
    }
}

static void forget(struct proxy_arrival *arrival)
{
    arrival->doors->proxies.waiting_count--;
    LIST_REMOVE(arrival, place);
    event_free(arrival->event);
    free(arrival);
}

static void drop(struct proxy_arrival *arrival, const char *problem)
{
    if (problem != NULL) {
        complain(arrival->doors, arrival->door, arrival->from, problem);
    }
    int fd = arrival->fd;
    forget(arrival);
    close(fd);
}

static void admit(struct proxy_arrival *arrival)
{
    struct proxy_arrival was = *arrival;
    forget(arrival);
    doors_admit(was.doors, was.door, was.fd,
                was.header.verdict == PROXY_RELAYED ? was.header.source : was.from);
}

/* It looks before it reads, since what follows the header belongs to the door. False if gone. */
static bool read_header(struct proxy_arrival *arrival)
{
    uint8_t bytes[PROXY_HEADER_BYTES];
    ssize_t count = tcp_peek(arrival->fd, bytes, sizeof bytes);
    if (count <= 0) {
        return count == 0;
    }
    size_t taken = proxy_header_read(&arrival->header, bytes, (size_t)count);
    bool is_read = tcp_receive(arrival->fd, bytes, taken) == (ssize_t)taken;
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

void proxy_receive(struct doors *doors, enum link_door door, int fd, struct address from)
{
    struct proxies *proxies = &doors->proxies;
    if (!address_in_ranges(from, &proxies->senders)) {
        doors_admit(doors, door, fd, from);
        return;
    }
    if (proxies->waiting_count >= doors->limits.proxy_queue) {
        complain(doors, door, from, "queue_full");
        close(fd);
        return;
    }
    struct proxy_arrival *arrival = memory_new(sizeof *arrival);
    *arrival = (struct proxy_arrival){
        .doors = doors,
        .door = door,
        .fd = fd,
        .from = from,
        .deadline_ms = clock_ms() + (int64_t)doors->limits.proxy_seconds * 1000,
        .event = memory_require(event_new(doors->base, fd, EV_READ, on_event, arrival)),
    };
    LIST_INSERT_HEAD(&proxies->waiting, arrival, place);
    proxies->waiting_count++;
    wait_for_more(arrival);
}

void proxy_drop_all(struct doors *doors)
{
    struct proxy_arrival *next = NULL;
    for (struct proxy_arrival *one = LIST_FIRST(&doors->proxies.waiting); one != NULL; one = next) {
        next = LIST_NEXT(one, place);
        drop(one, NULL);
    }
}

/* A link's turns on the event loop. Each link has one socket event and one timer. */
#include "link_private.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

#include "doors_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "tcp.h"

enum {
    /* With this much input held, we stop reading, and TCP makes the peer wait. */
    ENOUGH_INPUT_BYTES = 4096,
    PROBE_MS = 250,
};

static void on_socket(evutil_socket_t fd, short what, void *link)
{
    (void)fd;
    memory_prefetch(link, sizeof(struct link));
    link_loop_step(link, (short)(what & (EV_READ | EV_WRITE)));
}

static void on_timer(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct link *link = context;
    link->wake_ms = LINK_NEVER;
    link_loop_step(link, 0);
}

/*
 * One event for both directions, so that to stop watching is a single removal. That is harmless
 * even when libssh has just closed the descriptor under us, as it does on an error.
 */
static void watch_socket(struct link *link, bool read, bool write)
{
    short wanted = (short)((read ? EV_READ : 0) | (write ? EV_WRITE : 0));
    if (wanted == link->watched) {
        return;
    }
    link->watched = wanted;
    event_del(link->socket_event);
    if (wanted != 0) {
        event_assign(link->socket_event, link->doors->base, link->fd, (short)(wanted | EV_PERSIST),
                     on_socket, link);
        event_add(link->socket_event, NULL);
    }
}

/* The timer is only ever brought forward: a step that finds nothing to do sets it again. */
static void wake_by(struct link *link, int64_t when_ms, int64_t now_ms)
{
    if (when_ms < link->wake_ms) {
        struct timeval delay = clock_delay(when_ms - now_ms);
        link->wake_ms = when_ms;
        evtimer_add(link->timer, &delay);
    }
}

/* A time that is set when a condition begins to hold, and kept for as long as it does. */
static int64_t while_true(bool condition, int64_t current_ms, int64_t fresh_ms)
{
    if (!condition) {
        return LINK_NEVER;
    }
    return current_ms == LINK_NEVER ? fresh_ms : current_ms;
}

static bool has_input_to_offer(const struct link *link)
{
    return link->state == LINK_OPEN && !link->paused && link->input.length > 0;
}

static bool has_end_of_input_to_tell(const struct link *link)
{
    return link->state == LINK_OPEN && !link->paused && link->input.length == 0 &&
           link->input_ended;
}

static bool has_drained(const struct link *link)
{
    return link->state == LINK_OPEN && link->was_busy && !link_is_busy(link);
}

static bool has_work(const struct link *link)
{
    return has_input_to_offer(link) || has_end_of_input_to_tell(link) || has_drained(link) ||
           link->hung_up || (link->state == LINK_OPEN && link->terminal_changed) ||
           (link->state == LINK_DRAINING && !link_is_busy(link));
}

/* A probe would take the end of a long script for a hang-up. Telnet's greeting is soon over. */
static bool may_end_input(const struct link *link)
{
    return link->hears_end || (link->state == LINK_GREETING && link->peer.door == LINK_TELNET);
}

/*
 * While we do not read, a timer looks for a hang-up. EV_CLOSED will not do: libevent 2.1 reports
 * a reset as "readable and writable", so it would never call us, and the loop would spin.
 */
static void watch_alive(struct link *link, int64_t now_ms)
{
    struct link_needs needs = link->transport->needs(link);
    int64_t throttle_ms = link_throttle_ms(link, now_ms);
    size_t enough = link->reads_ahead ? LINK_AHEAD_BYTES : ENOUGH_INPUT_BYTES;
    bool read = needs.read && throttle_ms == 0 && link->input.length < enough && !link->hung_up &&
                !link->is_half_closed;
    watch_socket(link, read, needs.write);

    int64_t patience_ms = link->doors->limits.stall_seconds * 1000;
    bool is_there = link->fd >= 0;
    link->stall_ms =
        while_true(is_there && link_is_busy(link), link->stall_ms, now_ms + patience_ms);
    link->probe_ms =
        while_true(is_there && !read && !may_end_input(link), link->probe_ms, now_ms + PROBE_MS);

    wake_by(link, needs.step || has_work(link) ? now_ms : LINK_NEVER, now_ms);
    wake_by(link, throttle_ms > 0 ? now_ms + throttle_ms : LINK_NEVER, now_ms);
    wake_by(link, link->probe_ms, now_ms);
    wake_by(link, link->deadline_ms, now_ms);
    wake_by(link, link->stall_ms, now_ms);
}

void link_loop_watch(struct link *link)
{
    link->was_busy |= link_is_busy(link);
    if (link->state == LINK_ENDED) {
        watch_socket(link, false, false);
        wake_by(link, 0, 0);
    } else if (!link->stepping) {
        watch_alive(link, clock_ms());
    }
}

void link_loop_wake(struct link *link)
{
    wake_by(link, 0, 0);
}

void link_loop_set_socket(struct link *link, int fd)
{
    watch_socket(link, false, false);
    link->fd = fd;
    link->hung_up = false;
    link->stall_ms = link->probe_ms = LINK_NEVER;
}

/* The owner gets a copy, because a write from its handler can add to the spool and move it. */
static void offer_input(struct link *link)
{
    uint8_t bytes[LINK_INPUT_BYTES];
    size_t length = size_min(link->input.length, sizeof bytes);
    memcpy(bytes, spool_front(&link->input), length);
    size_t taken = link->doors->handlers.link.input(link->owner, bytes, length);
    spool_consume(&link->input, size_min(taken, length));
    explicit_bzero(bytes, length);
}

/* Any handler may close or pause the link, so each condition is looked at afresh. */
static void tell_owner(struct link *link)
{
    const struct link_handlers *handlers = &link->doors->handlers.link;
    if (link->state == LINK_OPEN && link->terminal_changed) {
        link->terminal_changed = false;
        handlers->terminal_changed(link->owner);
    }
    if (has_input_to_offer(link)) {
        offer_input(link);
    }
    if (has_end_of_input_to_tell(link)) {
        link->input_ended = false;
        handlers->input_ended(link->owner);
    }
    if (has_drained(link)) {
        link->was_busy = false;
        handlers->drained(link->owner);
    }
}

static void keep_deadlines(struct link *link, int64_t now_ms)
{
    if (now_ms >= link->probe_ms && link->state != LINK_ENDED) {
        link->probe_ms = LINK_NEVER;
        link->hung_up |= tcp_has_hung_up(link->fd);
    }
    if (now_ms >= link->stall_ms && link_is_busy(link)) {
        link_cut(link, LINK_END_STALLED);
    }
    if (now_ms >= link->deadline_ms && link->state > LINK_OPEN) {
        link_cut(link, LINK_END_CLOSED);
    } else if (now_ms >= link->deadline_ms) {
        link->deadline_ms = LINK_NEVER;
        link->transport->expire(link);
    }
}

static void destroy(struct link *link)
{
    if (link->has_opened) {
        link->doors->handlers.link.closed(link->owner, link->end);
    }
    event_free(link->socket_event);
    event_free(link->timer);
    link->transport->release(link);
    doors_forget(link->doors, link);
    spool_release(&link->input);
    for (int i = 0; i < LINK_STREAM_COUNT; i++) {
        spool_release(&link->output[i]);
    }
    free(link);
}

void link_loop_step(struct link *link, short ready)
{
    link->stepping = true;
    if (link->state != LINK_ENDED) {
        link->transport->serve(link, ready);
    }
    link_flush(link);
    keep_deadlines(link, clock_ms());
    if (link->hung_up && link->hears_end && link->state == LINK_OPEN) {
        link->hung_up = false;
        link->is_half_closed = link->input_ended = true;
    }
    tell_owner(link);
    if (link->state == LINK_DRAINING && !link_is_busy(link) && link->transport->finish(link) &&
        link->state != LINK_ENDED) {
        link->state = LINK_LINGERING;
    }
    if (link->hung_up && !has_input_to_offer(link) &&
        (link->transport->outlive == NULL || !link->transport->outlive(link))) {
        link_cut(link, LINK_END_HANG_UP);
    }
    link->stepping = false;
    if (link->state == LINK_ENDED) {
        destroy(link);
    } else {
        link_loop_watch(link);
    }
}

struct link *link_loop_start(struct doors *doors, const struct link_transport *transport, int fd,
                             const struct link_peer *peer)
{
    struct link *link = memory_new(transport->size);
    *link = (struct link){
        .transport = transport,
        .doors = doors,
        .fd = fd,
        .peer = *peer,
        .deadline_ms = LINK_NEVER,
        .stall_ms = LINK_NEVER,
        .probe_ms = LINK_NEVER,
        .wake_ms = LINK_NEVER,
        .socket_event = memory_require(event_new(doors->base, fd, 0, on_socket, link)),
        .timer = memory_require(evtimer_new(doors->base, on_timer, link)),
    };
    link_set_terminal(link, &(struct link_terminal){0});
    transport->start(link);
    link_loop_watch(link);
    return link;
}

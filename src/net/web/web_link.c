#include "web_link.h"

#include <event2/event.h>
#include <limits.h>

#include "net/tcp.h"
#include "web_door.h"

enum {
    FRAME_BYTES = 16 * 1024,
    /* A page that is closed looks like one that is loaded anew, and is waited for only so long. */
    RELOAD_SECONDS = 10,
    /* With this much unsent we stop reading, so that a peer cannot heap up answers to pings. */
    ENOUGH_WIRE_BYTES = 2 * WEB_LINK_WINDOW_BYTES,
};

static struct web_link *web_link_of(struct link *link)
{
    return CONTAINER_OF(link, struct web_link, link);
}

void web_link_flush(struct web_link *self)
{
    if (self->socket != NULL) {
        web_socket_flush(self->socket);
    }
    self->link.protocol_has_output = self->socket == NULL || self->socket->wire.length > 0;
}

struct web_socket *web_link_swap_socket(struct web_link *self, struct web_socket *socket)
{
    struct web_socket *old = self->socket;
    self->socket = socket;
    link_loop_set_socket(&self->link, socket != NULL ? socket->fd : -1);
    web_link_flush(self);
    return old;
}

void web_link_dismiss(struct web_link *self, enum web_socket_code code, enum link_end end)
{
    if (self->socket != NULL) {
        web_socket_close(self->socket, code);
        web_socket_flush(self->socket);
    }
    link_cut(&self->link, end);
}

static void start(struct link *link)
{
    link_limit_deadline(link, (int64_t)1000 * link->doors->limits.request_seconds);
}

static void follow_socket(struct web_link *self)
{
    struct link *link = &self->link;
    const struct web_socket *socket = self->socket;
    if (socket->state == WEB_SOCKET_BROKEN) {
        link_cut(link, LINK_END_PROTOCOL);
    } else if (socket->state != WEB_SOCKET_OPEN) {
        link->hung_up = true;
    } else if (link->state == LINK_GREETING && self->hello.has_come) {
        web_resume_greet(self);
    }
}

static void serve(struct link *link, short ready)
{
    struct web_link *self = web_link_of(link);
    if (self->socket == NULL) {
        link->hung_up |= link->state != LINK_OPEN;
        return;
    }
    if ((ready & EV_READ) != 0) {
        struct web_socket_cost cost = web_socket_read(self->socket, web_talk_hear, self);
        link_charge(link, cost.bytes, cost.chatter);
    }
    web_link_flush(self);
    follow_socket(self);
}

static struct link_needs needs(const struct link *link)
{
    const struct web_socket *socket = ((const struct web_link *)link)->socket;
    if (socket == NULL) {
        return (struct link_needs){.step = link->state != LINK_OPEN};
    }
    return (struct link_needs){.write = socket->wire.length > 0,
                               .read = socket->wire.length < ENOUGH_WIRE_BYTES,
                               .step = socket->state != WEB_SOCKET_OPEN};
}

static void write_plain(struct link *link, enum link_stream stream, const uint8_t *bytes,
                        size_t length)
{
    (void)stream;
    link_send(link, LINK_OUTPUT, bytes, length);
}

static size_t send_some(struct link *link, enum link_stream stream, const uint8_t *bytes,
                        size_t length)
{
    (void)stream;
    struct web_link *self = web_link_of(link);
    size_t most = size_min(length, WEB_LINK_WINDOW_BYTES - self->unconfirmed.length);
    size_t taken = 0;
    while (taken < most && !link->protocol_has_output) {
        size_t part = size_min(most - taken, FRAME_BYTES);
        spool_add(&self->unconfirmed, bytes + taken, part);
        web_socket_send(self->socket, false, bytes + taken, part);
        web_link_flush(self);
        taken += part;
    }
    return taken;
}

/* A sound that comes late is worse than none, so nothing is kept for a peer that is behind. */
static void send_message(struct link *link, const char *package, const char *json)
{
    if (!link->protocol_has_output) {
        web_talk_say(web_link_of(link), package, json);
        web_link_flush(web_link_of(link));
    }
}

static bool outlive(struct link *link)
{
    struct web_link *self = web_link_of(link);
    if (link->state != LINK_OPEN || self->socket == NULL) {
        return false;
    }
    if (self->socket->state != WEB_SOCKET_CLOSED || self->socket->code == WEB_SOCKET_WILL_RETURN) {
        return web_resume_wait(self, INT_MAX);
    }
    return self->socket->code == WEB_SOCKET_GOING_AWAY && web_resume_wait(self, RELOAD_SECONDS);
}

static void expire(struct link *link)
{
    web_link_dismiss(web_link_of(link), WEB_SOCKET_BAD_MESSAGE, LINK_END_HANG_UP);
}

static bool finish(struct link *link)
{
    struct web_link *self = web_link_of(link);
    web_socket_close(self->socket, WEB_SOCKET_DONE);
    web_link_flush(self);
    link_limit_deadline(link, TCP_LINGER_MS);
    return true;
}

static void release(struct link *link)
{
    struct web_link *self = web_link_of(link);
    web_resume_forget(self);
    web_socket_free(self->socket);
    spool_release(&self->unconfirmed);
}

const struct link_transport WEB_LINK_TRANSPORT = {
    .size = sizeof(struct web_link),
    .refuse = web_answer_refuse,
    .start = start,
    .serve = serve,
    .needs = needs,
    .write = write_plain,
    .send = send_some,
    .expire = expire,
    .finish = finish,
    .release = release,
    .send_message = send_message,
    .outlive = outlive,
};

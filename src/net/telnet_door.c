#include "telnet_door.h"

#include <event2/event.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "roguehold/base/clock.h"
#include "tcp.h"
#include "telnet.h"

enum {
    READ_BYTES = 2048,
    /* Some clients answer only some questions, and `nc` answers none. */
    SILENCE_MS = 300,
    LONGEST_GREETING_MS = 2000,
};

struct telnet_link {
    struct link link;
    struct telnet telnet;
    int64_t open_by_ms;
};

static struct telnet_link *telnet_link_of(struct link *link)
{
    return CONTAINER_OF(link, struct telnet_link, link);
}

static void refuse(int fd, const char *text)
{
    struct buffer line = {0};
    buffer_add_format(&line, "%s\r\n", text);
    tcp_send(fd, line.bytes, line.length);
    buffer_release(&line);
}

/* Passes on what the conversation has to say, to the client and of it. */
static void pass_on(struct telnet_link *self)
{
    struct buffer *replies = &self->telnet.replies;
    if (self->link.state < LINK_LINGERING) {
        link_send(&self->link, LINK_OUTPUT, replies->bytes, replies->length);
    }
    buffer_release(replies);
    link_set_terminal(&self->link, &self->telnet.terminal);
}

static void wait_for_answers(struct telnet_link *self)
{
    self->link.deadline_ms = self->open_by_ms;
    link_limit_deadline(&self->link, SILENCE_MS);
}

static void start(struct link *link)
{
    struct telnet_link *self = telnet_link_of(link);
    self->open_by_ms = clock_ms() + LONGEST_GREETING_MS;
    wait_for_answers(self);
    telnet_greet(&self->telnet);
    pass_on(self);
}

static void end_greeting(struct link *link)
{
    struct telnet_link *self = telnet_link_of(link);
    telnet_choose_full_screen(&self->telnet);
    pass_on(self);
    link_open(link);
}

static void take_bytes(struct telnet_link *self, uint8_t *bytes, size_t length)
{
    struct link *link = &self->link;
    uint64_t before = self->telnet.command_count;
    size_t keys = telnet_read(&self->telnet, bytes, length);
    uint64_t commands = self->telnet.command_count - before;
    link_receive(link, bytes, keys);
    link_charge(link, length, keys == 0 && commands == 0 ? 1 : commands);
    if (commands > 0) {
        pass_on(self);
    }
    if (commands > 0 && link->state == LINK_GREETING) {
        wait_for_answers(self);
    }
}

static void serve(struct link *link, short ready)
{
    if ((ready & EV_READ) == 0) {
        return;
    }
    struct telnet_link *self = telnet_link_of(link);
    uint8_t bytes[READ_BYTES];
    ssize_t count = tcp_receive(link->fd, bytes, sizeof bytes);
    if (count < 0) {
        link->hung_up = true;
    } else {
        take_bytes(self, bytes, (size_t)count);
        explicit_bzero(bytes, (size_t)count);
    }
    /* A script may type and leave without a word of telnet. A port scanner types nothing. */
    bool typed_and_left = link->hung_up && link->input.length > 0;
    if (link->state == LINK_GREETING && (telnet_is_settled(&self->telnet) || typed_and_left)) {
        end_greeting(link);
    }
}

static struct link_needs needs(const struct link *link)
{
    return (struct link_needs){.read = true, .write = link_output_length(link) > 0};
}

static void write_escaped(struct link *link, enum link_stream stream, const uint8_t *bytes,
                          size_t length)
{
    (void)stream;
    /* UTF-8 never holds a 255, so as a rule there is nothing to copy. */
    if (memchr(bytes, TELNET_IAC, length) == NULL) {
        link_send(link, LINK_OUTPUT, bytes, length);
        return;
    }
    struct buffer escaped = {0};
    telnet_escape(&escaped, bytes, length);
    link_send(link, LINK_OUTPUT, escaped.bytes, escaped.length);
    buffer_release(&escaped);
}

static size_t send_some(struct link *link, enum link_stream stream, const uint8_t *bytes,
                        size_t length)
{
    (void)stream;
    ssize_t count = tcp_send(link->fd, bytes, length);
    if (count < 0) {
        link_cut(link, LINK_END_HANG_UP);
        return 0;
    }
    return (size_t)count;
}

/* Not close() yet: a key on its way would reset the connection, and lose our last screen. */
static bool finish(struct link *link)
{
    shutdown(link->fd, SHUT_WR);
    link_limit_deadline(link, TCP_LINGER_MS);
    return true;
}

static void release(struct link *link)
{
    close(link->fd);
}

const struct link_transport TELNET_DOOR_TRANSPORT = {
    .size = sizeof(struct telnet_link),
    .refuse = refuse,
    .start = start,
    .serve = serve,
    .needs = needs,
    .write = write_escaped,
    .send = send_some,
    .expire = end_greeting,
    .finish = finish,
    .release = release,
};

#include "telnet_door.h"

#include <event2/event.h>
#include <inttypes.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/doors_private.h"
#include "net/tcp.h"
#include "roguehold/base/clock.h"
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
    bool is_counted; /* among the doors' compressed links */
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
    struct buffer *wire = &self->telnet.wire;
    if (self->link.state < LINK_LINGERING) {
        link_send(&self->link, LINK_OUTPUT, wire->bytes, wire->length);
    }
    buffer_release(wire);
    link_set_terminal(&self->link, &self->telnet.terminal);
    bool compresses = self->telnet.mccp != NULL;
    self->link.doors->compressed_links += compresses - self->is_counted;
    self->is_counted = compresses;
}

/* A crawler asks at once and answers nothing else, so this does not wait for the link to open. */
static void tell_status(struct telnet_link *self)
{
    const struct doors *doors = self->link.doors;
    struct buffer lines = {0};
    if (doors->handlers.describe_server != NULL) {
        doors->handlers.describe_server(doors->context, &lines);
    }
    buffer_add_format(&lines, "UPTIME\t%" PRId64 "\n", doors->opened_at);
    self->telnet.status_is_due = false;
    telnet_send_status(&self->telnet, buffer_string(&lines));
    buffer_release(&lines);
}

static void wait_for_answers(struct telnet_link *self)
{
    self->link.deadline_ms = self->link.state == LINK_GREETING ? self->open_by_ms : LINK_NEVER;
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

/* At the end of the greeting, and again after answers that came late. */
static void choose_mode(struct link *link)
{
    struct telnet_link *self = telnet_link_of(link);
    telnet_judge(&self->telnet);
    pass_on(self);
    link_open(link);
}

/* A script may type and leave without a word of telnet. A port scanner types nothing. */
static void choose_or_wait(struct telnet_link *self, bool heard_answers)
{
    struct link *link = &self->link;
    bool typed_and_left = link->hung_up && link->input.length > 0;
    if (link->state > LINK_OPEN || self->telnet.mode_is_final) {
        return;
    }
    if (typed_and_left || (heard_answers && telnet_is_settled(&self->telnet))) {
        choose_mode(link);
    } else if (heard_answers) {
        wait_for_answers(self);
    }
}

/* Returns whether there was a telnet command among them. */
static bool take_bytes(struct telnet_link *self, uint8_t *bytes, size_t length)
{
    struct link *link = &self->link;
    struct telnet *telnet = &self->telnet;
    const struct doors *doors = link->doors;
    uint64_t before = telnet->command_count;
    telnet->may_compress =
        link->state <= LINK_OPEN && doors->compressed_links < doors->limits.compressed_links;
    size_t keys = telnet_read(telnet, bytes, length);
    uint64_t commands = telnet->command_count - before;
    link_receive(link, bytes, keys);
    link_charge(link, length, keys == 0 && commands == 0 ? 1 : commands);
    if (telnet->status_is_due) {
        tell_status(self);
    }
    if (commands > 0 || telnet->wire.length > 0) {
        pass_on(self);
    }
    return commands > 0;
}

static void serve(struct link *link, short ready)
{
    if ((ready & EV_READ) == 0) {
        return;
    }
    struct telnet_link *self = telnet_link_of(link);
    uint8_t bytes[READ_BYTES];
    ssize_t count = tcp_receive(link->fd, bytes, sizeof bytes);
    bool heard_answers = false;
    if (count < 0) {
        link->hung_up = true;
    } else {
        heard_answers = take_bytes(self, bytes, (size_t)count);
        explicit_bzero(bytes, (size_t)count);
    }
    choose_or_wait(self, heard_answers);
}

static struct link_needs needs(const struct link *link)
{
    return (struct link_needs){.read = true, .write = link_output_length(link) > 0};
}

static void write_escaped(struct link *link, enum link_stream stream, const uint8_t *bytes,
                          size_t length)
{
    (void)stream;
    struct telnet_link *self = telnet_link_of(link);
    /* UTF-8 never holds a 255, so as a rule there is nothing to copy. */
    if (self->telnet.mccp == NULL && memchr(bytes, TELNET_IAC, length) == NULL) {
        link_send(link, LINK_OUTPUT, bytes, length);
        return;
    }
    telnet_write(&self->telnet, bytes, length);
    pass_on(self);
}

static bool set_line_mode(struct link *link, bool line_mode)
{
    struct telnet_link *self = telnet_link_of(link);
    bool granted = telnet_set_line_mode(&self->telnet, line_mode);
    pass_on(self);
    return granted;
}

static void mark_prompt(struct link *link)
{
    telnet_mark_prompt(&telnet_link_of(link)->telnet);
    pass_on(telnet_link_of(link));
}

static void hide_input(struct link *link, bool hidden)
{
    telnet_hide_input(&telnet_link_of(link)->telnet, hidden);
    pass_on(telnet_link_of(link));
}

static void send_message(struct link *link, const char *package, const char *json)
{
    telnet_send_message(&telnet_link_of(link)->telnet, package, json);
    pass_on(telnet_link_of(link));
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
    telnet_say_goodbye(&telnet_link_of(link)->telnet);
    pass_on(telnet_link_of(link));
    if (link_is_busy(link)) {
        return false;
    }
    shutdown(link->fd, SHUT_WR);
    link_limit_deadline(link, TCP_LINGER_MS);
    return true;
}

static void release(struct link *link)
{
    struct telnet_link *self = telnet_link_of(link);
    link->doors->compressed_links -= self->is_counted;
    telnet_release(&self->telnet);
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
    .expire = choose_mode,
    .finish = finish,
    .release = release,
    .set_line_mode = set_line_mode,
    .mark_prompt = mark_prompt,
    .hide_input = hide_input,
    .send_message = send_message,
};

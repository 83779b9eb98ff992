/* A binary message is the terminal's bytes. A text message is "Package.Name {JSON}", as in GMCP. */
#include <inttypes.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>

#include "net/doors_private.h"
#include "roguehold/base/buffer.h"
#include "roguehold/base/text.h"
#include "web_link.h"

void web_talk_say(struct web_link *self, const char *package, const char *json)
{
    struct buffer message = {0};
    buffer_add_format(&message, "%s %s", package, json);
    web_socket_send(self->socket, true, message.bytes, message.length);
    buffer_release(&message);
}

void web_talk_welcome(struct web_link *self)
{
    struct buffer json = {0};
    buffer_add_format(&json, "{\"token\":\"%s\",\"taken\":%" PRId64 ",\"from\":%" PRId64 "}",
                      self->token, self->taken, self->confirmed);
    web_talk_say(self, "Link.Welcome", buffer_string(&json));
    buffer_release(&json);
}

bool web_talk_confirm(struct web_link *self, int64_t seen)
{
    if (seen < self->confirmed || seen - self->confirmed > (int64_t)self->unconfirmed.length) {
        return false;
    }
    spool_consume(&self->unconfirmed, (size_t)(seen - self->confirmed));
    self->confirmed = seen;
    return true;
}

/* -1 if it is absent, negative or not a whole number. */
static int64_t count_in(const json_t *fields, const char *name)
{
    const json_t *value = json_object_get(fields, name);
    return json_is_integer(value) && json_integer_value(value) >= 0 ? json_integer_value(value)
                                                                    : -1;
}

static int size_in(const json_t *fields, const char *name)
{
    int64_t size = count_in(fields, name);
    return size > INT_MAX ? INT_MAX : int_max(0, (int)size);
}

static bool hear_size(struct web_link *self, const json_t *fields)
{
    struct link_terminal terminal = self->link.terminal;
    terminal.columns = size_in(fields, "columns");
    terminal.rows = size_in(fields, "rows");
    link_set_terminal(&self->link, &terminal);
    return true;
}

static bool hear_hello(struct web_link *self, const json_t *fields)
{
    const char *language = json_string_value(json_object_get(fields, "language"));
    const char *token = json_string_value(json_object_get(fields, "token"));
    bool is_read_aloud = json_is_true(json_object_get(fields, "lines"));
    struct link_terminal terminal = {
        .type = "xterm-256color",
        .colorterm = "truecolor",
        .charset_utf8 = true,
        .key_at_a_time = true,
        .line_mode = is_read_aloud,
        .mtts = is_read_aloud ? LINK_MTTS_SCREEN_READER | LINK_MTTS_UTF8 : 0,
        .topics = LINK_TOPIC_MEDIA,
    };
    text_clean(terminal.language, sizeof terminal.language, language != NULL ? language : "");
    link_set_terminal(&self->link, &terminal);
    self->hello = (struct web_hello){
        .has_come = true, .wants_to_resume = token != NULL, .seen = count_in(fields, "seen")};
    if (token != NULL && strlen(token) == WEB_LINK_TOKEN_BYTES) {
        text_copy(self->hello.token, sizeof self->hello.token, token);
    }
    return hear_size(self, fields);
}

static bool hear_ping(struct web_link *self, const json_t *fields)
{
    struct buffer json = {0};
    buffer_add_format(&json, "{\"taken\":%" PRId64 "}", self->taken);
    web_talk_say(self, "Link.Pong", buffer_string(&json));
    buffer_release(&json);
    return web_talk_confirm(self, count_in(fields, "seen"));
}

/* A package that we do not know is passed over, so that a newer page works with this server. */
static bool hear_package(struct web_link *self, const char *name, size_t length,
                         const json_t *fields)
{
    static const struct {
        const char *name;
        bool (*hear)(struct web_link *self, const json_t *fields);
        bool comes_first;
    } packages[] = {
        {"Link.Hello", hear_hello, true},
        {"Link.Size", hear_size, false},
        {"Link.Ping", hear_ping, false},
    };
    for (int i = 0; i < COUNT_OF(packages); i++) {
        if (strlen(packages[i].name) == length && memcmp(packages[i].name, name, length) == 0) {
            return packages[i].comes_first != self->hello.has_come &&
                   packages[i].hear(self, fields);
        }
    }
    return true;
}

static bool hear_text(struct web_link *self, const char *text, size_t length)
{
    const char *space = memchr(text, ' ', length);
    size_t name_length = space != NULL ? (size_t)(space - text) : length;
    json_t *fields = json_loadb(text + name_length, length - name_length, 0, NULL);
    bool is_heard = json_is_object(fields) && hear_package(self, text, name_length, fields);
    json_decref(fields);
    return is_heard;
}

void web_talk_hear(void *link, bool is_text, const uint8_t *bytes, size_t length)
{
    struct web_link *self = link;
    if (!is_text && self->hello.has_come) {
        self->taken += (int64_t)length;
        link_receive(&self->link, bytes, length);
    } else if (!is_text || !hear_text(self, (const char *)bytes, length)) {
        web_link_dismiss(self, WEB_SOCKET_BAD_MESSAGE, LINK_END_PROTOCOL);
    }
}

/*
 * A link over WebSockets, which outlives any one of them. docs/web.md has the protocol.
 *
 * Each side counts the terminal's bytes that it has received, and keeps those that it has sent
 * until the other has confirmed them. A new socket begins with both counts, so the two streams go
 * on from the very byte at which they were cut. Meanwhile the owner sees only a busy link.
 */
#ifndef ROGUEHOLD_NET_WEB_WEB_LINK_H
#define ROGUEHOLD_NET_WEB_WEB_LINK_H

#include "net/link_private.h"
#include "web_socket.h"

enum {
    WEB_LINK_TOKEN_BYTES = 32, /* hex digits, for 128 random bits */
    WEB_LINK_WINDOW_BYTES = 128 * 1024,
};

/* What a socket's first message asks for. */
struct web_hello {
    bool has_come;
    bool wants_to_resume;
    char token[WEB_LINK_TOKEN_BYTES + 1];
    int64_t seen; /* -1 from a page that was loaded anew, and has an empty terminal */
};

struct web_link {
    struct link link;
    struct web_socket *socket; /* NULL while the peer is away */
    struct web_hello hello;
    char token[WEB_LINK_TOKEN_BYTES + 1];
    bool is_away;

    int64_t taken;     /* bytes of input received */
    int64_t confirmed; /* bytes of output that the peer has */
    struct spool unconfirmed;
};

/* web_link.c */

extern const struct link_transport WEB_LINK_TRANSPORT;

/* Gives the link a socket in place of the one it has, if any, or takes it away with NULL. */
struct web_socket *web_link_swap_socket(struct web_link *self, struct web_socket *socket);

/* Sends what the socket will take. */
void web_link_flush(struct web_link *self);

/* Ends the link at once, with a close frame if the socket has room for one. */
void web_link_dismiss(struct web_link *self, enum web_socket_code code, enum link_end end);

/* web_talk.c: the messages. */

void web_talk_hear(void *link, bool is_text, const uint8_t *bytes, size_t length);
void web_talk_say(struct web_link *self, const char *package, const char *json);
void web_talk_welcome(struct web_link *self);

/* Lets go of the output up to `seen`. False if the peer cannot have seen just that much. */
bool web_talk_confirm(struct web_link *self, int64_t seen);

/* web_resume.c */

/* Acts on the hello: opens the link, or hands its socket over to the one that is to be resumed. */
void web_resume_greet(struct web_link *self);

/* Keeps a link that has lost its socket for `most_seconds` at most. False if it may not stay. */
bool web_resume_wait(struct web_link *self, int most_seconds);

void web_resume_forget(struct web_link *self);

#endif

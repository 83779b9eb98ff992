/* One WebSocket: wslay's framing over a connection that evhttp has given up. Knows no link. */
#ifndef ROGUEHOLD_NET_WEB_WEB_SOCKET_H
#define ROGUEHOLD_NET_WEB_WEB_SOCKET_H

#include <stdbool.h>

#include "net/spool.h"

struct evhttp_connection;

enum {
    WEB_SOCKET_MESSAGE_BYTES = 4096
};

/* RFC 6455's, and ours from 4000. */
enum web_socket_code {
    WEB_SOCKET_DONE = 1000,
    WEB_SOCKET_GOING_AWAY = 1001,
    WEB_SOCKET_BAD_MESSAGE = 1008,
    WEB_SOCKET_NOTHING_TO_RESUME = 4000,
    WEB_SOCKET_WILL_RETURN = 4001,
};

enum web_socket_state {
    WEB_SOCKET_OPEN,
    WEB_SOCKET_LOST,   /* the connection is over, without a word */
    WEB_SOCKET_CLOSED, /* by the peer, with `code` */
    WEB_SOCKET_BROKEN, /* the peer broke the protocol */
};

typedef void web_socket_hear(void *context, bool is_text, const uint8_t *bytes, size_t length);

/* What one read cost: see link_charge(). */
struct web_socket_cost {
    uint64_t bytes, chatter;
};

struct web_socket {
    struct evhttp_connection *connection;
    int fd;
    struct wslay_event_context *framing;
    struct spool wire; /* frames that the socket has yet to take */
    enum web_socket_state state;
    int code;
    struct web_socket_reading *reading; /* during web_socket_read() */
};

/* Takes the connection, and sends `greeting` before any frame. */
struct web_socket *web_socket_new(struct evhttp_connection *connection, const char *greeting);

/* Closes the connection. Accepts NULL. */
void web_socket_free(struct web_socket *socket);

/* Reads once, and passes on each message that is then whole. */
struct web_socket_cost web_socket_read(struct web_socket *socket, web_socket_hear *hear,
                                       void *context);

/* These only queue a frame. web_socket_flush() sends what the socket will take. */
void web_socket_send(struct web_socket *socket, bool is_text, const uint8_t *bytes, size_t length);
void web_socket_close(struct web_socket *socket, enum web_socket_code code);
void web_socket_flush(struct web_socket *socket);

#endif

#include "web_socket.h"

#include <event2/bufferevent.h>
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "net/tcp.h"
#include "roguehold/base/memory.h"

enum {
    READ_BYTES = 2048
};

/* wslay would read until the socket is empty, so it is fed one read of ours instead. */
struct web_socket_reading {
    const uint8_t *bytes;
    size_t length;
    web_socket_hear *hear;
    void *context;
    uint64_t chatter;
};

static ssize_t feed(wslay_event_context_ptr framing, uint8_t *out, size_t size, int flags,
                    void *context)
{
    (void)flags;
    struct web_socket_reading *reading = ((struct web_socket *)context)->reading;
    size_t length = size_min(size, reading->length);
    if (length == 0) {
        wslay_event_set_error(framing, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(out, reading->bytes, length);
    reading->bytes += length;
    reading->length -= length;
    return (ssize_t)length;
}

/* A frame comes as a header and a payload, which are to leave in one packet. */
static ssize_t collect(wslay_event_context_ptr framing, const uint8_t *bytes, size_t length,
                       int flags, void *context)
{
    (void)framing, (void)flags;
    spool_add(&((struct web_socket *)context)->wire, bytes, length);
    return (ssize_t)length;
}

static void on_frame(wslay_event_context_ptr framing,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)framing;
    struct web_socket *socket = context;
    socket->reading->chatter += frame->opcode != WSLAY_BINARY_FRAME || frame->payload_length == 0;
}

static void on_message(wslay_event_context_ptr framing,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)framing;
    struct web_socket *socket = context;
    if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        socket->state = WEB_SOCKET_CLOSED;
        socket->code = message->status_code;
    } else if (!wslay_is_ctrl_frame(message->opcode) && message->msg_length > 0) {
        socket->reading->hear(socket->reading->context, message->opcode == WSLAY_TEXT_FRAME,
                              message->msg, message->msg_length);
        /* It may be a password, and wslay is about to free it. */
        explicit_bzero((void *)message->msg, message->msg_length);
    }
}

struct web_socket *web_socket_new(struct evhttp_connection *connection, const char *greeting)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = feed,
        .send_callback = collect,
        .on_frame_recv_start_callback = on_frame,
        .on_msg_recv_callback = on_message,
    };
    struct web_socket *socket = memory_new(sizeof *socket);
    socket->connection = connection;
    socket->fd = bufferevent_getfd(evhttp_connection_get_bufferevent(connection));
    if (wslay_event_context_server_init(&socket->framing, &callbacks, socket) != 0) {
        socket->framing = NULL;
    }
    wslay_event_config_set_max_recv_msg_length(memory_require(socket->framing),
                                               WEB_SOCKET_MESSAGE_BYTES);
    spool_add(&socket->wire, greeting, strlen(greeting));
    return socket;
}

/* The descriptor is evhttp's, and so is a duplicate's fate: to free a connection shuts it down. */
void web_socket_free(struct web_socket *socket)
{
    if (socket != NULL) {
        wslay_event_context_free(socket->framing);
        evhttp_connection_free(socket->connection);
        spool_release(&socket->wire);
        free(socket);
    }
}

struct web_socket_cost web_socket_read(struct web_socket *socket, web_socket_hear *hear,
                                       void *context)
{
    uint8_t bytes[READ_BYTES];
    ssize_t count = tcp_receive(socket->fd, bytes, sizeof bytes);
    if (count < 0) {
        socket->state = WEB_SOCKET_LOST;
        return (struct web_socket_cost){0};
    }
    struct web_socket_reading reading = {bytes, (size_t)count, hear, context, 0};
    socket->reading = &reading;
    bool is_sound = wslay_event_recv(socket->framing) == 0 &&
                    wslay_event_get_read_enabled(socket->framing) != 0;
    socket->reading = NULL;
    if (!is_sound && socket->state == WEB_SOCKET_OPEN) {
        socket->state = WEB_SOCKET_BROKEN;
    }
    explicit_bzero(bytes, (size_t)count);
    return (struct web_socket_cost){(uint64_t)count, reading.chatter};
}

void web_socket_send(struct web_socket *socket, bool is_text, const uint8_t *bytes, size_t length)
{
    const struct wslay_event_msg message = {is_text ? WSLAY_TEXT_FRAME : WSLAY_BINARY_FRAME, bytes,
                                            length};
    wslay_event_queue_msg(socket->framing, &message);
}

/* A close overtakes the messages in wslay's queue, so they go out first. */
void web_socket_close(struct web_socket *socket, enum web_socket_code code)
{
    wslay_event_send(socket->framing);
    wslay_event_queue_close(socket->framing, (uint16_t)code, NULL, 0);
}

void web_socket_flush(struct web_socket *socket)
{
    wslay_event_send(socket->framing);
    if (socket->wire.length == 0) {
        return;
    }
    ssize_t count = tcp_send(socket->fd, spool_front(&socket->wire), socket->wire.length);
    if (count >= 0) {
        spool_consume(&socket->wire, (size_t)count);
    } else if (socket->state == WEB_SOCKET_OPEN) {
        socket->state = WEB_SOCKET_LOST;
    }
}

/*
 * A private Unix socket that carries one request and one answer on each connection. Only the user
 * who opened it, and root, are served. Each message is a line with its length, and then its bytes.
 */
#ifndef ROGUEHOLD_NET_CONTROL_SOCKET_H
#define ROGUEHOLD_NET_CONTROL_SOCKET_H

#include <sys/types.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"

struct event_base;
struct control_socket;
struct control_socket_caller;

enum {
    CONTROL_SOCKET_CALLERS = 16, /* at once; more wait to be accepted */
    CONTROL_SOCKET_REQUEST_BYTES = 64 * 1024 * 1024,
    CONTROL_SOCKET_SECONDS = 30, /* that a caller may be silent, or leave its answer unread */
};

/* It may take the request's memory. Call control_socket_answer() once, at once or later. */
typedef void control_socket_handler(void *context, struct control_socket_caller *caller,
                                    struct buffer *request);

/* Replaces a socket that was left there, so hold the directory's lock. The path may be long. */
struct control_socket *control_socket_open(struct event_base *base, const char *directory,
                                           const char *name, control_socket_handler *handler,
                                           void *context, struct fault *fault);

void control_socket_answer(struct control_socket_caller *caller, const struct buffer *answer);

/* Removes the socket, and drops the callers who have not finished asking. */
void control_socket_stop(struct control_socket *control);
bool control_socket_is_empty(const struct control_socket *control);

/* Every request must have been answered. Accepts NULL. */
void control_socket_free(struct control_socket *control);

enum control_socket_result {
    CONTROL_SOCKET_ANSWERED,
    CONTROL_SOCKET_ABSENT, /* nobody listens, and nothing was sent */
    CONTROL_SOCKET_FAILED,
};

/* The caller's side, which blocks. It speaks only to a process of `owner`, or of root. */
enum control_socket_result control_socket_ask(const char *directory, const char *name, uid_t owner,
                                              const struct buffer *request, struct buffer *answer,
                                              struct fault *fault);

#endif

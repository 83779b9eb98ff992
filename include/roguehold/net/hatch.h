/*
 * A private Unix socket that carries one request and one answer on each connection. Only the user
 * who opened it, and root, are served. Each message is a line with its length, and then its bytes.
 */
#ifndef ROGUEHOLD_NET_HATCH_H
#define ROGUEHOLD_NET_HATCH_H

#include <sys/types.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"

struct event_base;
struct hatch;
struct hatch_caller;

enum {
    HATCH_CALLERS = 16, /* at once; more wait to be accepted */
    HATCH_REQUEST_BYTES = 64 * 1024 * 1024,
    HATCH_SECONDS = 30, /* that a caller may be silent, or leave its answer unread */
};

/* It may take the request's memory. Call hatch_answer() once, at once or later. */
typedef void hatch_handler(void *context, struct hatch_caller *caller, struct buffer *request);

/* Replaces a socket that was left there, so hold the directory's lock. The path may be long. */
struct hatch *hatch_open(struct event_base *base, const char *directory, const char *name,
                         hatch_handler *handler, void *context, struct fault *fault);

void hatch_answer(struct hatch_caller *caller, const struct buffer *answer);

/* Removes the socket, and drops the callers who have not finished asking. */
void hatch_stop(struct hatch *hatch);
bool hatch_is_empty(const struct hatch *hatch);

/* Every request must have been answered. Accepts NULL. */
void hatch_free(struct hatch *hatch);

enum hatch_result {
    HATCH_ANSWERED,
    HATCH_ABSENT, /* nobody listens, and nothing was sent */
    HATCH_FAILED,
};

/* The caller's side, which blocks. It speaks only to a process of `owner`, or of root. */
enum hatch_result hatch_ask(const char *directory, const char *name, uid_t owner,
                            const struct buffer *request, struct buffer *answer,
                            struct fault *fault);

#endif

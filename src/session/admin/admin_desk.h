/* What a server keeps for its operators: the socket, calls under way, and their rulings. */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_DESK_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_DESK_H

#include "bulletins.h"
#include "sanctions.h"
#include "session/hall_private.h"

/*
 * A request is three lines (this word, who asks, the command with its arguments) and then the
 * input. An answer is the status as a digit, the complaint as a line, and then the output.
 */
#define ADMIN_PROTOCOL "roguehold-admin/1"

struct admin_desk {
    struct control_socket *control;
    struct pool *labourer;
    int calls;
    struct sanctions sanctions;
    struct bulletins bulletins;
    struct reloader *reloader;
    struct session *renew_next; /* whose turn it is to catch up with a reload */
};

/* Sets `hall->desk`, even on a fault. The realm must be open. */
bool admin_desk_open(struct hall *hall, struct fault *fault);

/* Takes no more calls from a shell. */
void admin_desk_stop(struct admin_desk *desk);

/* Whether every call has been answered, and every answer has gone. */
bool admin_desk_is_empty(const struct admin_desk *desk);

/* No call may be under way. Accepts NULL. */
void admin_desk_free(struct admin_desk *desk);

#endif

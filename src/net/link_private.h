/*
 * A link from the inside: what its owner's calls (link.c), its turns on the loop (link_loop.c) and
 * its protocol (a link_transport) share.
 *
 * Handlers are called, and links are freed, in link_loop_step() alone. Everything else changes
 * the link and then calls link_loop_watch(), which works out from the link's state which events
 * it needs. So there is no wake-up that one path could forget.
 */
#ifndef ROGUEHOLD_NET_LINK_PRIVATE_H
#define ROGUEHOLD_NET_LINK_PRIVATE_H

#include <sys/queue.h>

#include "roguehold/base/rate.h"
#include "roguehold/net/doors.h"
#include "spool.h"

#define LINK_NEVER INT64_MAX

/* In the order of a link's life. */
enum link_state {
    LINK_GREETING,  /* the protocol is settling; the owner knows nothing of it yet */
    LINK_OPEN,      /* in play */
    LINK_DRAINING,  /* closed by the owner, with output or the protocol's goodbye still to send */
    LINK_LINGERING, /* all is sent, and the peer may hang up first */
    LINK_ENDED,     /* to be freed on its next step */
};

enum link_stream {
    LINK_OUTPUT,
    LINK_ERRORS,
    LINK_STREAM_COUNT
};

struct link_needs {
    bool read, write;
    bool step; /* it has work that waits for nothing */
};

/* A protocol. Its own state is a struct of `size` bytes that begins with the link. */
struct link_transport {
    size_t size;

    /* Says why a socket will get no link. */
    void (*refuse)(int fd, const char *text);

    void (*start)(struct link *link);

    /* The protocol's part of a step. `ready` has EV_READ and EV_WRITE, or neither. */
    void (*serve)(struct link *link, short ready);
    struct link_needs (*needs)(const struct link *link);

    /* `write` encodes the owner's bytes for link_send(); `send` says how many the peer took. */
    void (*write)(struct link *link, enum link_stream stream, const uint8_t *bytes, size_t length);
    size_t (*send)(struct link *link, enum link_stream stream, const uint8_t *bytes, size_t length);

    /* The deadline that the protocol set has passed. */
    void (*expire)(struct link *link);

    /* Sends the next part of its goodbye, when nothing else is waiting. True after the last. */
    bool (*finish)(struct link *link);

    /* Frees its state and closes the descriptor. */
    void (*release)(struct link *link);

    /* For the link_* calls of these names. Each is NULL if the protocol has no such thing. */
    bool (*set_line_mode)(struct link *link, bool line_mode);
    void (*mark_prompt)(struct link *link);
    void (*hide_input)(struct link *link, bool hidden);
    void (*send_message)(struct link *link, const char *package, const char *json);

    /* The peer has hung up. True if the link is to go on all the same. May be NULL. */
    bool (*outlive)(struct link *link);
};

struct link {
    const struct link_transport *transport;
    struct doors *doors;
    LIST_ENTRY(link) place;
    int fd; /* -1 while a link that has outlived its socket waits for another */
    struct link_peer peer;
    struct link_terminal terminal;

    enum link_state state;
    enum link_end end;
    int exit_status;
    void *owner;
    bool has_opened;
    bool logged_in;
    bool paused;
    bool hung_up;   /* it ends once the input that came before has been offered */
    bool hears_end; /* see link_hear_end() */
    bool is_half_closed;
    bool protocol_has_output; /* that the socket has yet to take */

    /* News for the owner, which the next step brings. */
    bool terminal_changed;
    bool input_ended;
    bool reads_ahead;
    bool was_busy;

    struct spool input;
    struct spool output[LINK_STREAM_COUNT];
    struct rate_meter input_meter;

    /* Times by clock_ms(), or LINK_NEVER. */
    int64_t deadline_ms; /* the protocol's, until the link is closed */
    int64_t stall_ms;
    int64_t probe_ms; /* when to look for a hang-up, while we do not read */
    int64_t wake_ms;  /* what the timer is set to */

    struct event *socket_event;
    struct event *timer;
    short watched;
    bool stepping;
};

/* link.c, for protocols and the doors. Only link_open() calls a handler. */

void link_open(struct link *link);

/* Takes a terminal as the peer reported it, and clamps its size. */
void link_set_terminal(struct link *link, const struct link_terminal *reported);

/* Holds input for the owner. */
void link_receive(struct link *link, const uint8_t *bytes, size_t length);

/* Charges for a read: its bytes, and the messages in it that were not input. */
void link_charge(struct link *link, uint64_t bytes, uint64_t chatter);

/* Milliseconds until the link may read again. */
int64_t link_throttle_ms(const struct link *link, int64_t now_ms);

void link_send(struct link *link, enum link_stream stream, const uint8_t *bytes, size_t length);
void link_flush(struct link *link);
size_t link_output_length(const struct link *link);

/* Ends the link without a goodbye. The first reason given is the one reported. */
void link_cut(struct link *link, enum link_end end);

/* Brings the deadline forward, if it is later than `delay_ms` from now. */
void link_limit_deadline(struct link *link, int64_t delay_ms);

/* For shutdown: drops a link that has not opened, and cuts a long goodbye short. */
void link_hurry(struct link *link);

/* link_loop.c */

struct link *link_loop_start(struct doors *doors, const struct link_transport *transport, int fd,
                             const struct link_peer *peer);

/* Does all that the link has to do now, and may free it. Never from inside a handler. */
void link_loop_step(struct link *link, short ready);

void link_loop_watch(struct link *link);

/* Has a step made soon, for a link that another's step has changed. */
void link_loop_wake(struct link *link);

/* Stops watching the old descriptor, which the caller may then close. */
void link_loop_set_socket(struct link *link, int fd);

#endif

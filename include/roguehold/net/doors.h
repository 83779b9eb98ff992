/*
 * The server's listeners, and every connection that came through them. docs/doors.md describes
 * the protocols and the guards. Everything here belongs to the event loop's thread.
 */
#ifndef ROGUEHOLD_NET_DOORS_H
#define ROGUEHOLD_NET_DOORS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/buffer.h"
#include "roguehold/base/fault.h"
#include "roguehold/net/link.h"

struct doors;
struct event_base;
struct web_request;

/* Each is at least 1. A "stranger" is a connection that has not logged in yet. */
struct doors_limits {
    int connections;
    int connections_per_address;
    int strangers;
    int strangers_per_address;
    int handshake_seconds; /* for SSH, from the greeting to the shell */
    int password_tries;    /* on one SSH connection */
    int handshakes_per_second;
    int handshake_queue;
    int input_bytes_per_second; /* read from one link; past it, reading waits */
    int output_bytes;           /* waiting for one link; past it, the link ends */
    int stall_seconds;          /* with output waiting and none taken */
    int close_seconds;          /* for the last output after link_close() */
    int dead_peer_seconds;      /* until a peer that has vanished is given up */
    int columns, rows;          /* the largest window */
    int large_windows;          /* at once; past it, a window is cut down to the plain size */
    int compressed_links;       /* at once, or 0 for none; past it, output stays plain */
    int proxy_seconds;          /* for a proxy's header to arrive */
    int proxy_queue;            /* connections whose header has yet to */
    int request_seconds;        /* for a whole HTTP request to arrive, or a WebSocket's hello */
    int header_bytes;           /* of one request */
    int requests_per_second, request_burst; /* from one address */
    int resume_seconds;                     /* that a web link waits for a new socket; may be 0 */
    int resumable;                          /* web links that wait at once */
};

/* The strings need not outlive the call that takes them. A NULL list is an empty one. */
struct doors_settings {
    const char *listen[LINK_DOOR_COUNT]; /* see address_parse_endpoints() */
    const char *trusted;                 /* see address_parse_ranges() */
    const char *proxies;                 /* likewise: they send the PROXY protocol's header */
    const char *forwarders;              /* likewise: they send X-Forwarded-For */
    const char *origins;                 /* other sites whose pages may open a WebSocket */
    const char *host_key_path;           /* made if missing, when the SSH door is on */
    struct doors_limits limits;
};

/* What a peer that has no link yet may have to be told. All but the last are refusals. */
enum doors_notice {
    DOORS_FULL,
    DOORS_ADDRESS_FULL,
    DOORS_STRANGERS_FULL,
    DOORS_ADDRESS_STRANGERS_FULL,
    DOORS_QUEUE_FULL,
    DOORS_TOO_MANY_TRIES,
    DOORS_TOO_SLOW,
    DOORS_TOO_MANY_REQUESTS,
    DOORS_BAD_METHOD,
    DOORS_BAD_REQUEST,
    DOORS_NO_ANSWER,
    DOORS_NOT_WEBSOCKET,
    DOORS_FOREIGN_ORIGIN,
    DOORS_NOT_ALLOWED,
    DOORS_BANNED,
    DOORS_WAITING,
    DOORS_NOTICE_COUNT
};

/* Names one question. It is a plain value, and stays safe to answer after the peer has gone. */
struct doors_ticket {
    uint64_t number;
};

enum doors_verdict {
    DOORS_ACCOUNT,  /* the key or password is that account's */
    DOORS_STRANGER, /* no account has that key, or that name: on to the title screen */
    DOORS_WRONG,    /* not with this key or password */
};

struct doors_handlers {
    struct link_handlers link;

    /*
     * SSH's two questions. Call doors_answer() once for each, at once or later. The arguments last
     * only for the call, and the password is then wiped. The name is peer->user. A key may be asked
     * about before the peer has proved that it holds it, so only `opened` means a login.
     */
    void (*check_key)(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                      const char *fingerprint);
    void (*check_password)(void *context, struct doors_ticket ticket, const struct link_peer *peer,
                           const char *password);

    /* See net/web.h. May be NULL while the web door is off. */
    void (*requested)(void *context, struct web_request *request);

    /* Whether a telnet or SSH peer is banned; if so, `text` gets one clean line. May be NULL. */
    bool (*bars)(void *context, const struct link_peer *peer, char *text, size_t size);

    /* Fills `text` with one line for the peer, without a line end. */
    void (*word_notice)(void *context, enum doors_notice notice, char *text, size_t size);

    /* Adds lines of "NAME\tvalue\n" for MSSP. The doors add UPTIME. May be NULL. */
    void (*describe_server)(void *context, struct buffer *lines);

    /* After doors_stop(), once, when no link is left. */
    void (*emptied)(void *context);
};

/* Starts listening, and logs each listener. Copies the handlers. */
struct doors *doors_open(struct event_base *base, const struct doors_settings *settings,
                         const struct doors_handlers *handlers, void *context, struct fault *fault);

/* Takes new limits and lists of addresses; the listeners stay. On a fault nothing changes. */
bool doors_reload(struct doors *doors, const struct doors_settings *settings, struct fault *fault);

/* Whether a body that was given to web_answer_lasting() is still being sent. */
bool doors_are_lending(const struct doors *doors);

/* `account` matters only with DOORS_ACCOUNT. Calls no handler itself. */
void doors_answer(struct doors *doors, struct doors_ticket ticket, enum doors_verdict verdict,
                  int64_t account);

/* For logs and message keys: "address_full". */
const char *doors_notice_name(enum doors_notice notice);

/* Stops listening, and drops the connections that have not opened. Close the others yourself. */
void doors_stop(struct doors *doors);

/* Cuts whatever links are left, calling `closed` for each. Not from inside a handler. */
void doors_free(struct doors *doors);

#endif

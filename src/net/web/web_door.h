/*
 * The web door from the inside. evhttp accepts and parses; a visit (web_visit.c) holds each of its
 * connections to our limits; a request (web_request.c, web_answer.c) is what the owner sees.
 */
#ifndef ROGUEHOLD_NET_WEB_WEB_DOOR_H
#define ROGUEHOLD_NET_WEB_WEB_DOOR_H

#include <event2/http.h>
#include <event2/keyvalq_struct.h>

#include "net/doors_private.h"
#include "roguehold/base/timer.h"
#include "roguehold/net/web.h"

enum {
    WEB_DOOR_METERS = 16384,
    /* No route takes a body. A small one is read, so that the refusal can name the method. */
    WEB_DOOR_BODY_BYTES = 1024,
};

/* Counts the bodies that are being sent without a copy. The last of them may outlive the door. */
struct web_loans {
    int count;
    bool is_orphaned;
};

struct web_door {
    struct doors *doors;
    struct evhttp *http;
    char *origins;
    struct web_loans *loans;
    struct {
        struct evhttp_bound_socket *socket;
        struct evconnlistener *acceptor;
    } bound[ADDRESS_MAX_ENDPOINTS];
    int bound_count;
    int accepts_left;

    LIST_HEAD(, web_visit) visits;
    struct map visits_by_stream;

    /* Request rates by a keyed hash of the address, so that many addresses cost no memory. */
    struct rate_meter meters[WEB_DOOR_METERS];
    uint8_t meter_key[16];

    struct map links_by_token;
    int links_away;
};

/* One connection has one request at a time. `http` is NULL while there is none to answer. */
struct web_request {
    struct evhttp_request *http;
    struct link_peer peer;
    bool is_relayed_by_stranger;
    char *path;
    struct evkeyvalq parameters;
    void (*cancel)(void *context);
    void (*more)(void *context);
    void *context;
};

struct web_visit {
    struct web_door *door;
    LIST_ENTRY(web_visit) place;
    struct bufferevent *stream;
    struct evhttp_connection *connection; /* NULL until it is admitted */
    struct evbuffer_cb_entry *input_watch;
    struct proxy_arrival *header; /* while a proxy's is awaited */
    struct address caller;        /* before any X-Forwarded-For */
    struct link_peer peer;        /* whom it is counted as */
    bool is_counted;
    bool is_doomed;
    struct event *arrival;
    struct timer deadline;
    struct timer more_timer;
    struct web_request request;
};

/* web_door.c */

struct web_door *web_door_new(struct doors *doors);
void web_door_reload(struct web_door *door, const char *origins);

/* Has evhttp accept from a listening socket, which stays the caller's. */
struct evconnlistener *web_door_bind(struct web_door *door, int fd);

/* Lets it accept up to `most` connections more. It also stops at an error. */
void web_door_accept(struct web_door *door, struct evconnlistener *acceptor, int most);

/* Stops accepting, and drops every visit. Links stay. Both accept NULL. */
void web_door_stop(struct web_door *door);
void web_door_free(struct web_door *door);

/* Whether the peer may make one more request now. */
bool web_door_take_turn(struct web_door *door, const struct link_peer *peer);

/* web_visit.c */

/* For a connection that evhttp is just making: returns the stream that it is to use. */
struct bufferevent *web_visit_start(struct web_door *door);
struct web_visit *web_visit_find(const struct web_door *door, struct evhttp_request *http);

/* Counts it against another peer's limits. False, and why, if they have no room. */
bool web_visit_count_as(struct web_visit *visit, const struct link_peer *peer,
                        enum doors_notice *refusal);

/* Gives the peer its time to send a request. */
void web_visit_expect_request(struct web_visit *visit);

/* Closes the connection on the loop's next turn; or now, which is not for evhttp's callbacks. */
void web_visit_doom(struct web_visit *visit);
void web_visit_drop(struct web_visit *visit);

/* Ends the visit, and gives up its connection, which evhttp then neither reads nor writes. */
struct evhttp_connection *web_visit_surrender(struct web_visit *visit);

/* web_request.c */

struct web_visit *web_request_visit(struct web_request *request);

/* evhttp's callback for every request. */
void web_request_take(struct evhttp_request *http, void *door);

/* Forgets the request, and returns evhttp's side of it. */
struct evhttp_request *web_request_end(struct web_request *request);

/* The same, and tells an owner who is waiting. */
struct evhttp_request *web_request_cancel(struct web_request *request);

/* web_answer.c */

void web_answer_set_defaults(struct web_request *request);

/* Answers in plain text with the owner's words, and closes the connection. */
void web_answer_notice(struct web_request *request, enum web_status status,
                       enum doors_notice notice);

/* The same to a socket that has made no request. */
void web_answer_refuse(int fd, const char *text);

/* The visit's `more_timer`, with the request for its context. */
void web_answer_ask_for_more(void *context);

#endif

/*
 * One HTTP connection. evhttp counts none of them and gives a request no deadline, only a limit on
 * silence. Nor does it show us a connection before its first request: all that we get is the call
 * that asks for a stream. So the visit takes stock just after that call, before anything is read.
 */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <fcntl.h>
#include <stdlib.h>

#include "net/tcp.h"
#include "roguehold/base/memory.h"
#include "web_door.h"

enum {
    /* The most that a bufferevent reads at once. */
    READ_BYTES = 16 * 1024
};

static void forget(struct web_visit *visit)
{
    struct web_door *door = visit->door;
    if (visit->header != NULL) {
        proxy_cancel(visit->header);
    }
    if (visit->is_counted) {
        census_leave(&door->doors->census, &visit->peer, false);
    }
    if (visit->input_watch != NULL) {
        evbuffer_remove_cb_entry(bufferevent_get_input(visit->stream), visit->input_watch);
    }
    uintptr_t key = (uintptr_t)visit->stream;
    map_remove(&door->visits_by_stream, &key, sizeof key);
    LIST_REMOVE(visit, place);
    event_free(visit->arrival);
    timer_release(&visit->deadline);
    timer_release(&visit->more_timer);
    bufferevent_decref(visit->stream);
    free(visit);
}

/* When a connection fails, evhttp unhooks an unanswered request from it and leaves that to us. */
static void on_closed(struct evhttp_connection *connection, void *context)
{
    (void)connection;
    struct web_visit *visit = context;
    struct evhttp_request *unanswered = web_request_cancel(&visit->request);
    if (unanswered != NULL && evhttp_request_get_connection(unanswered) == NULL) {
        evhttp_request_free(unanswered);
    }
    forget(visit);
}

void web_visit_drop(struct web_visit *visit)
{
    if (visit->connection != NULL) {
        evhttp_connection_free(visit->connection);
    } else {
        forget(visit);
    }
}

void web_visit_doom(struct web_visit *visit)
{
    visit->is_doomed = true;
    bufferevent_disable(visit->stream, EV_READ);
    timer_set(&visit->deadline, 0);
}

static void on_deadline(void *context)
{
    struct web_visit *visit = context;
    struct web_request *request = &visit->request;
    if (visit->is_doomed || request->http == NULL || request->more != NULL) {
        web_visit_drop(visit);
        return;
    }
    request->http = web_request_cancel(request);
    web_answer_notice(request, WEB_UNAVAILABLE, DOORS_NO_ANSWER);
}

void web_visit_expect_request(struct web_visit *visit)
{
    if (!visit->is_doomed) {
        timer_set(&visit->deadline, (int64_t)1000 * visit->door->doors->limits.request_seconds);
    }
}

/* evhttp's own limits miss some input, such as a chunk's size that never ends. */
static void watch_input(struct evbuffer *input, const struct evbuffer_cb_info *change,
                        void *context)
{
    struct web_visit *visit = context;
    size_t most = (size_t)visit->door->doors->limits.header_bytes + READ_BYTES;
    if (change->n_added > 0 && evbuffer_get_length(input) > most) {
        web_visit_doom(visit);
    }
}

static void refuse(struct web_visit *visit, int fd, enum doors_notice why)
{
    struct doors *doors = visit->door->doors;
    refusal_log(&doors->refusals, &visit->peer, why);
    web_answer_refuse(fd, doors_word(doors, why).text);
    int kept = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (kept >= 0) {
        refusal_keep(&doors->refusals, kept);
    }
    web_visit_drop(visit);
}

bool web_visit_count_as(struct web_visit *visit, const struct link_peer *peer,
                        enum doors_notice *refusal)
{
    struct doors *doors = visit->door->doors;
    if (visit->is_counted) {
        census_leave(&doors->census, &visit->peer, false);
    }
    visit->peer = *peer;
    visit->is_counted = census_admit(&doors->census, &doors->limits, peer, refusal);
    return visit->is_counted;
}

static void admit(void *context, const struct address *caller)
{
    struct web_visit *visit = context;
    struct doors *doors = visit->door->doors;
    visit->header = NULL;
    if (caller == NULL) {
        web_visit_drop(visit);
        return;
    }
    int fd = bufferevent_getfd(visit->stream);
    enum doors_notice refusal;
    struct link_peer peer = doors_peer(doors, LINK_WEB, *caller);
    /* A proxy calls for many. Each request says for whom, and is counted then. */
    peer.trusted |= address_in_ranges(*caller, &doors->proxies.forwarders);
    visit->caller = *caller;
    if (!web_visit_count_as(visit, &peer, &refusal)) {
        refuse(visit, fd, refusal);
        return;
    }
    tcp_tune(fd, doors->limits.dead_peer_seconds);
    visit->input_watch =
        memory_require(evbuffer_add_cb(bufferevent_get_input(visit->stream), watch_input, visit));
    bufferevent_enable(visit->stream, EV_READ);
    web_visit_expect_request(visit);
}

static void take_stock(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct web_visit *visit = context;
    struct doors *doors = visit->door->doors;
    void *connection = NULL;
    bufferevent_getcb(visit->stream, NULL, NULL, NULL, &connection);
    if (connection == NULL) {
        forget(visit);
        return;
    }
    visit->connection = connection;
    evhttp_connection_set_closecb(connection, on_closed, visit);

    int fd = bufferevent_getfd(visit->stream);
    bufferevent_disable(visit->stream, EV_READ);
    struct proxy_arrival *header =
        proxy_await(doors, LINK_WEB, fd, tcp_peer_address(fd), admit, visit);
    /* Without one, the visit may be gone already. */
    if (header != NULL) {
        visit->header = header;
    }
}

struct bufferevent *web_visit_start(struct web_door *door)
{
    struct event_base *base = door->doors->base;
    struct web_visit *visit = memory_new(sizeof *visit);
    visit->door = door;
    visit->stream = memory_require(bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE));
    bufferevent_incref(visit->stream);
    visit->deadline = timer_make(base, on_deadline, visit);
    visit->more_timer = timer_make(base, web_answer_ask_for_more, &visit->request);
    visit->arrival = memory_require(evtimer_new(base, take_stock, visit));
    event_active(visit->arrival, EV_TIMEOUT, 0);

    uintptr_t key = (uintptr_t)visit->stream;
    map_put(&door->visits_by_stream, &key, sizeof key, visit);
    LIST_INSERT_HEAD(&door->visits, visit, place);
    return visit->stream;
}

struct web_visit *web_visit_find(const struct web_door *door, struct evhttp_request *http)
{
    uintptr_t key =
        (uintptr_t)evhttp_connection_get_bufferevent(evhttp_request_get_connection(http));
    return map_get(&door->visits_by_stream, &key, sizeof key);
}

struct evhttp_connection *web_visit_surrender(struct web_visit *visit)
{
    struct evhttp_connection *connection = visit->connection;
    web_request_end(&visit->request);
    evhttp_connection_set_closecb(connection, NULL, NULL);
    bufferevent_disable(visit->stream, EV_READ | EV_WRITE);
    bufferevent_setcb(visit->stream, NULL, NULL, NULL, NULL);
    bufferevent_set_timeouts(visit->stream, NULL, NULL);
    forget(visit);
    return connection;
}

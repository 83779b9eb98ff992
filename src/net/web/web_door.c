#include "web_door.h"

#include <event2/listener.h>
#include <sodium.h>
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"

/* evhttp would accept until nobody is left waiting. */
static struct bufferevent *on_accepted(struct event_base *base, void *context)
{
    (void)base;
    struct web_door *door = context;
    door->accepts_left--;
    for (int i = 0; i < door->bound_count && door->accepts_left <= 0; i++) {
        evconnlistener_disable(door->bound[i].acceptor);
    }
    return web_visit_start(door);
}

static void on_accept_failed(struct evconnlistener *acceptor, void *http)
{
    (void)http;
    evconnlistener_disable(acceptor);
}

struct web_door *web_door_new(struct doors *doors)
{
    struct web_door *door = memory_new(sizeof *door);
    door->doors = doors;
    door->loans = memory_new(sizeof *door->loans);
    door->http = memory_require(evhttp_new(doors->base));
    randombytes_buf(door->meter_key, sizeof door->meter_key);
    evhttp_set_bevcb(door->http, on_accepted, door);
    evhttp_set_gencb(door->http, web_request_take, door);
    evhttp_set_max_body_size(door->http, WEB_DOOR_BODY_BYTES);
    /* All of them reach us, so that a wrong one is told which are right. */
    evhttp_set_allowed_methods(door->http, UINT16_MAX);
    return door;
}

void web_door_reload(struct web_door *door, const char *origins)
{
    free(door->origins);
    door->origins = memory_copy_string(origins != NULL ? origins : "");
    evhttp_set_max_headers_size(door->http, door->doors->limits.header_bytes);
    evhttp_set_timeout(door->http, door->doors->limits.stall_seconds);
}

struct evconnlistener *web_door_bind(struct web_door *door, int fd)
{
    struct evconnlistener *acceptor = memory_require(evconnlistener_new(
        door->doors->base, NULL, NULL, LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_DISABLED, 0, fd));
    evconnlistener_set_error_cb(acceptor, on_accept_failed);
    door->bound[door->bound_count].acceptor = acceptor;
    door->bound[door->bound_count++].socket =
        memory_require(evhttp_bind_listener(door->http, acceptor));
    return acceptor;
}

void web_door_accept(struct web_door *door, struct evconnlistener *acceptor, int most)
{
    door->accepts_left = most;
    evconnlistener_enable(acceptor);
}

bool web_door_take_turn(struct web_door *door, const struct link_peer *peer)
{
    const struct doors_limits *limits = &door->doors->limits;
    const struct rate rate = {limits->requests_per_second, 1000, limits->request_burst};
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, peer->key.bytes, sizeof peer->key.bytes, door->meter_key);
    struct rate_meter *meter = &door->meters[(hash[0] << 8 | hash[1]) % WEB_DOOR_METERS];
    return peer->trusted || rate_take(meter, rate, clock_ms());
}

void web_door_stop(struct web_door *door)
{
    if (door == NULL) {
        return;
    }
    while (door->bound_count > 0) {
        evhttp_del_accept_socket(door->http, door->bound[--door->bound_count].socket);
    }
    struct web_visit *next = NULL;
    for (struct web_visit *visit = LIST_FIRST(&door->visits); visit != NULL; visit = next) {
        next = LIST_NEXT(visit, place);
        web_visit_drop(visit);
    }
}

void web_door_free(struct web_door *door)
{
    if (door == NULL) {
        return;
    }
    web_door_stop(door);
    evhttp_free(door->http);
    map_release(&door->visits_by_stream, NULL);
    map_release(&door->links_by_token, NULL);
    door->loans->is_orphaned = true;
    if (door->loans->count == 0) {
        free(door->loans);
    }
    free(door->origins);
    free(door);
}

bool doors_are_lending(const struct doors *doors)
{
    return doors->web != NULL && doors->web->loans->count > 0;
}

#include "doors_private.h"

#include <event2/event.h>
#include <stdio.h>
#include <stdlib.h>

#include "link_private.h"
#include "net/ssh/sshd.h"
#include "net/ssh/sshd_auth.h"
#include "net/ssh/sshd_host.h"
#include "net/telnet/telnet_door.h"
#include "net/web/web_door.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "tcp.h"

enum {
    BAN_BYTES = 800,
    /* Descriptors for all that is not a link: listeners, refusals, databases, files being read. */
    SPARE_FILES = REFUSAL_SOCKETS + 96
};

/* A web connection becomes a link later, if at all: web_upgrade.c. */
static const struct link_transport *const TRANSPORTS[LINK_DOOR_COUNT] = {
    [LINK_TELNET] = &TELNET_DOOR_TRANSPORT,
    [LINK_SSH] = &SSHD_TRANSPORT,
};

static const char *const NOTICE_NAMES[DOORS_NOTICE_COUNT] = {
    [DOORS_FULL] = "full",
    [DOORS_ADDRESS_FULL] = "address_full",
    [DOORS_STRANGERS_FULL] = "strangers_full",
    [DOORS_ADDRESS_STRANGERS_FULL] = "address_strangers_full",
    [DOORS_QUEUE_FULL] = "queue_full",
    [DOORS_TOO_MANY_TRIES] = "too_many_tries",
    [DOORS_TOO_SLOW] = "too_slow",
    [DOORS_TOO_MANY_REQUESTS] = "too_many_requests",
    [DOORS_BAD_METHOD] = "bad_method",
    [DOORS_BAD_REQUEST] = "bad_request",
    [DOORS_NO_ANSWER] = "no_answer",
    [DOORS_NOT_WEBSOCKET] = "not_websocket",
    [DOORS_FOREIGN_ORIGIN] = "foreign_origin",
    [DOORS_NOT_ALLOWED] = "not_allowed",
    [DOORS_BANNED] = "banned",
    [DOORS_WAITING] = "waiting",
};

const char *doors_notice_name(enum doors_notice notice)
{
    return NOTICE_NAMES[notice];
}

struct doors_words doors_word(const struct doors *doors, enum doors_notice notice)
{
    struct doors_words raw = {""};
    struct doors_words clean;
    doors->handlers.word_notice(doors->context, notice, raw.text, sizeof raw.text);
    text_clean(clean.text, sizeof clean.text, raw.text);
    return clean;
}

/* Whether there is room for the peer, who is then counted. */
static bool make_room(struct doors *doors, const struct link_peer *peer, enum doors_notice *refusal)
{
    if (peer->door == LINK_SSH && doors->ssh->arrivals.waiting >= doors->limits.handshake_queue) {
        *refusal = DOORS_QUEUE_FULL;
        return false;
    }
    return census_admit(&doors->census, &doors->limits, peer, refusal);
}

struct link_peer doors_peer(const struct doors *doors, enum link_door door, struct address from)
{
    return (struct link_peer){
        .door = door,
        .address = from,
        .key = address_key(from),
        .address_text = address_format(from),
        .trusted = address_in_ranges(from, &doors->trusted),
    };
}

void doors_admit(struct doors *doors, enum link_door door, int fd, struct address from)
{
    struct link_peer peer = doors_peer(doors, door, from);
    enum doors_notice refusal = DOORS_BANNED;
    char ban[BAN_BYTES];
    bool is_banned = doors->handlers.bars != NULL &&
                     doors->handlers.bars(doors->context, &peer, ban, sizeof ban);
    if (is_banned || !make_room(doors, &peer, &refusal)) {
        refusal_log(&doors->refusals, &peer, refusal);
        TRANSPORTS[door]->refuse(fd, is_banned ? ban : doors_word(doors, refusal).text);
        refusal_keep(&doors->refusals, fd);
        return;
    }
    tcp_tune(fd, doors->limits.dead_peer_seconds);
    struct link *link = link_loop_start(doors, TRANSPORTS[door], fd, &peer);
    LIST_INSERT_HEAD(&doors->links, link, place);
    doors->traffic[door].opened++;
}

static void report_if_empty(struct doors *doors)
{
    if (doors->stopping && LIST_EMPTY(&doors->links)) {
        event_active(doors->emptied, EV_TIMEOUT, 0);
    }
}

void doors_forget(struct doors *doors, struct link *link)
{
    LIST_REMOVE(link, place);
    doors->traffic[link->peer.door].closed++;
    doors->large_windows -= link_is_large(&link->terminal);
    census_leave(&doors->census, &link->peer, link->logged_in);
    report_if_empty(doors);
}

static void call_emptied(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct doors *doors = context;
    doors->handlers.emptied(doors->context);
}

/* Refusing a connection in words is kinder than having no descriptor to accept it with. */
static int fit_to_file_limit(int connections, int spare)
{
    int files = tcp_raise_file_limit(connections + spare);
    int room = int_clamp(files - spare, 1, connections);
    if (room < connections) {
        log_warn("the limit on open files holds fewer connections than limits.connections; raise "
                 "it with ulimit -n or systemd's LimitNOFILE files=%d holds=%d wanted=%d",
                 files, room, connections);
    }
    return room;
}

bool doors_reload(struct doors *doors, const struct doors_settings *settings, struct fault *fault)
{
    struct address_ranges trusted = {0};
    if (!address_parse_ranges(&trusted, settings->trusted, fault)) {
        return fault_prefix(fault, "limits.trusted");
    }
    struct address_ranges senders = {0};
    struct address_ranges forwarders = {0};
    if (!address_parse_ranges(&senders, settings->proxies, fault)) {
        return fault_prefix(fault, "proxy.protocol_from");
    }
    if (!address_parse_ranges(&forwarders, settings->forwarders, fault)) {
        return fault_prefix(fault, "proxy.forwarded_from");
    }
    doors->trusted = trusted;
    doors->proxies.senders = senders;
    doors->proxies.forwarders = forwarders;
    doors->limits = settings->limits;
    int spare = SPARE_FILES + (senders.count > 0 ? settings->limits.proxy_queue : 0);
    doors->limits.connections = fit_to_file_limit(settings->limits.connections, spare);
    if (doors->ssh != NULL) {
        sshd_host_set_budget(doors->ssh, doors->limits.handshakes_per_second);
    }
    if (doors->web != NULL) {
        web_door_reload(doors->web, settings->origins);
    }
    return true;
}

static bool listen_on(struct doors *doors, enum link_door door, const char *list,
                      struct fault *fault)
{
    struct address_endpoints endpoints;
    if (!address_parse_endpoints(&endpoints, list, fault)) {
        return false;
    }
    if (door == LINK_WEB && endpoints.count > 0) {
        doors->web = web_door_new(doors);
    }
    for (int i = 0; i < endpoints.count; i++) {
        struct listener *listener = &doors->listeners[doors->listener_count];
        *listener = (struct listener){.doors = doors, .door = door, .endpoint = endpoints.items[i]};
        if (!listener_open(listener, fault)) {
            return false;
        }
        doors->listener_count++;
    }
    return true;
}

static bool open_each(struct doors *doors, const struct doors_settings *settings,
                      struct fault *fault)
{
    for (enum link_door door = 0; door < LINK_DOOR_COUNT; door++) {
        int before = doors->listener_count;
        if (!listen_on(doors, door, settings->listen[door], fault)) {
            return fault_prefix(fault, "%s.listen", link_door_name(door));
        }
        if (door == LINK_SSH && doors->listener_count > before) {
            doors->ssh = sshd_host_new(doors->base, settings->host_key_path, fault);
            if (doors->ssh == NULL) {
                return false;
            }
        }
    }
    return true;
}

static void announce(const struct listener *listener)
{
    const char *door = link_door_name(listener->door);
    struct address_text endpoint = address_format_endpoint(listener->endpoint);
    char words[sizeof endpoint.text + 32];
    snprintf(words, sizeof words, "listening %s %s", door, endpoint.text);
    log_announce(words, "opened door=%s", door);
}

struct doors *doors_open(struct event_base *base, const struct doors_settings *settings,
                         const struct doors_handlers *handlers, void *context, struct fault *fault)
{
    struct doors *doors = memory_new(sizeof *doors);
    doors->base = base;
    doors->handlers = *handlers;
    doors->context = context;
    doors->opened_at = clock_unix();
    doors->emptied = memory_require(evtimer_new(base, call_emptied, doors));
    refusal_init(&doors->refusals, base);
    if (!open_each(doors, settings, fault) || !doors_reload(doors, settings, fault)) {
        doors_free(doors);
        return NULL;
    }
    for (int i = 0; i < doors->listener_count; i++) {
        announce(&doors->listeners[i]);
    }
    return doors;
}

void doors_answer(struct doors *doors, struct doors_ticket ticket, enum doors_verdict verdict,
                  int64_t account)
{
    if (doors->ssh != NULL) {
        sshd_auth_answer(doors->ssh, ticket, verdict, account);
    }
}

static void close_listeners(struct doors *doors)
{
    web_door_stop(doors->web);
    while (doors->listener_count > 0) {
        listener_close(&doors->listeners[--doors->listener_count]);
    }
    proxy_drop_all(doors);
}

void doors_stop(struct doors *doors)
{
    if (doors->stopping) {
        return;
    }
    doors->stopping = true;
    close_listeners(doors);
    struct link *link;
    LIST_FOREACH (link, &doors->links, place) {
        link_hurry(link);
    }
    report_if_empty(doors);
}

void doors_free(struct doors *doors)
{
    if (doors == NULL) {
        return;
    }
    close_listeners(doors);
    struct link *next = NULL;
    for (struct link *link = LIST_FIRST(&doors->links); link != NULL; link = next) {
        next = LIST_NEXT(link, place);
        link_cut(link, LINK_END_CLOSED);
        link_loop_step(link, 0);
    }
    sshd_host_free(doors->ssh);
    web_door_free(doors->web);
    refusal_release(&doors->refusals);
    census_release(&doors->census);
    event_free(doors->emptied);
    free(doors);
}

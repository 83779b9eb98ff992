/* A request, from evhttp to the owner. */
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "forwarded.h"
#include "roguehold/base/memory.h"
#include "web_door.h"

enum {
    MOST_PARAMETERS = 32
};

struct web_visit *web_request_visit(struct web_request *request)
{
    return CONTAINER_OF(request, struct web_visit, request);
}

const struct link_peer *web_peer(const struct web_request *request)
{
    return &request->peer;
}

bool web_is_relayed_by_stranger(const struct web_request *request)
{
    return request->is_relayed_by_stranger;
}

const char *web_path(const struct web_request *request)
{
    return request->path;
}

const char *web_parameter(const struct web_request *request, const char *name)
{
    return evhttp_find_header(&request->parameters, name);
}

const char *web_parameter_name(const struct web_request *request, int index)
{
    const struct evkeyval *parameter = TAILQ_FIRST(&request->parameters);
    for (; parameter != NULL && index > 0; index--) {
        parameter = TAILQ_NEXT(parameter, next);
    }
    return parameter != NULL ? parameter->key : NULL;
}

const char *web_header(const struct web_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request->http), name);
}

void web_wait(struct web_request *request, void (*cancel)(void *context), void *context)
{
    request->cancel = cancel;
    request->context = context;
}

struct evhttp_request *web_request_end(struct web_request *request)
{
    struct evhttp_request *http = request->http;
    timer_cancel(&web_request_visit(request)->more_timer);
    if (request->path != NULL) {
        evhttp_clear_headers(&request->parameters);
        free(request->path);
    }
    *request = (struct web_request){0};
    return http;
}

struct evhttp_request *web_request_cancel(struct web_request *request)
{
    if (request->cancel != NULL) {
        request->cancel(request->context);
    }
    return web_request_end(request);
}

/* NULL if it holds a NUL, behind which the rest would hide. */
static char *decode(const char *encoded, bool has_plus_for_space)
{
    size_t length = 0;
    char *text = memory_require(evhttp_uridecode(encoded, has_plus_for_space, &length));
    if (strlen(text) != length) {
        free(text);
        return NULL;
    }
    return text;
}

/* evhttp's own reader gives up on the whole query for one name without a value, as in "?a&b=1". */
static bool read_parameter(struct web_request *request, char *pair)
{
    char *name = decode(strsep(&pair, "="), true);
    char *value = decode(pair != NULL ? pair : "", true);
    bool is_read = name != NULL && value != NULL &&
                   (name[0] == '\0' || evhttp_add_header(&request->parameters, name, value) == 0);
    free(name);
    free(value);
    return is_read;
}

static bool read_target(struct web_request *request)
{
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request->http);
    const char *path = uri != NULL ? evhttp_uri_get_path(uri) : NULL;
    TAILQ_INIT(&request->parameters);
    request->path = path != NULL && path[0] == '/' ? decode(path, false) : NULL;
    if (request->path == NULL || evhttp_uri_get_query(uri) == NULL) {
        return request->path != NULL;
    }
    char *query = memory_copy_string(evhttp_uri_get_query(uri));
    bool is_read = true;
    char *rest = query;
    for (int count = 0; rest != NULL && is_read; count++) {
        is_read = count < MOST_PARAMETERS && read_parameter(request, strsep(&rest, "&"));
    }
    free(query);
    return is_read;
}

/* evhttp does not read the body of a HEAD, and would take it for the next request. */
static bool has_body(const struct web_request *request)
{
    const char *length = web_header(request, "Content-Length");
    return web_header(request, "Transfer-Encoding") != NULL ||
           (length != NULL && strcmp(length, "0") != 0);
}

static bool has_marks_of_proxy(const struct web_request *request)
{
    static const char *const marks[] = {"X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto",
                                        "X-Real-IP",       "Forwarded",        "Via"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (web_header(request, marks[i]) != NULL) {
            return true;
        }
    }
    return false;
}

/* Whether listed proxies vouch for every entry of X-Forwarded-For, back to the first. */
static bool is_vouched_for(const char *entries, struct address caller, struct address client,
                           const struct address_ranges *forwarders)
{
    static const struct address_ranges everyone = {.count = 1};
    struct address first = caller;
    return address_in_ranges(caller, forwarders) && entries[strspn(entries, ", \t")] != '\0' &&
           forwarded_follow(entries, &everyone, &first) &&
           memcmp(&first, &client, sizeof first) == 0;
}

/* False if a listed proxy has named something that is not an address. */
static bool find_client(struct web_request *request, const struct doors *doors)
{
    const struct address caller = web_request_visit(request)->caller;
    struct address client = caller;
    struct buffer entries = {0};
    const struct evkeyval *header;
    TAILQ_FOREACH (header, evhttp_request_get_input_headers(request->http), next) {
        if (strcasecmp(header->key, "X-Forwarded-For") == 0) {
            buffer_add_format(&entries, ",%s", header->value);
        }
    }
    bool is_found = forwarded_follow(buffer_string(&entries), &doors->proxies.forwarders, &client);
    request->is_relayed_by_stranger =
        has_marks_of_proxy(request) &&
        !is_vouched_for(buffer_string(&entries), caller, client, &doors->proxies.forwarders);
    buffer_release(&entries);
    request->peer = doors_peer(doors, LINK_WEB, client);
    return is_found;
}

static void screen_and_pass_on(struct web_request *request, struct web_door *door)
{
    struct doors *doors = door->doors;
    enum evhttp_cmd_type method = evhttp_request_get_command(request->http);
    enum doors_notice refusal;
    doors->web_requests++;
    if (!find_client(request, doors)) {
        web_answer_notice(request, WEB_BAD_REQUEST, DOORS_BAD_REQUEST);
        return;
    }
    if (!web_visit_count_as(web_request_visit(request), &request->peer, &refusal)) {
        web_answer_notice(request, WEB_UNAVAILABLE, refusal);
    } else if (!web_door_take_turn(door, &request->peer)) {
        web_set_header(request, "Retry-After", "1");
        web_answer_notice(request, WEB_TOO_MANY_REQUESTS, DOORS_TOO_MANY_REQUESTS);
    } else if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD) {
        web_set_header(request, "Allow", "GET, HEAD");
        web_answer_notice(request, WEB_BAD_METHOD, DOORS_BAD_METHOD);
    } else if (has_body(request) || !read_target(request)) {
        web_answer_notice(request, WEB_BAD_REQUEST, DOORS_BAD_REQUEST);
    } else {
        doors->handlers.requested(doors->context, request);
    }
}

void web_request_take(struct evhttp_request *http, void *door)
{
    struct web_visit *visit = web_visit_find(door, http);
    bufferevent_disable(visit->stream, EV_READ);
    visit->request = (struct web_request){.http = http, .peer = visit->peer};
    if (!visit->is_doomed) {
        timer_set(&visit->deadline, (int64_t)1000 * visit->door->doors->limits.stall_seconds);
        web_answer_set_defaults(&visit->request);
        screen_and_pass_on(&visit->request, door);
    }
}

/* An answer, from the owner to evhttp. */
#include <event2/buffer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "net/tcp.h"
#include "roguehold/base/buffer.h"
#include "roguehold/base/memory.h"
#include "web_door.h"

static const char *const DEFAULT_HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'none'; style-src 'self'; img-src 'self'; "
                                "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

void web_set_header(struct web_request *request, const char *name, const char *value)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request->http);
    evhttp_remove_header(headers, name);
    evhttp_add_header(headers, name, value);
}

void web_answer_set_defaults(struct web_request *request)
{
    for (int i = 0; i < COUNT_OF(DEFAULT_HEADERS); i++) {
        web_set_header(request, DEFAULT_HEADERS[i][0], DEFAULT_HEADERS[i][1]);
    }
}

static bool is_head(const struct web_request *request)
{
    return evhttp_request_get_command(request->http) == EVHTTP_REQ_HEAD;
}

/* NULL leaves it to evhttp, which knows the older ones. */
static const char *reason_for(enum web_status status)
{
    if (status == WEB_UPGRADE_REQUIRED) {
        return "Upgrade Required";
    }
    return status == WEB_TOO_MANY_REQUESTS ? "Too Many Requests" : NULL;
}

static void on_sent(struct evhttp_request *http, void *visit)
{
    (void)http;
    web_visit_expect_request(visit);
}

/* While the answer is on its way, evhttp's limit on silence is the one that holds. */
static struct evhttp_request *hand_back(struct web_request *request)
{
    struct web_visit *visit = web_request_visit(request);
    if (!visit->is_doomed) {
        timer_cancel(&visit->deadline);
    }
    evhttp_request_set_on_complete_cb(request->http, on_sent, visit);
    return web_request_end(request);
}

/* Returns where the body goes; or NULL for a HEAD, to which evhttp would send one all the same. */
static struct evbuffer *describe(struct web_request *request, const char *type, size_t length)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", length);
    web_set_header(request, "Content-Type", type);
    web_set_header(request, "Content-Length", digits);
    return is_head(request) || length == 0 ? NULL : evhttp_request_get_output_buffer(request->http);
}

void web_answer(struct web_request *request, enum web_status status, const char *type,
                const void *body, size_t length)
{
    struct evbuffer *out = describe(request, type, length);
    if (out != NULL) {
        evbuffer_add(out, body, length);
    }
    evhttp_send_reply(hand_back(request), (int)status, reason_for(status), NULL);
}

static void end_loan(const void *body, size_t length, void *context)
{
    (void)body, (void)length;
    struct web_loans *loans = context;
    if (--loans->count == 0 && loans->is_orphaned) {
        free(loans);
    }
}

void web_answer_lasting(struct web_request *request, const char *type, const char *tag,
                        const void *body, size_t length)
{
    struct buffer quoted = {0};
    buffer_add_format(&quoted, "\"%s\"", tag);
    web_set_header(request, "ETag", buffer_string(&quoted));
    const char *known = web_header(request, "If-None-Match");
    bool is_known = known != NULL && strstr(known, buffer_string(&quoted)) != NULL;
    buffer_release(&quoted);

    struct evbuffer *out = is_known ? NULL : describe(request, type, length);
    if (out != NULL) {
        struct web_loans *loans = web_request_visit(request)->door->loans;
        loans->count++;
        evbuffer_add_reference(out, body, length, end_loan, loans);
    }
    evhttp_send_reply(hand_back(request), is_known ? WEB_NOT_MODIFIED : WEB_OK, NULL, NULL);
}

void web_answer_notice(struct web_request *request, enum web_status status,
                       enum doors_notice notice)
{
    struct doors *doors = web_request_visit(request)->door->doors;
    refusal_log(&doors->refusals, &request->peer, notice);
    struct buffer line = {0};
    buffer_add_format(&line, "%s\n", doors_word(doors, notice).text);
    web_set_header(request, "Connection", "close");
    /* Or evhttp would put "keep-alive" beside it for HTTP/1.0. */
    evhttp_remove_header(evhttp_request_get_input_headers(request->http), "Connection");
    web_answer(request, status, WEB_TEXT, line.bytes, line.length);
    buffer_release(&line);
}

void web_answer_refuse(int fd, const char *text)
{
    struct buffer answer = {0};
    buffer_add_format(&answer,
                      "HTTP/1.1 503 Service Unavailable\r\nContent-Type: " WEB_TEXT "\r\n"
                      "Content-Length: %zu\r\nRetry-After: 5\r\nConnection: close\r\n\r\n%s\n",
                      strlen(text) + 1, text);
    tcp_send(fd, answer.bytes, answer.length);
    buffer_release(&answer);
}

void web_answer_ask_for_more(void *context)
{
    struct web_request *request = context;
    struct web_visit *visit = web_request_visit(request);
    if (is_head(request)) {
        request->http = web_request_cancel(request);
        evhttp_send_reply(hand_back(request), WEB_OK, NULL, NULL);
    } else if (!visit->is_doomed) {
        timer_set(&visit->deadline, (int64_t)1000 * visit->door->doors->limits.stall_seconds);
        request->more(request->context);
    }
}

void web_stream(struct web_request *request, const char *type, void (*more)(void *context))
{
    request->more = more;
    web_set_header(request, "Content-Type", type);
    /* HTTP/1.0 has no chunks: only the end of the connection can end the body. */
    evhttp_remove_header(evhttp_request_get_input_headers(request->http), "Connection");
    web_set_header(request, "Connection", "close");
    if (!is_head(request)) {
        evhttp_send_reply_start(request->http, WEB_OK, NULL);
    }
    timer_set(&web_request_visit(request)->more_timer, 0);
}

static void on_part_sent(struct evhttp_connection *connection, void *context)
{
    (void)connection;
    struct web_visit *visit = context;
    if (visit->request.more != NULL) {
        timer_set(&visit->more_timer, 0);
    }
}

void web_stream_add(struct web_request *request, const void *bytes, size_t length)
{
    struct web_visit *visit = web_request_visit(request);
    if (length == 0 || visit->is_doomed) {
        on_part_sent(NULL, visit);
        return;
    }
    struct evbuffer *part = memory_require(evbuffer_new());
    evbuffer_add(part, bytes, length);
    timer_cancel(&visit->deadline);
    evhttp_send_reply_chunk_with_cb(request->http, part, on_part_sent, visit);
    evbuffer_free(part);
}

void web_stream_end(struct web_request *request, bool is_whole)
{
    if (is_whole) {
        evhttp_send_reply_end(hand_back(request));
        return;
    }
    request->cancel = NULL;
    web_visit_doom(web_request_visit(request));
}

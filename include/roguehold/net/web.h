/*
 * A request at the web door. docs/web.md has the limits that it has passed by now.
 *
 * A request is a GET or a HEAD, and its owner need not know which. It is valid from the doors'
 * `requested` handler until it is answered, or until the `cancel` of web_wait() is called. Only
 * the loop calls `cancel` and `more`, never a web_* function.
 */
#ifndef ROGUEHOLD_NET_WEB_H
#define ROGUEHOLD_NET_WEB_H

#include "roguehold/net/link.h"

struct web_request;

enum web_status {
    WEB_OK = 200,
    WEB_NOT_MODIFIED = 304,
    WEB_BAD_REQUEST = 400,
    WEB_FORBIDDEN = 403,
    WEB_NOT_FOUND = 404,
    WEB_BAD_METHOD = 405,
    WEB_UPGRADE_REQUIRED = 426,
    WEB_TOO_MANY_REQUESTS = 429,
    WEB_UNAVAILABLE = 503,
};

#define WEB_HTML "text/html; charset=utf-8"
#define WEB_TEXT "text/plain; charset=utf-8"
#define WEB_JSON "application/json"

/* Who asks. Only the address and what follows from it are filled in. */
const struct link_peer *web_peer(const struct web_request *request);

/* Whether its headers show a proxy that is not listed, whose address web_peer() may then be. */
bool web_is_relayed_by_stranger(const struct web_request *request);

/* Decoded, and without the query. It begins with a slash. */
const char *web_path(const struct web_request *request);

/* Both are NULL if absent. A parameter is decoded, and is whatever the peer sent: clean it. */
const char *web_parameter(const struct web_request *request, const char *name);
const char *web_header(const struct web_request *request, const char *name);

/* The name of each parameter, counting from 0; NULL after the last. */
const char *web_parameter_name(const struct web_request *request, int index);

/* Sets a header of the answer, in place of any default such as "Cache-Control: no-store". */
void web_set_header(struct web_request *request, const char *name, const char *value);

/* Copies the body, and ends the request. */
void web_answer(struct web_request *request, enum web_status status, const char *type,
                const void *body, size_t length);

/*
 * The same with 200 for a body that outlives the doors, which is not copied. `tag` names its
 * contents, and a peer that has them already gets 304.
 */
void web_answer_lasting(struct web_request *request, const char *type, const char *tag,
                        const void *body, size_t length);

/*
 * For an answer that comes later: if the connection ends first, or limits.stall_seconds pass,
 * `cancel` is called instead, and the request is gone. A second call replaces the first.
 */
void web_wait(struct web_request *request, void (*cancel)(void *context), void *context);

/*
 * A long answer with 200, in parts. Call web_wait() first: its `cancel` holds until the end, and
 * `more` gets its context. Each time the peer is ready `more` is called, to be answered at once or
 * later by one web_stream_add(), or by web_stream_end(). A HEAD is cancelled after the headers.
 */
void web_stream(struct web_request *request, const char *type, void (*more)(void *context));
void web_stream_add(struct web_request *request, const void *bytes, size_t length);

/* Ends the request. Unless `is_whole`, the connection is cut, so that the peer can tell. */
void web_stream_end(struct web_request *request, bool is_whole);

/* Makes a link of the connection if this is a WebSocket's request, and refuses it if not. */
void web_upgrade(struct web_request *request);

#endif

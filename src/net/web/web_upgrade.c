/* The handshake of RFC 6455, by which a visit becomes a link. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <openssl/sha.h>
#include <sodium.h>
#include <string.h>

#include "roguehold/base/buffer.h"
#include "web_door.h"
#include "web_link.h"

enum {
    KEY_LENGTH = 24 /* 16 bytes in Base64 */
};

/* In a list with commas or spaces between, in any case, and with or without a final slash. */
static bool is_listed(const char *list, const char *wanted)
{
    while (list != NULL && *(list += strspn(list, ", \t")) != '\0') {
        size_t length = strcspn(list, ", \t");
        size_t stem = length - (list[length - 1] == '/');
        if (stem == strlen(wanted) && strncasecmp(list, wanted, stem) == 0) {
            return true;
        }
        list += length;
    }
    return false;
}

static bool is_websocket(struct web_request *request)
{
    const char *key = web_header(request, "Sec-WebSocket-Key");
    struct evbuffer *early = bufferevent_get_input(web_request_visit(request)->stream);
    return evhttp_request_get_command(request->http) == EVHTTP_REQ_GET &&
           is_listed(web_header(request, "Upgrade"), "websocket") &&
           is_listed(web_header(request, "Connection"), "upgrade") &&
           is_listed(web_header(request, "Sec-WebSocket-Version"), "13") && key != NULL &&
           strlen(key) == KEY_LENGTH && evbuffer_get_length(early) == 0;
}

/* Any page may open a WebSocket to any host. A browser says whose it is; a script says nothing. */
static bool is_from_our_page(struct web_request *request)
{
    const char *origin = web_header(request, "Origin");
    const char *host = web_header(request, "Host");
    if (origin == NULL || is_listed(web_request_visit(request)->door->origins, origin)) {
        return true;
    }
    const char *after_scheme = strstr(origin, "://");
    return after_scheme != NULL && host != NULL && strcasecmp(after_scheme + 3, host) == 0;
}

static void write_greeting(struct buffer *out, const char *key)
{
    uint8_t digest[SHA_DIGEST_LENGTH];
    char accept[sodium_base64_ENCODED_LEN(SHA_DIGEST_LENGTH, sodium_base64_VARIANT_ORIGINAL)];
    buffer_add_format(out, "%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key);
    SHA1(out->bytes, out->length, digest);
    sodium_bin2base64(accept, sizeof accept, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    buffer_clear(out);
    buffer_add_format(out,
                      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                      "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                      accept);
}

static void become_link(struct web_request *request)
{
    struct web_visit *visit = web_request_visit(request);
    struct doors *doors = visit->door->doors;
    const struct link_peer peer = request->peer;
    visit->is_counted = false; /* the link is counted in its place */
    struct buffer greeting = {0};
    write_greeting(&greeting, web_header(request, "Sec-WebSocket-Key"));
    struct web_socket *socket =
        web_socket_new(web_visit_surrender(visit), buffer_string(&greeting));
    buffer_release(&greeting);

    struct link *link = link_loop_start(doors, &WEB_LINK_TRANSPORT, -1, &peer);
    doors->traffic[LINK_WEB].opened++;
    LIST_INSERT_HEAD(&doors->links, link, place);
    web_link_swap_socket(CONTAINER_OF(link, struct web_link, link), socket);
    link_loop_watch(link);
}

void web_upgrade(struct web_request *request)
{
    if (!is_websocket(request)) {
        web_set_header(request, "Upgrade", "websocket");
        web_set_header(request, "Sec-WebSocket-Version", "13");
        web_answer_notice(request, WEB_UPGRADE_REQUIRED, DOORS_NOT_WEBSOCKET);
    } else if (is_from_our_page(request)) {
        become_link(request);
    } else {
        web_answer_notice(request, WEB_FORBIDDEN, DOORS_FOREIGN_ORIGIN);
    }
}

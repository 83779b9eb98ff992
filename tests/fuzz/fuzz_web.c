/*
 * The input is what a browser sends to the whole server, through a socket in its state directory.
 * Bytes that UTF-8 never uses are stage directions, and all else is sent as it is.
 *
 * The server is started once, and is rid of every connection after each input.
 */
#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "fuzz.h"
#include "net/web/web_door.h"
#include "net/web/web_link.h"
#include "rig.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/text.h"
#include "session/session.h"

enum direction_byte {
    TOKEN = 0xfa,      /* in a message, stands for the latest that the server gave */
    BINARY = 0xfb,     /* up to the next direction is a binary message */
    TEXT = 0xfc,       /* or a text message */
    HANG_UP = 0xfd,    /* what comes next is on a new connection */
    LEAVE_OPEN = 0xfe, /* the same, but the old one stays */
    UPGRADE = 0xff,    /* the request for a WebSocket */
};

enum {
    CONNECTIONS_MOST = 8,
    QUIET_TURNS = 4,
    PATIENCE_MS = 120 * 1000,
};

static const char UPGRADE_REQUEST[] =
    "GET /socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/* Global because libFuzzer passes no context. */
static struct {
    struct rig rig;
    struct sockaddr_un address;
    int listener;
    struct evconnlistener *acceptor;
} server; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

struct browser {
    int fds[CONNECTIONS_MOST]; /* -1 once hung up */
    struct buffer received[CONNECTIONS_MOST];
    int count; /* the last is in use */
    bool wants_another;
    char token[WEB_LINK_TOKEN_BYTES + 1];
};

static void stop_server(void)
{
    rig_close(&server.rig);
    close(server.listener);
}

static void start_server(void)
{
    struct fault fault;
    signal(SIGPIPE, SIG_IGN);
    REQUIRE_THAT(rig_open(&server.rig, "etc", &fault), fault.text);
    server.address.sun_family = AF_UNIX;
    REQUIRE(text_copy(server.address.sun_path, sizeof server.address.sun_path,
                      path_join(server.rig.state.text, "web").text));
    server.listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    REQUIRE(bind(server.listener, (struct sockaddr *)&server.address, sizeof server.address) == 0);
    REQUIRE(listen(server.listener, CONNECTIONS_MOST) == 0);
    struct doors *doors = server.rig.hall->doors;
    doors->limits.requests_per_second = doors->limits.request_burst = 1000000;
    doors->web = web_door_new(doors);
    web_door_reload(doors->web, "https://listed.example");
    server.acceptor = web_door_bind(doors->web, server.listener);
    atexit(stop_server);
}

/* True if anything had come. */
static bool receive(struct browser *browser)
{
    bool has_come = false;
    for (int i = 0; i < browser->count; i++) {
        uint8_t bytes[64 * 1024];
        ssize_t count = browser->fds[i] < 0 ? 0 : recv(browser->fds[i], bytes, sizeof bytes, 0);
        if (count > 0) {
            buffer_add(&browser->received[i], bytes, (size_t)count);
            has_come = true;
        }
    }
    return has_come;
}

static bool waits_for_a_worker(void)
{
    const struct realm *realm = server.rig.hall->realm;
    return !store_is_idle(realm->store) || !records_are_idle(realm->records) ||
           !accounts_are_idle(realm->accounts);
}

static void let_server_rest(struct browser *browser)
{
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    for (int quiet = 0; quiet < QUIET_TURNS; quiet++) {
        REQUIRE(clock_ms() < deadline_ms);
        bool waits = waits_for_a_worker();
        event_base_loop(server.rig.base, waits ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK);
        quiet = receive(browser) || waits ? -1 : quiet;
    }
}

static const char *find(const struct buffer *in, const char *text)
{
    return memmem(buffer_string(in), in->length, text, strlen(text));
}

static void note_token(struct browser *browser)
{
    static const char before[] = "Link.Welcome {\"token\":\"";
    const char *welcome = find(&browser->received[browser->count - 1], before);
    if (welcome != NULL) {
        text_copy(browser->token, sizeof browser->token, welcome + strlen(before));
    }
}

/* The server may have closed the connection, and the bytes are then lost. */
static void send_bytes(struct browser *browser, const void *bytes, size_t length)
{
    if (browser->wants_another && browser->count < CONNECTIONS_MOST) {
        int fd = browser->fds[browser->count++] = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
        REQUIRE(connect(fd, (struct sockaddr *)&server.address, sizeof server.address) == 0);
        web_door_accept(server.rig.hall->doors->web, server.acceptor, 1);
        browser->wants_another = false;
    }
    if (!browser->wants_another) {
        send(browser->fds[browser->count - 1], bytes, length, MSG_NOSIGNAL);
        let_server_rest(browser);
        note_token(browser);
    }
}

/* The mask is all zeros, which leaves the payload as it is. */
static void send_message(struct browser *browser, bool is_text, const uint8_t *bytes, size_t length)
{
    struct buffer frame = {0};
    const uint8_t header[8] = {is_text ? 0x81 : 0x82, 0x80 | 126};
    buffer_add(&frame, header, sizeof header);
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == TOKEN) {
            buffer_add_string(&frame, browser->token);
        } else {
            buffer_add_byte(&frame, bytes[i]);
        }
    }
    size_t payload = frame.length - sizeof header;
    size_t start = payload < 126 ? 2 : 0; /* a short length must take the short form */
    frame.bytes[2] = start > 0 ? header[0] : (uint8_t)(payload >> 8);
    frame.bytes[3] = start > 0 ? (uint8_t)(0x80 | payload) : (uint8_t)payload;
    send_bytes(browser, frame.bytes + start, frame.length - start);
    buffer_release(&frame);
}

static void hang_up(struct browser *browser, int which)
{
    if (which >= 0 && browser->fds[which] >= 0) {
        close(browser->fds[which]);
        browser->fds[which] = -1;
        let_server_rest(browser);
    }
}

/* The seeds have <evil> and an Evil header wherever a request has room for text. */
static void judge(const struct buffer *answers)
{
    const char *text = buffer_string(answers);
    REQUIRE_THAT(answers->length == 0 || strncmp(text, "HTTP/", 5) == 0, text);
    const char *body = find(answers, "\r\n\r\n");
    const char *injected = find(answers, "\nEvil:");
    REQUIRE_THAT(injected == NULL || (body != NULL && injected > body), text);
    const char *page = find(answers, "<html");
    const char *page_end = page != NULL ? strstr(page, "</html>") : NULL;
    REQUIRE_THAT(page_end == NULL || memmem(page, (size_t)(page_end - page), "<evil", 5) == NULL,
                 text);
}

static void require_nothing_left(struct browser *browser)
{
    struct doors *doors = server.rig.hall->doors;
    struct link *link;
    LIST_FOREACH (link, &doors->links, place) {
        link_cut(link, LINK_END_CLOSED); /* it may be waiting for its browser to come back */
    }
    int64_t deadline_ms = clock_ms() + PATIENCE_MS;
    do {
        REQUIRE(clock_ms() < deadline_ms);
        let_server_rest(browser);
    } while (!LIST_EMPTY(&doors->links) || !LIST_EMPTY(&doors->web->visits));
    REQUIRE(doors->census.all.connections == 0 && TAILQ_EMPTY(&server.rig.hall->sessions));
    REQUIRE(doors->web->links_away == 0 && doors->web->links_by_token.count == 0);
    REQUIRE(!doors_are_lending(doors));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (server.acceptor == NULL) {
        start_server();
    }
    struct browser browser = {.wants_another = true};
    for (size_t at = 0, end; at < length; at = end) {
        uint8_t direction = bytes[at];
        end = at + 1;
        while (direction <= TEXT && end < length && bytes[end] < BINARY) {
            end++;
        }
        if (direction == UPGRADE) {
            send_bytes(&browser, UPGRADE_REQUEST, strlen(UPGRADE_REQUEST));
        } else if (direction == HANG_UP || direction == LEAVE_OPEN) {
            hang_up(&browser, direction == HANG_UP ? browser.count - 1 : -1);
            browser.wants_another = true;
        } else if (direction == TEXT || direction == BINARY) {
            send_message(&browser, direction == TEXT, bytes + at + 1, end - at - 1);
        } else {
            send_bytes(&browser, bytes + at, end - at);
        }
    }
    for (int i = 0; i < browser.count; i++) {
        hang_up(&browser, i);
        judge(&browser.received[i]);
        buffer_release(&browser.received[i]);
    }
    require_nothing_left(&browser);
    return 0;
}

#include "echo.h"

#include <event2/event.h>
#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench.h"
#include "machine.h"
#include "net/tcp.h"
#include "roguehold/base/memory.h"

enum {
    DEAD_PEER_SECONDS = 120
};

static const uint8_t REPLY[UINT8_MAX * ECHO_UNIT];

struct echo {
    struct event_base *base;
    ssh_bind bind; /* NULL for TCP */
};

/* Never freed: the clients stay until the end. */
struct caller {
    struct event *readable;
    ssh_session session;
    ssh_event poller;
    ssh_channel channel;
    struct ssh_server_callbacks_struct on_session;
    struct ssh_channel_callbacks_struct on_channel;
    uint8_t key;
};

static void serve_tcp(evutil_socket_t fd, short what, void *context)
{
    (void)what;
    struct caller *caller = context;
    uint8_t keys[64];
    ssize_t count = tcp_receive(fd, keys, sizeof keys);
    if (count > 0) {
        tcp_send(fd, REPLY, (size_t)keys[0] * ECHO_UNIT);
    } else if (count < 0) {
        event_del(caller->readable);
    }
}

static int take_key(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                    int is_error, void *context)
{
    (void)session, (void)channel, (void)is_error;
    ((struct caller *)context)->key = length > 0 ? *(uint8_t *)bytes : 0;
    return (int)length;
}

static int grant_request(ssh_session session, ssh_message message, void *context)
{
    (void)session, (void)context;
    return ssh_message_type(message) != SSH_REQUEST_CHANNEL ||
           ssh_message_channel_request_reply_success(message) != SSH_OK;
}

static int grant_login(ssh_session session, const char *user, void *context)
{
    (void)session, (void)user, (void)context;
    return SSH_AUTH_SUCCESS;
}

static ssh_channel grant_channel(ssh_session session, void *context)
{
    struct caller *caller = context;
    caller->channel = memory_require(ssh_channel_new(session));
    caller->on_channel = (struct ssh_channel_callbacks_struct){
        .size = sizeof caller->on_channel, .userdata = caller, .channel_data_function = take_key};
    ssh_set_channel_callbacks(caller->channel, &caller->on_channel);
    return caller->channel;
}

static void serve_ssh(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    struct caller *caller = context;
    if (ssh_event_dopoll(caller->poller, 0) == SSH_ERROR) {
        event_del(caller->readable);
    } else if (caller->key != 0) {
        ssh_channel_write(caller->channel, REPLY, caller->key * ECHO_UNIT);
        caller->key = 0;
    }
    ssh_blocking_flush(caller->session, 0);
}

/* Its clients come one at a time, before anything is measured, so the exchange may wait. */
static void greet(const struct echo *echo, struct caller *caller, int fd)
{
    ssh_session session = caller->session = memory_require(ssh_new());
    caller->on_session = (struct ssh_server_callbacks_struct){
        .size = sizeof caller->on_session,
        .userdata = caller,
        .auth_none_function = grant_login,
        .channel_open_request_session_function = grant_channel,
    };
    ssh_set_server_callbacks(session, &caller->on_session);
    ssh_set_message_callback(session, grant_request, caller);
    if (ssh_bind_accept_fd(echo->bind, session, fd) != SSH_OK ||
        ssh_handle_key_exchange(session) != SSH_OK) {
        bench_fail("the echo could not exchange keys: %s", ssh_get_error(session));
    }
    ssh_set_blocking(session, 0);
    caller->poller = memory_require(ssh_event_new());
    ssh_event_add_session(caller->poller, session);
    ssh_blocking_flush(session, 0);
}

static void on_caller(evutil_socket_t listener, short what, void *context)
{
    (void)what;
    const struct echo *echo = context;
    struct address from;
    int fd = tcp_accept(listener, &from);
    if (fd < 0) {
        return;
    }
    tcp_tune(fd, DEAD_PEER_SECONDS);
    struct caller *caller = memory_new(sizeof *caller);
    if (echo->bind != NULL) {
        greet(echo, caller, fd);
    }
    caller->readable = memory_require(event_new(
        echo->base, fd, EV_READ | EV_PERSIST, echo->bind != NULL ? serve_ssh : serve_tcp, caller));
    event_add(caller->readable, NULL);
}

static ssh_bind new_bind(void)
{
    ssh_bind bind = memory_require(ssh_bind_new());
    ssh_key key = NULL;
    if (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) != SSH_OK ||
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) != SSH_OK ||
        ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) != SSH_OK) {
        bench_fail("the echo has no host key");
    }
    return bind;
}

void echo_start(struct server *server, enum link_door door)
{
    struct address_endpoint endpoint = {
        .address.bytes = {[10] = 0xff, 0xff, 127, 0, 0, 1},
    };
    int listener = tcp_listen(&endpoint);
    if (listener < 0) {
        bench_fail("the echo cannot listen");
    }
    machine_use_all_cores();
    *server = (struct server){.pid = machine_fork()};
    if (server->pid == 0) {
        struct echo echo = {memory_require(event_base_new()), door == LINK_SSH ? new_bind() : NULL};
        event_add(event_new(echo.base, listener, EV_READ | EV_PERSIST, on_caller, &echo), NULL);
        _exit(event_base_dispatch(echo.base));
    }
    close(listener);
    server->ports[door] = endpoint.port;
    machine_part_from(server->pid);
}

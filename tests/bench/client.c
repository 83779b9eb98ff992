#include "client.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#include "net/telnet/telnet.h"
#include "roguehold/base/memory.h"

enum {
    SOURCE_NETWORK = 0x7f000100,
    PATIENCE_SECONDS = 20,
};

/* The answers to the greeting, ahead of its questions: an xterm in UTF-8, of 80 x 24. */
static const char TELNET_ANSWERS[] =
    "\xff\xfd\x03\xff\xfb\x18\xff\xfa\x18\x00xterm-256color\xff\xf0"
    "\xff\xfa\x18\x00xterm-256color\xff\xf0\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0"
    "\xff\xfd\x2a\xff\xfa\x2a\x02UTF-8\xff\xf0";

bool client_connect(struct client *client, const struct server *server, enum link_door door,
                    int source)
{
    const struct sockaddr_in from = {
        .sin_family = AF_INET,
        .sin_addr = {htonl(SOURCE_NETWORK | (uint8_t)source)},
    };
    const struct sockaddr_in to = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)server->ports[door]),
        .sin_addr = {htonl(INADDR_LOOPBACK)},
    };
    *client = (struct client){.fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    setsockopt(client->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return bind(client->fd, (const void *)&from, sizeof from) == 0 &&
           connect(client->fd, (const void *)&to, sizeof to) == 0;
}

bool client_exchange_keys(struct client *client, const struct server *server, int source)
{
    if (!client_connect(client, server, LINK_SSH, source)) {
        return false;
    }
    client->session = memory_require(ssh_new());
    ssh_options_set(client->session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(client->session, SSH_OPTIONS_KNOWNHOSTS, "/dev/null");
    ssh_options_set(client->session, SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null");
    ssh_options_set(client->session, SSH_OPTIONS_HOST, "127.0.0.1");
    ssh_options_set(client->session, SSH_OPTIONS_TIMEOUT, &(long){PATIENCE_SECONDS});
    ssh_options_set(client->session, SSH_OPTIONS_FD, &client->fd);
    return ssh_connect(client->session) == SSH_OK;
}

static bool open_shell(struct client *client)
{
    if (ssh_userauth_none(client->session, "guest") != SSH_AUTH_SUCCESS) {
        return false;
    }
    client->channel = ssh_channel_new(client->session);
    bool is_open =
        client->channel != NULL && ssh_channel_open_session(client->channel) == SSH_OK &&
        ssh_channel_request_env(client->channel, "LANG", "en_GB.UTF-8") == SSH_OK &&
        ssh_channel_request_pty_size(client->channel, "xterm-256color", 80, 24) == SSH_OK &&
        ssh_channel_request_shell(client->channel) == SSH_OK;
    ssh_set_blocking(client->session, 0);
    return is_open;
}

bool client_open(struct client *client, const struct server *server, enum link_door door,
                 int source)
{
    if (door == LINK_SSH) {
        return client_exchange_keys(client, server, source) && open_shell(client);
    }
    return client_connect(client, server, door, source) &&
           client_send(client, TELNET_ANSWERS, sizeof TELNET_ANSWERS - 1) > 0;
}

/* libssh would keep without limit what the socket does not take. */
static bool is_backed_up(const struct client *client)
{
    return ssh_blocking_flush(client->session, 0) == SSH_AGAIN;
}

size_t client_send(struct client *client, const void *bytes, size_t length)
{
    ssize_t count = 0;
    if (client->channel == NULL) {
        count = client->is_pty ? write(client->fd, bytes, length)
                               : send(client->fd, bytes, length, MSG_DONTWAIT);
        client->has_ended |= count < 0 && errno != EAGAIN;
    } else if (!is_backed_up(client)) {
        count = ssh_channel_write(client->channel, bytes, (uint32_t)length);
        client->has_ended |= count == SSH_ERROR;
    }
    return count > 0 ? (size_t)count : 0;
}

void client_type(struct client *client, const char *keys)
{
    client_send(client, keys, strlen(keys));
}

void client_resize(struct client *client, int columns, int rows)
{
    if (client->channel != NULL) {
        client->has_ended |=
            !is_backed_up(client) &&
            ssh_channel_change_pty_size(client->channel, columns, rows) == SSH_ERROR;
        return;
    }
    const uint8_t size[] = {columns >> 8, columns, rows >> 8, rows};
    struct buffer message = {0};
    buffer_add(&message, (const uint8_t[]){TELNET_IAC, TELNET_SB, TELNET_NAWS}, 3);
    for (size_t i = 0; i < sizeof size; i++) {
        buffer_add(&message, (const uint8_t[]){size[i], size[i]}, size[i] == TELNET_IAC ? 2 : 1);
    }
    buffer_add(&message, (const uint8_t[]){TELNET_IAC, TELNET_SE}, 2);
    client_send(client, message.bytes, message.length);
    buffer_release(&message);
}

size_t client_receive(struct client *client, uint8_t *bytes, size_t size)
{
    if (client->channel != NULL) {
        int count = ssh_channel_read_nonblocking(client->channel, bytes, (uint32_t)size, 0);
        client->has_ended |= count == SSH_ERROR || count == SSH_EOF;
        return count > 0 ? (size_t)count : 0;
    }
    ssize_t count = client->is_pty ? read(client->fd, bytes, size)
                                   : recv(client->fd, bytes, size, MSG_DONTWAIT);
    client->has_ended |= count == 0 || (count < 0 && errno != EAGAIN);
    size_t kept = 0;
    for (ssize_t i = 0; i < count; i++) {
        if (telnet_parser_take(&client->parser, bytes[i]) == TELNET_DATA) {
            bytes[kept++] = bytes[i];
        }
    }
    return kept;
}

static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                   int is_error, void *context)
{
    (void)session, (void)channel, (void)is_error;
    struct client *client = context;
    client->hearer(client, bytes, length);
    return (int)length;
}

static void pump_by_copying(struct client *client)
{
    uint8_t bytes[16 * 1024];
    size_t length = client_receive(client, bytes, sizeof bytes);
    if (length > 0) {
        client->hearer(client, bytes, length);
    }
}

void client_listen(struct client *client, client_hearer *hearer)
{
    client->hearer = hearer;
    if (client->channel != NULL) {
        client->callbacks = (struct ssh_channel_callbacks_struct){
            .size = sizeof client->callbacks, .userdata = client, .channel_data_function = on_data};
        while (ssh_channel_poll(client->channel, 0) > 0) {
            pump_by_copying(client);
        }
        ssh_set_channel_callbacks(client->channel, &client->callbacks);
    }
}

void client_pump(struct client *client)
{
    if (client->channel != NULL) {
        client->has_ended |= ssh_channel_poll(client->channel, 0) < 0;
    } else {
        pump_by_copying(client);
    }
}

/* libssh closes the descriptor that it was given. */
void client_close(struct client *client)
{
    if (client->session != NULL) {
        ssh_free(client->session);
    } else {
        close(client->fd);
    }
}

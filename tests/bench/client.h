/* A connection to our server by either door. Opening waits; nothing after it does. */
#ifndef ROGUEHOLD_TESTS_BENCH_CLIENT_H
#define ROGUEHOLD_TESTS_BENCH_CLIENT_H

#include <libssh/callbacks.h>

#include "net/telnet/telnet_parser.h"
#include "server.h"

enum {
    CLIENT_SOURCES = 250
};

struct client;
typedef void client_hearer(struct client *client, const uint8_t *bytes, size_t length);

struct client {
    int fd;
    bool has_ended;
    ssh_session session; /* NULL for telnet */
    ssh_channel channel;
    struct telnet_parser parser;
    bool is_pty; /* and no connection at all */
    client_hearer *hearer;
    struct ssh_channel_callbacks_struct callbacks;
};

/*
 * Three steps, each of which includes those before it: TCP alone, SSH's key exchange, and a
 * terminal with the title screen on its way. `source` is the last byte of the address 127.0.1.x
 * that it comes from. Close the client whether they succeed or not.
 */
bool client_connect(struct client *client, const struct server *server, enum link_door door,
                    int source);
bool client_exchange_keys(struct client *client, const struct server *server, int source);
bool client_open(struct client *client, const struct server *server, enum link_door door,
                 int source);

/* Returns how many bytes went; the rest are dropped. */
size_t client_send(struct client *client, const void *bytes, size_t length);
void client_type(struct client *client, const char *keys);
void client_resize(struct client *client, int columns, int rows);

/* Fills `bytes` with what has come for the terminal, and returns how much; 0 if nothing has. */
size_t client_receive(struct client *client, uint8_t *bytes, size_t size);

/*
 * A cheaper way than that: from now on the hearer gets whatever comes, when client_pump() is called
 * for a readable descriptor, and on SSH also while sending.
 */
void client_listen(struct client *client, client_hearer *hearer);
void client_pump(struct client *client);

void client_close(struct client *client);

#endif

/* The socket calls, in terms of our addresses. Every descriptor is non-blocking. */
#ifndef ROGUEHOLD_NET_TCP_H
#define ROGUEHOLD_NET_TCP_H

#include <stdbool.h>
#include <sys/types.h>

#include "roguehold/net/address.h"

enum {
    /* How long a peer gets to read our last words and hang up, before we close on it. */
    TCP_LINGER_MS = 500
};

/* Both return a descriptor, or -1 with errno set. Port 0 is replaced by the one chosen. */
int tcp_listen(struct address_endpoint *endpoint);
int tcp_accept(int listener, struct address *from);

/* Whether the process may have one more socket. If not, errno says why. */
bool tcp_has_room(void);

/* 0.0.0.0 if the peer has gone already. */
struct address tcp_peer_address(int fd);

/* Sets a new connection up for play: no delay, little buffering, and keepalives. */
void tcp_tune(int fd, int dead_peer_seconds);

/* Both return how many bytes moved, which may be 0, or -1 when the connection is over. */
ssize_t tcp_receive(int fd, void *bytes, size_t size);
ssize_t tcp_send(int fd, const void *bytes, size_t length);

/* Like tcp_receive(), but leaves the bytes to be read again. */
ssize_t tcp_peek(int fd, void *bytes, size_t size);

bool tcp_is_writable(int fd);

/* 0 if it is not known. */
int tcp_round_trip_ms(int fd);

/* Tells without reading, so it sees past input that is still waiting. */
bool tcp_has_hung_up(int fd);

/* Raises the limit on open files as far towards `wanted` as it may, and returns what it is. */
int tcp_raise_file_limit(int wanted);

#endif

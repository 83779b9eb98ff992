/* What the two ends of the control socket share. */
#ifndef ROGUEHOLD_NET_CONTROL_CLIENT_H
#define ROGUEHOLD_NET_CONTROL_CLIENT_H

#include <sys/un.h>

#include "roguehold/net/control_socket.h"

/* `folder` is `directory`, open. A path too long for an address goes by way of that descriptor. */
struct sockaddr_un control_socket_address(const char *directory, int folder, const char *name);

/* Whether the process at the other end runs as that user, or as root. */
bool control_socket_peer_is(int fd, uid_t user);

#endif

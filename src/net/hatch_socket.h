/* What the two ends of the hatch share. */
#ifndef ROGUEHOLD_NET_HATCH_SOCKET_H
#define ROGUEHOLD_NET_HATCH_SOCKET_H

#include <sys/un.h>

#include "roguehold/net/hatch.h"

/* `folder` is `directory`, open. A path too long for an address goes by way of that descriptor. */
struct sockaddr_un hatch_address(const char *directory, int folder, const char *name);

/* Whether the process at the other end runs as that user, or as root. */
bool hatch_peer_is(int fd, uid_t user);

#endif

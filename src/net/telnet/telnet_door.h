/* A telnet conversation joined to a socket. */
#ifndef ROGUEHOLD_NET_TELNET_TELNET_DOOR_H
#define ROGUEHOLD_NET_TELNET_TELNET_DOOR_H

#include "net/link_private.h"

extern const struct link_transport TELNET_DOOR_TRANSPORT;

#endif

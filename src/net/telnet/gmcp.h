/* What a MUD client says in GMCP's Core package. All else that it says is ignored. */
#ifndef ROGUEHOLD_NET_TELNET_GMCP_H
#define ROGUEHOLD_NET_TELNET_GMCP_H

#include "roguehold/net/link.h"

/* Starts zeroed. */
struct gmcp {
    bool has_listed;              /* it has said what it supports */
    int listed;                   /* enum link_topic bits */
    char client[LINK_NAME_BYTES]; /* from Core.Hello, in lower case */
};

/* Takes "Package.Message JSON". Returns the package of the answer that is due, or NULL. */
const char *gmcp_hear(struct gmcp *gmcp, const char *message);

/* enum link_topic bits. A client that lists nothing gets all but sounds. */
int gmcp_topics(const struct gmcp *gmcp);

#endif

/* Counts connections, in all and by address, and says when there are too many. Starts zeroed. */
#ifndef ROGUEHOLD_NET_CENSUS_H
#define ROGUEHOLD_NET_CENSUS_H

#include "roguehold/base/map.h"
#include "roguehold/net/doors.h"

struct census_count {
    int connections;
    int strangers;
};

struct census {
    struct census_count all;
    struct map by_address; /* holds only untrusted addresses that have a connection */
};

/* Counts the peer as a new stranger, or says why not. */
bool census_admit(struct census *census, const struct doors_limits *limits,
                  const struct link_peer *peer, enum doors_notice *refusal);

void census_log_in(struct census *census, const struct link_peer *peer);
void census_leave(struct census *census, const struct link_peer *peer, bool was_logged_in);

void census_release(struct census *census);

#endif

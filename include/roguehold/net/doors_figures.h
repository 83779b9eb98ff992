/* What the doors count. */
#ifndef ROGUEHOLD_NET_DOORS_FIGURES_H
#define ROGUEHOLD_NET_DOORS_FIGURES_H

#include "roguehold/net/doors.h"

/* Of one door's links. Bytes are counted as the link's protocol hands them over. */
struct doors_traffic {
    int64_t opened, closed;
    int64_t received_bytes, sent_bytes;
};

struct doors_figures {
    struct doors_traffic traffic[LINK_DOOR_COUNT];
    int64_t refusals[LINK_DOOR_COUNT][DOORS_NOTICE_COUNT];
    int64_t web_requests;
    int64_t bad_proxy_headers;
    int64_t opened_at;                            /* by clock_unix() */
    int connections, most_connections, strangers; /* with the web's that are not links */
    int waiting_handshakes, waiting_proxy_headers;
};

struct doors_figures doors_figures(const struct doors *doors);

/* Counts and logs a refusal that was the owner's. */
void doors_note_refusal(struct doors *doors, const struct link_peer *peer, enum doors_notice why);

#endif

#include "roguehold/net/doors_figures.h"

#include <string.h>

#include "doors_private.h"
#include "net/ssh/sshd_host.h"

struct doors_figures doors_figures(const struct doors *doors)
{
    const struct sshd_host *ssh = doors->ssh;
    struct doors_figures figures = {
        .web_requests = doors->web_requests,
        .bad_proxy_headers = doors->proxies.bad_headers,
        .opened_at = doors->opened_at,
        .connections = doors->census.all.connections,
        .most_connections = doors->limits.connections,
        .strangers = doors->census.all.strangers,
        .waiting_handshakes = ssh != NULL ? ssh->arrivals.waiting + ssh->exchanges.waiting : 0,
        .waiting_proxy_headers = doors->proxies.waiting_count,
    };
    memcpy(figures.traffic, doors->traffic, sizeof figures.traffic);
    memcpy(figures.refusals, doors->refusals.counts, sizeof figures.refusals);
    return figures;
}

void doors_note_refusal(struct doors *doors, const struct link_peer *peer, enum doors_notice why)
{
    refusal_log(&doors->refusals, peer, why);
}

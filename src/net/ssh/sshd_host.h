/* What all SSH connections share. (The prefix is sshd because ssh is libssh's.) */
#ifndef ROGUEHOLD_NET_SSH_SSHD_HOST_H
#define ROGUEHOLD_NET_SSH_SSHD_HOST_H

#include <libssh/server.h>

#include "roguehold/base/fault.h"
#include "roguehold/base/gate.h"
#include "roguehold/base/map.h"

#define SSHD_HOST_SOFTWARE "Roguehold"

struct sshd_host {
    ssh_bind bind;
    struct rsa_meth_st *rsa; /* see sshd_rsa.h */

    /*
     * Two gates with one rate. A crowd waits at `arrivals`, where it costs no libssh session and
     * can still be told in plain text. But the client chooses when the costly packet comes, and
     * many could send theirs at once, so the reads of every key exchange wait at `exchanges`.
     */
    struct gate arrivals;
    struct gate exchanges;

    /*
     * In microseconds. libssh checks a signature before we see it, and the client chooses the
     * kind of key: some take twenty times as long as a usual one.
     */
    struct gate authentications;

    struct map questions; /* ticket number to the link that awaits the answer */
    uint64_t last_ticket;
};

/* Call sshd_host_set_budget() before the first connection. */
struct sshd_host *sshd_host_new(struct event_base *base, const char *key_path, struct fault *fault);
void sshd_host_set_budget(struct sshd_host *host, int handshakes_per_second);
void sshd_host_free(struct sshd_host *host);

#endif

/*
 * One SSH connection. sshd.c gives it turns on the loop, sshd_session.c drives libssh, sshd_auth.c
 * decides who comes in, and sshd_channel.c serves the one channel.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_H
#define ROGUEHOLD_NET_SSH_SSHD_H

#include <libssh/callbacks.h>
#include <libssh/libssh.h>

#include "net/link_private.h"
#include "roguehold/base/gate.h"
#include "sshd_auth.h"
#include "sshd_channel.h"

enum sshd_stage {
    SSHD_QUEUED,
    SSHD_FIRST_EXCHANGE,
    SSHD_AUTHENTICATING,
    SSHD_AUTHENTICATED,
};

struct sshd {
    struct link link;
    enum sshd_stage stage;
    ssh_session session; /* NULL while queued */
    ssh_event poller;    /* NULL until the first key exchange is over */
    struct ssh_callbacks_struct callbacks;
    struct gate_waiter waiter;
    int times_told; /* that it is waiting */
    bool exchanging;
    bool just_polled; /* libssh has looked at the socket since it last sent anything */
    bool socket_full; /* we found it so, and have not given libssh the output */

    /* libssh counts into the first two; the others are what the last review saw. */
    struct ssh_counter_struct socket_counts, packet_counts;
    struct ssh_counter_struct seen_socket_counts, seen_packet_counts;
    uint64_t input_packets; /* since the last review */
    uint64_t rekeys;        /* since the last review */

    struct sshd_auth auth;
    struct sshd_channel channel;
};

extern const struct link_transport SSHD_TRANSPORT;

#endif

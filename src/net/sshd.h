/*
 * One SSH connection: libssh, non-blocking, inside our loop. sshd.c moves the bytes and keeps the
 * budgets, sshd_auth.c decides who comes in, and sshd_channel.c serves the one channel.
 *
 * Nearly any libssh call may read from the socket, run our callbacks, and close the descriptor.
 * So callbacks only record what happened, and sshd_review() follows every call.
 */
#ifndef ROGUEHOLD_NET_SSHD_H
#define ROGUEHOLD_NET_SSHD_H

#include <libssh/callbacks.h>
#include <libssh/libssh.h>

#include "gate.h"
#include "link_private.h"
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

    /* libssh counts into the first two; the others are what sshd_review() last saw. */
    struct ssh_counter_struct socket_counts, packet_counts;
    struct ssh_counter_struct seen_socket_counts, seen_packet_counts;
    uint64_t input_packets; /* since the last review */
    uint64_t rekeys;        /* since the last review */

    struct sshd_auth auth;
    struct sshd_channel channel;
};

extern const struct link_transport SSHD_TRANSPORT;

/* Brings the link up to date with whatever libssh just did. Returns whether it is still alive. */
bool sshd_review(struct sshd *sshd);

/* Whether libssh may be given a packet now. If not, the link waits for the socket to drain. */
bool sshd_prepare_write(struct sshd *sshd);

/* Ends a connection that has not opened, and tells the client why. */
void sshd_dismiss(struct sshd *sshd, enum doors_notice why);

#endif

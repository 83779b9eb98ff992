/*
 * An SSH connection's one channel: its terminal, its shell or command, and its bytes. Whatever has
 * no callback here, libssh refuses: forwarding of every kind, and subsystems.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_CHANNEL_H
#define ROGUEHOLD_NET_SSH_SSHD_CHANNEL_H

#include <libssh/callbacks.h>
#include <libssh/libssh.h>

#include "net/enter_key.h"
#include "net/link_private.h"
#include "net/peer_text.h"

struct sshd;

enum sshd_goodbye {
    SSHD_SEND_STATUS,
    SSHD_SEND_EOF,
    SSHD_SEND_CLOSE,
};

struct sshd_channel {
    ssh_channel handle; /* NULL until the client opens it */
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct callbacks;
    struct peer_text_ranks locale_ranks;
    struct enter enter;
    bool started; /* a shell or a command was granted */
    bool ended_by_peer;
    bool closed_by_peer;
    bool owes_last_word;
    bool write_refused;  /* libssh took nothing, and will not until the socket has had an event */
    size_t unsent_bytes; /* written since the socket last sent anything */
    enum sshd_goodbye goodbye;
};

/* Installs the callbacks. Not before authentication is over, since they would take its messages. */
void sshd_channel_expect(struct sshd *sshd);

/* Whether output is waiting that could be sent now. */
bool sshd_channel_has_work(const struct sshd *sshd);

/* See `send` and `finish` in struct link_transport. */
size_t sshd_channel_send(struct sshd *sshd, enum link_stream stream, const uint8_t *bytes,
                         size_t length);
bool sshd_channel_finish(struct sshd *sshd);

/* To be called after libssh has read, since its callbacks may not send. */
void sshd_channel_have_last_word(struct sshd *sshd);

#endif

#include "sshd_session.h"

#include <fcntl.h>
#include <unistd.h>

#include "net/doors_private.h"
#include "net/tcp.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "sshd_host.h"

enum {
    /* What a rekey costs its link, in small messages: a second's worth at the default limit. */
    REKEY_CHATTER = 128,
};

static int64_t handshake_deadline(const struct sshd *sshd)
{
    return clock_ms() + sshd->link.doors->limits.handshake_seconds * 1000;
}

/* This report of progress is libssh's only sign that a client has begun or finished a rekey. */
static void on_exchange_progress(void *context, float progress)
{
    struct sshd *sshd = context;
    bool exchanging = progress < 1.0F;
    if (exchanging == sshd->exchanging) {
        return;
    }
    sshd->exchanging = exchanging;
    sshd->rekeys += exchanging;
    if (sshd->link.state == LINK_OPEN) {
        sshd->link.deadline_ms = exchanging ? handshake_deadline(sshd) : LINK_NEVER;
    }
}

static void charge_for_input(struct sshd *sshd)
{
    uint64_t bytes = sshd->socket_counts.in_bytes - sshd->seen_socket_counts.in_bytes;
    uint64_t packets = sshd->packet_counts.in_packets - sshd->seen_packet_counts.in_packets;
    uint64_t chatter = packets == 0 ? 1 : packets - size_min(packets, sshd->input_packets);
    if (bytes > 0) {
        link_charge(&sshd->link, bytes, chatter + sshd->rekeys * REKEY_CHATTER);
    }
    /* The costly step of an exchange shows as two packets from us: the reply, and NEWKEYS. */
    uint64_t sent = sshd->packet_counts.out_packets - sshd->seen_packet_counts.out_packets;
    if (sshd->exchanging && sent >= 2) {
        gate_charge(&sshd->link.doors->ssh->exchanges, 1);
    }
    sshd->input_packets = sshd->rekeys = 0;
}

bool sshd_session_review(struct sshd *sshd)
{
    struct link *link = &sshd->link;
    int status = ssh_get_status(sshd->session);
    if ((status & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0 || ssh_get_fd(sshd->session) != link->fd) {
        link_cut(link, LINK_END_HANG_UP);
    }
    link->protocol_has_output = (status & SSH_WRITE_PENDING) != 0;
    link->was_busy |= link->protocol_has_output;
    charge_for_input(sshd);
    if (sshd->socket_counts.out_bytes != sshd->seen_socket_counts.out_bytes) {
        sshd->channel.unsent_bytes = 0;
        sshd->just_polled = false;
    }
    sshd->seen_socket_counts = sshd->socket_counts;
    sshd->seen_packet_counts = sshd->packet_counts;
    return link->state != LINK_ENDED;
}

/*
 * After each packet libssh polls before it sends again, and then reads whatever has come. A client
 * that we write to often would be read past every limit, paused or not. So we poll in its place.
 */
bool sshd_session_prepare_write(struct sshd *sshd)
{
    if (sshd->just_polled) {
        return true;
    }
    sshd->socket_full = !tcp_is_writable(sshd->link.fd);
    if (!sshd->socket_full) {
        ssh_set_fd_towrite(sshd->session);
    }
    return !sshd->socket_full;
}

void sshd_session_dismiss(struct sshd *sshd, enum doors_notice why)
{
    struct doors *doors = sshd->link.doors;
    refusal_log(&doors->refusals, &sshd->link.peer, why);
    link_cut(&sshd->link, LINK_END_PROTOCOL);
    /* libssh sends only if its last poll found the socket writable, and then closes it at once. */
    if (sshd->poller != NULL) {
        ssh_event_dopoll(sshd->poller, 0);
    }
    int kept = fcntl(ssh_get_fd(sshd->session), F_DUPFD_CLOEXEC, 0);
    ssh_session_set_disconnect_message(sshd->session, doors_word(doors, why).text);
    ssh_disconnect(sshd->session);
    if (kept >= 0) {
        refusal_keep(&doors->refusals, kept);
    }
}

static void exchange_first_keys(struct sshd *sshd)
{
    int result = ssh_handle_key_exchange(sshd->session);
    if (result == SSH_OK) {
        sshd->poller = memory_require(ssh_event_new());
        result = ssh_event_add_session(sshd->poller, sshd->session);
        sshd->stage = SSHD_AUTHENTICATING;
        sshd_auth_begin(sshd);
    }
    if (result == SSH_ERROR) {
        link_cut(&sshd->link, LINK_END_PROTOCOL);
    }
}

/* The rekey options stay unset: libssh hides what it queues during a rekey of its own. */
static bool make_session(struct sshd *sshd)
{
    ssh_session session = memory_require(ssh_new());
    /* zlib costs over 100 KB a session, and some clients ask for it by default. */
    bool made = ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") == SSH_OK &&
                ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none") == SSH_OK &&
                ssh_bind_accept_fd(sshd->link.doors->ssh->bind, session, sshd->link.fd) == SSH_OK;
    if (!made && ssh_get_fd(session) != sshd->link.fd) {
        ssh_free(session); /* the descriptor is still ours to close */
        return false;
    }
    sshd->session = session;
    sshd->callbacks = (struct ssh_callbacks_struct){
        .size = sizeof sshd->callbacks,
        .userdata = sshd,
        .connect_status_function = on_exchange_progress,
    };
    ssh_set_callbacks(session, &sshd->callbacks);
    ssh_set_counters(session, &sshd->socket_counts, &sshd->packet_counts);
    ssh_set_blocking(session, 0);
    return made;
}

void sshd_session_begin(struct sshd *sshd)
{
    gate_charge(&sshd->link.doors->ssh->arrivals, 1);
    if (!make_session(sshd)) {
        link_cut(&sshd->link, LINK_END_PROTOCOL);
        return;
    }
    sshd->stage = SSHD_FIRST_EXCHANGE;
    sshd->exchanging = true;
    sshd->link.deadline_ms = handshake_deadline(sshd);
    exchange_first_keys(sshd);
    sshd_session_review(sshd);
}

static void authenticate(struct sshd *sshd)
{
    int64_t began_us = clock_thread_us();
    if (sshd->link.protocol_has_output) {
        ssh_event_dopoll(sshd->poller, 0);
        sshd->auth.may_have_message = true;
    } else {
        sshd_auth_step(sshd);
    }
    gate_charge(&sshd->link.doors->ssh->authentications, clock_thread_us() - began_us);
}

void sshd_session_pump(struct sshd *sshd)
{
    if (sshd->stage == SSHD_FIRST_EXCHANGE) {
        exchange_first_keys(sshd);
    } else if (sshd->stage == SSHD_AUTHENTICATING) {
        authenticate(sshd);
    } else {
        ssh_event_dopoll(sshd->poller, 0);
        sshd->just_polled = true;
        sshd->channel.write_refused = false;
    }
}

void sshd_session_release(struct sshd *sshd)
{
    if (sshd->poller != NULL) {
        ssh_event_remove_session(sshd->poller, sshd->session);
        ssh_event_free(sshd->poller);
    }
    if (sshd->session != NULL) {
        ssh_free(sshd->session); /* and its channel, and the descriptor */
    } else {
        close(sshd->link.fd);
    }
}

#include "sshd.h"

#include <event2/event.h>

#include "net/doors_private.h"
#include "sshd_host.h"
#include "sshd_plain.h"
#include "sshd_session.h"

enum {
    /* paramiko gives up two seconds after a line before the version, and Dropbear at 50 lines. */
    TELL_EVERY_MS = 1000,
    MOST_TIMES_TOLD = 45,
};

static struct sshd *sshd_of(struct link *link)
{
    return CONTAINER_OF(link, struct sshd, link);
}

static void on_turn(struct gate_waiter *waiter)
{
    link_loop_step(&CONTAINER_OF(waiter, struct sshd, waiter)->link, EV_READ);
}

static void start(struct link *link)
{
    struct sshd *sshd = sshd_of(link);
    sshd->waiter.wake = on_turn;
    if (gate_pass(&link->doors->ssh->arrivals, &sshd->waiter)) {
        sshd_session_begin(sshd);
    } else {
        link_limit_deadline(link, 0);
    }
}

static void expire(struct link *link)
{
    struct sshd *sshd = sshd_of(link);
    if (link->state == LINK_OPEN) {
        link_cut(link, LINK_END_STALLED);
    } else if (sshd->stage != SSHD_QUEUED) {
        sshd_session_dismiss(sshd, DOORS_TOO_SLOW);
    } else if (sshd->times_told++ < MOST_TIMES_TOLD) {
        sshd_plain_tell(link->fd, doors_word(link->doors, DOORS_WAITING).text);
        link_limit_deadline(link, TELL_EVERY_MS);
    }
}

/* Whether what the client sends next is within the budget that covers it, if any does. */
static bool has_turn(struct sshd *sshd)
{
    struct sshd_host *host = sshd->link.doors->ssh;
    if (sshd->stage == SSHD_QUEUED) {
        return gate_pass(&host->arrivals, &sshd->waiter);
    }
    if (sshd->exchanging) {
        return gate_pass(&host->exchanges, &sshd->waiter);
    }
    return sshd->stage == SSHD_AUTHENTICATED || gate_pass(&host->authentications, &sshd->waiter);
}

static void serve(struct link *link, short ready)
{
    struct sshd *sshd = sshd_of(link);
    if (sshd->stage == SSHD_QUEUED) {
        if (has_turn(sshd)) {
            sshd_session_begin(sshd);
        }
        return;
    }
    bool writable = (ready & EV_WRITE) != 0;
    sshd->socket_full &= !writable;
    bool has_cause = (ready & EV_READ) != 0 || (writable && link->protocol_has_output) ||
                     sshd_auth_has_work(sshd);
    if (has_cause && has_turn(sshd)) {
        sshd_session_pump(sshd);
        sshd_channel_have_last_word(sshd);
    }
    if (sshd_session_review(sshd) && sshd->channel.started) {
        link_open(link);
    }
}

/*
 * libssh buffers its replies without bound, so we do not read while it has any waiting. Asking
 * for writability only then also saves four system calls a key.
 */
static struct link_needs needs(const struct link *link)
{
    const struct sshd *sshd = CONTAINER_OF(link, const struct sshd, link);
    if (sshd->waiter.gate != NULL) {
        return (struct link_needs){0};
    }
    bool is_free = !link->protocol_has_output;
    return (struct link_needs){
        .read = is_free && sshd->auth.held == NULL,
        .write = link->protocol_has_output || sshd->socket_full,
        .step = (is_free && sshd_auth_has_work(sshd)) || sshd_channel_has_work(sshd),
    };
}

static size_t send_some(struct link *link, enum link_stream stream, const uint8_t *bytes,
                        size_t length)
{
    return sshd_channel_send(sshd_of(link), stream, bytes, length);
}

static bool finish(struct link *link)
{
    return sshd_channel_finish(sshd_of(link));
}

static void release(struct link *link)
{
    struct sshd *sshd = sshd_of(link);
    gate_leave(&sshd->waiter);
    sshd_auth_release(sshd);
    sshd_session_release(sshd);
}

const struct link_transport SSHD_TRANSPORT = {
    .size = sizeof(struct sshd),
    .refuse = sshd_plain_refuse,
    .start = start,
    .serve = serve,
    .needs = needs,
    .write = link_send,
    .send = send_some,
    .expire = expire,
    .finish = finish,
    .release = release,
};

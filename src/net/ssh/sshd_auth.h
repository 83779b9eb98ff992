/*
 * SSH authentication, which lets strangers in and still knows a linked key:
 *
 *   - "none" is refused, or no client would ever offer a key. The user `guest` is the exception.
 *   - A linked key, signed, is accepted.
 *   - The first unknown key, signed, is remembered and gets partial success. Accepting it outright
 *     would hide a linked key behind it. Further unknown keys are refused.
 *   - Keyboard-interactive passes with no prompts.
 *
 * Requests are taken with ssh_message_get(), with no callback installed, because such a message
 * can be held until the owner answers. One that came through a callback is freed on its return.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_AUTH_H
#define ROGUEHOLD_NET_SSH_SSHD_AUTH_H

#include <libssh/libssh.h>

#include "roguehold/net/doors.h"
#include "sshd_key.h"

struct sshd;
struct sshd_host;

struct sshd_auth {
    bool may_have_message; /* libssh queues them, and a quiet socket does not mean none */
    int requests;
    int wrong_passwords;

    ssh_message held; /* the request that the owner was asked about */
    struct doors_ticket ticket;
    bool answered;
    enum doors_verdict verdict;
    int64_t account;
    struct sshd_fingerprint asked_key; /* what the verdict is about; empty for a password */
};

void sshd_auth_begin(struct sshd *sshd);
bool sshd_auth_has_work(const struct sshd *sshd);

/* Deals with at most one request. */
void sshd_auth_step(struct sshd *sshd);

void sshd_auth_answer(struct sshd_host *host, struct doors_ticket ticket,
                      enum doors_verdict verdict, int64_t account);

void sshd_auth_release(struct sshd *sshd);

#endif

/*
 * A libssh session, non-blocking, inside our loop.
 *
 * Nearly any libssh call may read from the socket, run our callbacks, and close the descriptor.
 * So callbacks only record what happened, and sshd_session_review() follows every call.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_SESSION_H
#define ROGUEHOLD_NET_SSH_SSHD_SESSION_H

#include "sshd.h"

/* Hands the descriptor to libssh, which greets the client. */
void sshd_session_begin(struct sshd *sshd);

/* Lets libssh read and write once. */
void sshd_session_pump(struct sshd *sshd);

/* Brings the link up to date with whatever libssh just did. Returns whether it is still alive. */
bool sshd_session_review(struct sshd *sshd);

/* Whether libssh may be given a packet now. If not, the link waits for the socket to drain. */
bool sshd_session_prepare_write(struct sshd *sshd);

/* Ends a connection that has not opened, and tells the client why. */
void sshd_session_dismiss(struct sshd *sshd, enum doors_notice why);

/* Closes the descriptor, whether or not the session began. */
void sshd_session_release(struct sshd *sshd);

#endif

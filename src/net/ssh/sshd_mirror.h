/*
 * Before libssh 0.11, a channel that the client opened with a maximum packet size of 10 makes
 * ssh_channel_write() loop for ever, which would hang the whole server. No accessor gives that
 * size, so this one file looks inside the library's struct.
 */
#ifndef ROGUEHOLD_NET_SSH_SSHD_MIRROR_H
#define ROGUEHOLD_NET_SSH_SSHD_MIRROR_H

#include <libssh/libssh.h>
#include <stdbool.h>

/* Ask once the channel is open, and before the first write. */
bool sshd_mirror_is_safe(ssh_channel channel);

#endif

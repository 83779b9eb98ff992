/* What can be said to an SSH client before there is a session, or instead of one (RFC 4253). */
#ifndef ROGUEHOLD_NET_SSH_SSHD_PLAIN_H
#define ROGUEHOLD_NET_SSH_SSHD_PLAIN_H

/* A line before the version string. OpenSSH shows it with -v. */
void sshd_plain_tell(int fd, const char *text);

/* The version string and a disconnect message, which clients show. */
void sshd_plain_refuse(int fd, const char *text);

#endif

/* The SSH host key, on disk. */
#ifndef ROGUEHOLD_NET_SSH_SSHD_KEY_H
#define ROGUEHOLD_NET_SSH_SSHD_KEY_H

#include <libssh/libssh.h>

#include "roguehold/net/link.h"

struct sshd_fingerprint {
    char text[LINK_FINGERPRINT_BYTES];
};

/* As ssh-keygen -l prints it: "SHA256:...". Empty if there is no key. */
struct sshd_fingerprint sshd_key_fingerprint(ssh_key key);

/* Makes sure that `path` holds an ed25519 key. Makes one only if there is no such file. */
bool sshd_key_prepare(const char *path, struct fault *fault);

#endif

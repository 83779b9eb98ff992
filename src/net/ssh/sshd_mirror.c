#include "sshd_mirror.h"

#include <stdint.h>
#include <string.h>

enum {
    SMALLEST_PACKET_BYTES = 256
};

/* The first fields of struct ssh_channel_struct in libssh 0.10. */
struct mirror {
    ssh_session session;
    uint32_t local_channel;
    uint32_t local_window;
    int local_eof;
    uint32_t local_maxpacket;
    uint32_t remote_channel;
    uint32_t remote_window;
    int remote_eof;
    uint32_t remote_maxpacket;
};

bool sshd_mirror_is_safe(ssh_channel channel)
{
    /* The library that is running, which need not be the one that we were built with. */
    if (ssh_version(SSH_VERSION_INT(0, 11, 0)) != NULL) {
        return true;
    }
    struct mirror mirror;
    memcpy(&mirror, channel, sizeof mirror);
    bool is_faithful = mirror.session == ssh_channel_get_session(channel) &&
                       mirror.remote_window == ssh_channel_window_size(channel);
    return is_faithful && mirror.remote_maxpacket >= SMALLEST_PACKET_BYTES;
}

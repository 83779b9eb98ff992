#include "tcp.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    BACKLOG = 4096,
    KEEPALIVE_PROBES = 3,
    /*
     * Whatever the kernel holds is lag for a slow client, because a newer frame cannot replace it.
     * So it may hold about one frame that it has not sent, and a few that are on their way.
     */
    UNSENT_BYTES = 8 * 1024,
    SEND_BUFFER_BYTES = 64 * 1024,
};

union socket_address {
    struct sockaddr_in6 v6; /* first and largest, so that {0} clears all */
    struct sockaddr_in v4;
    struct sockaddr any;
};

static union socket_address to_socket_address(struct address_endpoint endpoint)
{
    union socket_address out = {0};
    if (address_is_v4(endpoint.address)) {
        out.v4.sin_family = AF_INET;
        out.v4.sin_port = htons((uint16_t)endpoint.port);
        memcpy(&out.v4.sin_addr, &endpoint.address.bytes[12], sizeof out.v4.sin_addr);
    } else {
        out.v6.sin6_family = AF_INET6;
        out.v6.sin6_port = htons((uint16_t)endpoint.port);
        memcpy(&out.v6.sin6_addr, endpoint.address.bytes, sizeof out.v6.sin6_addr);
    }
    return out;
}

static struct address_endpoint to_endpoint(const union socket_address *in)
{
    struct address_endpoint endpoint = {.address.bytes = {[10] = 0xff, [11] = 0xff}};
    if (in->any.sa_family == AF_INET) {
        endpoint.port = ntohs(in->v4.sin_port);
        memcpy(&endpoint.address.bytes[12], &in->v4.sin_addr, sizeof in->v4.sin_addr);
    } else {
        endpoint.port = ntohs(in->v6.sin6_port);
        memcpy(endpoint.address.bytes, &in->v6.sin6_addr, sizeof in->v6.sin6_addr);
    }
    return endpoint;
}

/* No option here is one that a connection cannot do without, so a failure is passed over. */
static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

int tcp_listen(struct address_endpoint *endpoint)
{
    union socket_address where = to_socket_address(*endpoint);
    socklen_t size = sizeof where;
    int fd = socket(where.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0) {
        return -1;
    }
    set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    if (where.any.sa_family == AF_INET6) {
        /* Or else [::] would take the port from 0.0.0.0 on some machines, and not on others. */
        set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 1);
    }
    if (bind(fd, &where.any, size) != 0 || listen(fd, BACKLOG) != 0 ||
        getsockname(fd, &where.any, &size) != 0) {
        int cause = errno;
        close(fd);
        errno = cause;
        return -1;
    }
    *endpoint = to_endpoint(&where);
    return fd;
}

int tcp_accept(int listener, struct address *from)
{
    union socket_address peer = {0};
    socklen_t size = sizeof peer;
    int fd = accept4(listener, &peer.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    *from = to_endpoint(&peer).address;
    return fd;
}

bool tcp_has_room(void)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    return fd >= 0 && close(fd) == 0;
}

struct address tcp_peer_address(int fd)
{
    union socket_address peer = {0};
    socklen_t size = sizeof peer;
    if (getpeername(fd, &peer.any, &size) != 0) {
        peer.any.sa_family = AF_INET;
    }
    return to_endpoint(&peer).address;
}

void tcp_tune(int fd, int dead_peer_seconds)
{
    int quiet_seconds = int_max(1, dead_peer_seconds / 2);
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
    set_option(fd, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES);

    set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, quiet_seconds);
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, int_max(1, quiet_seconds / KEEPALIVE_PROBES));
    set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, KEEPALIVE_PROBES);
    /* Keepalives are sent only on a quiet connection. This covers one with unanswered output. */
    set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, dead_peer_seconds * 1000);
}

static ssize_t unless_would_block(ssize_t count)
{
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : count;
}

static ssize_t receive(int fd, void *bytes, size_t size, int flags)
{
    ssize_t count = recv(fd, bytes, size, flags);
    return count == 0 ? -1 : unless_would_block(count);
}

ssize_t tcp_receive(int fd, void *bytes, size_t size)
{
    return receive(fd, bytes, size, 0);
}

ssize_t tcp_peek(int fd, void *bytes, size_t size)
{
    return receive(fd, bytes, size, MSG_PEEK);
}

ssize_t tcp_send(int fd, const void *bytes, size_t length)
{
    return unless_would_block(send(fd, bytes, length, MSG_NOSIGNAL));
}

int tcp_round_trip_ms(int fd)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    return getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 ? (int)(info.tcpi_rtt / 1000)
                                                                    : 0;
}

bool tcp_is_writable(int fd)
{
    struct pollfd watch = {.fd = fd, .events = POLLOUT};
    return poll(&watch, 1, 0) > 0;
}

bool tcp_has_hung_up(int fd)
{
    struct pollfd watch = {.fd = fd, .events = POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}

int tcp_raise_file_limit(int wanted)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= (rlim_t)wanted) {
        return wanted;
    }
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    return (int)(setrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : before);
}

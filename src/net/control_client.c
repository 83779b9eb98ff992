/* The control socket's address, and the caller's side of it. */
#include "control_client.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PIECE_BYTES = 64 * 1024
};

struct sockaddr_un control_socket_address(const char *directory, int folder, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    int room = sizeof address.sun_path;
    if (snprintf(address.sun_path, sizeof address.sun_path, "%s/%s", directory, name) >= room) {
        snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder, name);
    }
    return address;
}

bool control_socket_peer_is(int fd, uid_t user)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == user || peer.uid == 0);
}

static bool send_all(int fd, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t sent = send(fd, bytes, length, MSG_NOSIGNAL);
        if (sent < 0) {
            return false;
        }
        bytes += sent;
        length -= (size_t)sent;
    }
    return true;
}

static bool exchange(int fd, const struct buffer *request, struct buffer *answer)
{
    char head[32];
    snprintf(head, sizeof head, "%zu\n", request->length);
    if (!send_all(fd, head, strlen(head)) ||
        !send_all(fd, buffer_string(request), request->length)) {
        return false;
    }
    ssize_t count;
    while ((count = read(fd, buffer_reserve(answer, PIECE_BYTES), PIECE_BYTES)) > 0) {
        buffer_extend(answer, (size_t)count);
    }
    buffer_extend(answer, 0);
    char *end;
    size_t length = strtoul(buffer_string(answer), &end, 10);
    if (*end != '\n') {
        return false;
    }
    buffer_consume(answer, (size_t)(end + 1 - buffer_string(answer)));
    return answer->length == length;
}

/* -1, with errno set, if it cannot. */
static int dial(const char *directory, const char *name)
{
    int folder = open(directory, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return -1;
    }
    struct sockaddr_un address = control_socket_address(directory, folder, name);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool is_through = fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
    int cause = errno;
    if (fd >= 0 && !is_through) {
        close(fd);
    }
    close(folder);
    errno = cause;
    return is_through ? fd : -1;
}

enum control_socket_result control_socket_ask(const char *directory, const char *name, uid_t owner,
                                              const struct buffer *request, struct buffer *answer,
                                              struct fault *fault)
{
    if (request->length > CONTROL_SOCKET_REQUEST_BYTES) {
        fault_set(fault, "the input is larger than %d MB",
                  CONTROL_SOCKET_REQUEST_BYTES / 1024 / 1024);
        return CONTROL_SOCKET_FAILED;
    }
    int fd = dial(directory, name);
    if (fd < 0) {
        int cause = errno;
        fault_set(fault, "%s/%s: cannot connect: %s%s", directory, name, strerror(cause),
                  cause == EACCES ? "; run this as the server's user, or as root" : "");
        return cause == ENOENT || cause == ECONNREFUSED ? CONTROL_SOCKET_ABSENT
                                                        : CONTROL_SOCKET_FAILED;
    }
    bool is_answered = false;
    if (!control_socket_peer_is(fd, owner)) {
        fault_set(fault, "%s/%s: another user than the database's listens there", directory, name);
    } else {
        is_answered = exchange(fd, request, answer) ||
                      fault_set(fault, "the server hung up without an answer; its log says "
                                       "whether the command was carried out");
    }
    close(fd);
    return is_answered ? CONTROL_SOCKET_ANSWERED : CONTROL_SOCKET_FAILED;
}

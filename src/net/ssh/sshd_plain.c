#include "sshd_plain.h"

#include <arpa/inet.h>
#include <string.h>

#include "net/tcp.h"
#include "roguehold/base/buffer.h"
#include "sshd_host.h"

enum {
    MESSAGE_DISCONNECT = 1,
    REASON_TOO_MANY_CONNECTIONS = 12,
    BLOCK_BYTES = 8,
    LEAST_PADDING = 4,
};

/* These few bytes always fit in a new socket. If it has failed, there is nobody left to tell. */
static void send_and_release(int fd, struct buffer *out)
{
    tcp_send(fd, out->bytes, out->length);
    buffer_release(out);
}

void sshd_plain_tell(int fd, const char *text)
{
    struct buffer out = {0};
    buffer_add_format(&out, "%s\r\n", text);
    send_and_release(fd, &out);
}

static void add_number(struct buffer *out, size_t number)
{
    uint32_t big_endian = htonl((uint32_t)number);
    buffer_add(out, &big_endian, sizeof big_endian);
}

static void add_string(struct buffer *out, const char *string)
{
    add_number(out, strlen(string));
    buffer_add_string(out, string);
}

static void add_packet(struct buffer *out, const struct buffer *payload)
{
    static const uint8_t zeros[LEAST_PADDING + BLOCK_BYTES] = {0};
    size_t unpadded = sizeof(uint32_t) + 1 + payload->length;
    size_t padding = sizeof zeros - (unpadded + LEAST_PADDING) % BLOCK_BYTES;
    add_number(out, 1 + payload->length + padding);
    buffer_add_byte(out, (uint8_t)padding);
    buffer_add(out, payload->bytes, payload->length);
    buffer_add(out, zeros, padding);
}

void sshd_plain_refuse(int fd, const char *text)
{
    struct buffer payload = {0};
    buffer_add_byte(&payload, MESSAGE_DISCONNECT);
    add_number(&payload, REASON_TOO_MANY_CONNECTIONS);
    add_string(&payload, text);
    add_string(&payload, ""); /* the language */

    struct buffer out = {0};
    buffer_add_string(&out, "SSH-2.0-" SSHD_HOST_SOFTWARE "\r\n");
    add_packet(&out, &payload);
    buffer_release(&payload);
    send_and_release(fd, &out);
}

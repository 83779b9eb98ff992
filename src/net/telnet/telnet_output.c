/* All that goes to a telnet client passes through here, since any of it may be compressed. */
#include <string.h>

#include "telnet_private.h"

enum {
    MSSP_VARIABLE = 1,
    MSSP_VALUE = 2,
};

void telnet_emit(struct telnet *telnet, const uint8_t *bytes, size_t length)
{
    if (telnet->mccp != NULL) {
        mccp_add(telnet->mccp, &telnet->wire, bytes, length);
    } else {
        buffer_add(&telnet->wire, bytes, length);
    }
}

static void emit_and_release(struct telnet *telnet, struct buffer *bytes)
{
    telnet_emit(telnet, bytes->bytes, bytes->length);
    buffer_release(bytes);
}

/* Appends the bytes with each 255 doubled. */
static void escape(struct buffer *out, const uint8_t *bytes, size_t length)
{
    while (length > 0) {
        const uint8_t *found = memchr(bytes, TELNET_IAC, length);
        size_t run = found != NULL ? (size_t)(found - bytes) + 1 : length;
        buffer_add(out, bytes, run);
        if (found != NULL) {
            buffer_add_byte(out, TELNET_IAC);
        }
        bytes += run;
        length -= run;
    }
}

void telnet_write(struct telnet *telnet, const uint8_t *bytes, size_t length)
{
    if (length > 0) {
        struct buffer escaped = {0};
        escape(&escaped, bytes, length);
        emit_and_release(telnet, &escaped);
    }
}

void telnet_subnegotiate(struct telnet *telnet, uint8_t option, const char *payload)
{
    struct buffer whole = {0};
    buffer_add(&whole, (const uint8_t[]){TELNET_IAC, TELNET_SB, option}, 3);
    escape(&whole, (const uint8_t *)payload, strlen(payload));
    buffer_add(&whole, (const uint8_t[]){TELNET_IAC, TELNET_SE}, 2);
    emit_and_release(telnet, &whole);
}

void telnet_send_message(struct telnet *telnet, const char *package, const char *json)
{
    if (telnet_is_on(telnet, TELNET_OUR_GMCP)) {
        struct buffer payload = {0};
        buffer_add_format(&payload, "%s%s%s", package, json[0] != '\0' ? " " : "", json);
        telnet_subnegotiate(telnet, TELNET_GMCP, buffer_string(&payload));
        buffer_release(&payload);
    }
}

void telnet_send_status(struct telnet *telnet, const char *lines)
{
    struct buffer payload = {0};
    for (const char *at = lines; *at != '\0'; at++) {
        if (at == lines || at[-1] == '\n') {
            buffer_add_byte(&payload, MSSP_VARIABLE);
        }
        if (*at == '\t' || (uint8_t)*at >= ' ') {
            buffer_add_byte(&payload, *at == '\t' ? MSSP_VALUE : (uint8_t)*at);
        }
    }
    telnet_subnegotiate(telnet, TELNET_MSSP, buffer_string(&payload));
    buffer_release(&payload);
}

/* Until it sees this subnegotiation a client reads plain bytes, so we are free never to send it. */
void telnet_start_compressing(struct telnet *telnet)
{
    struct mccp *mccp = telnet->may_compress ? mccp_new() : NULL;
    if (mccp != NULL) {
        telnet_subnegotiate(telnet, TELNET_MCCP2, "");
        telnet->mccp = mccp;
    }
}

void telnet_stop_compressing(struct telnet *telnet)
{
    if (telnet->mccp != NULL) {
        mccp_end(telnet->mccp, &telnet->wire);
        mccp_free(telnet->mccp);
        telnet->mccp = NULL;
    }
}

void telnet_say_goodbye(struct telnet *telnet)
{
    telnet_send_message(telnet, "Core.Goodbye", "");
    telnet_stop_compressing(telnet);
    telnet->options[TELNET_OUR_GMCP] = telnet->options[TELNET_OUR_MCCP2] =
        (struct telnet_option){0};
}

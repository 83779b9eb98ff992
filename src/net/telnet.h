/*
 * The server's side of a telnet conversation, with no socket: bytes go in, and out come keys,
 * replies and what the client says of its terminal. Starts zeroed.
 */
#ifndef ROGUEHOLD_NET_TELNET_H
#define ROGUEHOLD_NET_TELNET_H

#include "enter.h"
#include "roguehold/base/buffer.h"
#include "roguehold/net/link.h"
#include "telnet_parser.h"

/* An option on one side of the connection: ours (we WILL) or theirs (they WILL). */
enum telnet_switch {
    TELNET_OUR_SGA,
    TELNET_THEIR_TTYPE,
    TELNET_THEIR_NAWS,
    TELNET_OUR_CHARSET,
    TELNET_THEIR_SGA,
    TELNET_OUR_ECHO,
    TELNET_OUR_BINARY,
    TELNET_THEIR_BINARY,
    TELNET_SWITCH_COUNT
};

/* RFC 1143's states. We never ask to turn an option off, so there is no WANTNO, and no queue. */
enum telnet_setting {
    TELNET_NO,
    TELNET_WANT_YES,
    TELNET_YES
};

struct telnet {
    struct telnet_parser parser;
    struct enter enter;
    enum telnet_setting settings[TELNET_SWITCH_COUNT];
    bool awaited[TELNET_SWITCH_COUNT]; /* a subnegotiation is due from the client */
    bool full_screen;
    int types_heard;
    char second_type[LINK_NAME_BYTES];

    struct link_terminal terminal; /* its size is as reported, not yet clamped */
    struct buffer replies;         /* the caller sends and releases these after each call */
    uint64_t command_count;        /* ever heard */
};

/* Asks the opening questions. */
void telnet_greet(struct telnet *telnet);

/* Whether all that we asked has been answered. */
bool telnet_is_settled(const struct telnet *telnet);

/* Asks for each key as it is typed, unechoed and with all eight bits. */
void telnet_choose_full_screen(struct telnet *telnet);

/* Moves the keys among the bytes to the front, and returns how many there are. */
size_t telnet_read(struct telnet *telnet, uint8_t *bytes, size_t length);

/* Appends the bytes with each 255 doubled. */
void telnet_escape(struct buffer *out, const uint8_t *bytes, size_t length);

#endif

/*
 * The server's side of a telnet conversation, with no socket: bytes go in, and out come keys,
 * bytes for the wire and what the client says of its terminal. Starts zeroed.
 */
#ifndef ROGUEHOLD_NET_TELNET_TELNET_H
#define ROGUEHOLD_NET_TELNET_TELNET_H

#include "gmcp.h"
#include "mccp.h"
#include "net/enter_key.h"
#include "roguehold/base/buffer.h"
#include "roguehold/net/link.h"
#include "telnet_parser.h"

/* An option on one side of the connection: ours (we WILL) or theirs (they WILL). */
enum telnet_switch {
    TELNET_OUR_SGA,
    TELNET_THEIR_TTYPE,
    TELNET_THEIR_NAWS,
    TELNET_OUR_CHARSET,
    TELNET_OUR_EOR,
    TELNET_OUR_GMCP,
    TELNET_OUR_MSSP,
    TELNET_OUR_MCCP2,
    TELNET_THEIR_SGA,
    TELNET_OUR_ECHO,
    TELNET_OUR_BINARY,
    TELNET_THEIR_BINARY,
    TELNET_SWITCH_COUNT
};

/* RFC 1143's states. */
enum telnet_setting {
    TELNET_NO,
    TELNET_WANT_YES,
    TELNET_YES,
    TELNET_WANT_NO
};

struct telnet_option {
    enum telnet_setting setting;
    bool wanted;
    int unanswered;       /* our requests; all answers but the last one's are out of date */
    bool agreed, refused; /* the client's last word on turning it on; neither until it has one */
    bool awaited;         /* a subnegotiation is due from the client */
};

struct telnet {
    struct telnet_parser parser;
    struct enter enter;
    struct telnet_option options[TELNET_SWITCH_COUNT];
    int types_heard;
    char first_type[LINK_NAME_BYTES], second_type[LINK_NAME_BYTES];
    struct gmcp gmcp;

    bool has_mode, mode_is_final;
    bool has_typed, has_entered; /* any key, and a whole line */

    bool may_compress;  /* the caller's leave, which counts when the client asks */
    struct mccp *mccp;  /* NULL while output is plain */
    bool status_is_due; /* the caller clears it, and calls telnet_send_status() */

    struct link_terminal terminal; /* its size is as reported, not yet clamped */
    struct buffer wire;            /* the caller sends and releases this after each call */
    uint64_t command_count;        /* ever heard */
};

/* telnet.c */

/* Asks the opening questions. */
void telnet_greet(struct telnet *telnet);

/* Moves the keys among the bytes to the front, and returns how many there are. */
size_t telnet_read(struct telnet *telnet, uint8_t *bytes, size_t length);

void telnet_release(struct telnet *telnet);

/* telnet_mode.c */

/* Whether all that the choice of a mode waits for has been answered. */
bool telnet_is_settled(const struct telnet *telnet);

/* Chooses the mode on the answers so far. Once play has begun in one, it changes nothing. */
void telnet_judge(struct telnet *telnet);

/* As link_set_line_mode(), link_hide_input() and link_mark_prompt(). */
bool telnet_set_line_mode(struct telnet *telnet, bool line_mode);
void telnet_hide_input(struct telnet *telnet, bool hidden);
void telnet_mark_prompt(struct telnet *telnet);

/* telnet_output.c */

void telnet_write(struct telnet *telnet, const uint8_t *bytes, size_t length);

/* GMCP, if the client has agreed to it. `json` may be empty. */
void telnet_send_message(struct telnet *telnet, const char *package, const char *json);

/* MSSP, from lines of "NAME\tvalue\n". */
void telnet_send_status(struct telnet *telnet, const char *lines);

/* The last words, and the end of compression. It may be repeated, and then says nothing. */
void telnet_say_goodbye(struct telnet *telnet);

#endif

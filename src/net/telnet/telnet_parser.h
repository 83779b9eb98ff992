/*
 * Splits a telnet stream (RFC 854) into data and commands, a byte at a time. Starts zeroed.
 *
 * It is ours because libtelnet crashes on compression that nobody asked for, and hands an
 * oversized subnegotiation over as keystrokes. Here such a one is dropped whole, and nothing is
 * ever inflated.
 */
#ifndef ROGUEHOLD_NET_TELNET_TELNET_PARSER_H
#define ROGUEHOLD_NET_TELNET_TELNET_PARSER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TELNET_EOR = 239,
    TELNET_SE = 240,
    TELNET_GA = 249,
    TELNET_SB = 250,
    TELNET_WILL = 251,
    TELNET_WONT = 252,
    TELNET_DO = 253,
    TELNET_DONT = 254,
    TELNET_IAC = 255,
};

enum {
    TELNET_BINARY = 0,
    TELNET_ECHO = 1,
    TELNET_SGA = 3,
    TELNET_TTYPE = 24,
    TELNET_END_OF_RECORD = 25,
    TELNET_NAWS = 31,
    TELNET_CHARSET = 42,
    TELNET_MSSP = 70,
    TELNET_MCCP2 = 86,
    TELNET_GMCP = 201,
};

enum {
    TELNET_NAWS_BYTES = 4,
    TELNET_PAYLOAD_BYTES = 128,
    TELNET_GMCP_BYTES = 512, /* a client's list of packages is longer than all else */
};

enum telnet_token {
    TELNET_NOTHING_YET,
    TELNET_DATA,           /* the byte just given */
    TELNET_NEGOTIATION,    /* see `verb` and `option` */
    TELNET_SUBNEGOTIATION, /* see `option`, `payload` and `length` */
    TELNET_IGNORED,        /* any other command, or a subnegotiation that was too long */
};

enum telnet_parser_state {
    TELNET_IN_DATA,
    TELNET_AFTER_IAC,
    TELNET_AFTER_VERB,
    TELNET_AFTER_SB,
    TELNET_IN_PAYLOAD,
    TELNET_AFTER_PAYLOAD_IAC,
};

struct telnet_parser {
    enum telnet_parser_state state;
    uint8_t verb;
    uint8_t option;
    bool overflowed;
    size_t length;
    uint8_t payload[TELNET_GMCP_BYTES + 1]; /* followed by a NUL once complete */
};

enum telnet_token telnet_parser_take(struct telnet_parser *parser, uint8_t byte);

#endif

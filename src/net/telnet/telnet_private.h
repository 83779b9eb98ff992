/* What the parts of a telnet conversation share. */
#ifndef ROGUEHOLD_NET_TELNET_TELNET_PRIVATE_H
#define ROGUEHOLD_NET_TELNET_TELNET_PRIVATE_H

#include "telnet.h"

static inline bool telnet_is_on(const struct telnet *telnet, enum telnet_switch which)
{
    return telnet->options[which].setting == TELNET_YES;
}

/* telnet_options.c */

/* Asks for a switch to be turned on or off, unless that was the last thing asked. */
void telnet_want(struct telnet *telnet, enum telnet_switch which, bool on);
void telnet_negotiate(struct telnet *telnet, uint8_t verb, uint8_t option);

/* telnet_terminal.c. The first three are called when their switches are turned on. */

void telnet_ask_type(struct telnet *telnet);
void telnet_await_size(struct telnet *telnet);
void telnet_ask_charset(struct telnet *telnet);
void telnet_hear_terminal(struct telnet *telnet, const struct telnet_parser *parser);

/* telnet_mode.c */

/* Brings `terminal` into line with the switches, and makes the mode final once it is played in. */
void telnet_review(struct telnet *telnet);

/* telnet_output.c */

/* Sends bytes that are telnet already. */
void telnet_emit(struct telnet *telnet, const uint8_t *bytes, size_t length);
void telnet_subnegotiate(struct telnet *telnet, uint8_t option, const char *payload);
void telnet_start_compressing(struct telnet *telnet);
void telnet_stop_compressing(struct telnet *telnet);

#endif

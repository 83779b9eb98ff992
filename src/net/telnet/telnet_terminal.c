/* What a telnet client says of its terminal: the type with MTTS, the size, and the charset. */
#include <stdlib.h>
#include <string.h>

#include "net/peer_text.h"
#include "telnet_private.h"

#define TTYPE_SEND "\1"
#define ASK_FOR_UTF8 "\1;UTF-8" /* RFC 2066: the list begins with its own separator */
#define ACCEPT_UTF8 "\2UTF-8"
#define REJECT "\3"

enum {
    TTYPE_IS = 0,
    CHARSET_REQUEST = 1,
    CHARSET_ACCEPTED = 2,
    HIGHEST_MTTS = 0xffff,
};

void telnet_ask_type(struct telnet *telnet)
{
    telnet->options[TELNET_THEIR_TTYPE].awaited = true;
    telnet_subnegotiate(telnet, TELNET_TTYPE, TTYPE_SEND);
}

void telnet_await_size(struct telnet *telnet)
{
    telnet->options[TELNET_THEIR_NAWS].awaited = telnet->terminal.columns == 0;
}

void telnet_ask_charset(struct telnet *telnet)
{
    telnet->options[TELNET_OUR_CHARSET].awaited = true;
    telnet_subnegotiate(telnet, TELNET_CHARSET, ASK_FOR_UTF8);
}

/*
 * Asked three times, a MUD client gives its name, its terminal type and "MTTS n". Other clients
 * repeat themselves, or go down a list of ever poorer terminals, so their first answer stands.
 * Windows' telnet, which begins with "ansi", even switches to each one, and is not asked again.
 */
static void hear_type(struct telnet *telnet, const char *reported)
{
    struct link_terminal *terminal = &telnet->terminal;
    char type[LINK_NAME_BYTES];
    peer_text_type(type, reported);
    telnet->options[TELNET_THEIR_TTYPE].awaited = false;
    int heard = ++telnet->types_heard;
    if (strncmp(type, "mtts ", 5) == 0) {
        terminal->mtts = (int)(strtoul(type + 5, NULL, 10) & HIGHEST_MTTS);
        if (telnet->second_type[0] != '\0') {
            memcpy(terminal->type, telnet->second_type, sizeof type);
        }
    } else if (heard == 1) {
        memcpy(terminal->type, type, sizeof type);
        memcpy(telnet->first_type, type, sizeof type);
        if (strcmp(type, "ansi") != 0) {
            telnet_ask_type(telnet);
        }
    } else if (heard == 2 && strcmp(type, terminal->type) != 0) {
        memcpy(telnet->second_type, type, sizeof type);
        telnet_ask_type(telnet);
    }
}

/* Some clients wait for our own request, and some send theirs; either may come first. */
static void hear_charset(struct telnet *telnet, uint8_t code, const char *names)
{
    struct telnet_option *charset = &telnet->options[TELNET_OUR_CHARSET];
    bool utf8 = strcasestr(names, "UTF-8") != NULL;
    if (code == CHARSET_REQUEST) {
        /* RFC 2066: when the two requests cross, the server's stands. */
        bool accept = utf8 && !charset->awaited;
        telnet_subnegotiate(telnet, TELNET_CHARSET, accept ? ACCEPT_UTF8 : REJECT);
        telnet->terminal.charset_utf8 |= accept;
    } else if (charset->awaited) {
        charset->awaited = false;
        telnet->terminal.charset_utf8 = code == CHARSET_ACCEPTED && utf8;
    }
}

void telnet_hear_terminal(struct telnet *telnet, const struct telnet_parser *parser)
{
    const uint8_t *payload = parser->payload;
    if (parser->option == TELNET_NAWS && parser->length == TELNET_NAWS_BYTES) {
        telnet->options[TELNET_THEIR_NAWS].awaited = false;
        telnet->terminal.columns = payload[0] << 8 | payload[1];
        telnet->terminal.rows = payload[2] << 8 | payload[3];
    } else if (parser->option == TELNET_TTYPE && parser->length > 0 && payload[0] == TTYPE_IS &&
               telnet->options[TELNET_THEIR_TTYPE].awaited) {
        hear_type(telnet, (const char *)payload + 1);
    } else if (parser->option == TELNET_CHARSET && parser->length > 0 &&
               telnet_is_on(telnet, TELNET_OUR_CHARSET)) {
        hear_charset(telnet, payload[0], (const char *)payload + 1);
    }
}

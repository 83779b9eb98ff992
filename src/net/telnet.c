#include "telnet.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "peer_text.h"

enum {
    TTYPE_IS = 0,
    TTYPE_SEND = 1,
    CHARSET_REQUEST = 1,
    CHARSET_ACCEPTED = 2,
    CHARSET_REJECTED = 3,
    HIGHEST_MTTS = 0xffff,
};

/* When we ask for a switch. The client may ask first, except before its time has come. */
enum moment {
    AT_GREETING,
    AT_FULL_SCREEN,
    IF_OFFERED
};

static void ask_type(struct telnet *telnet);
static void await_size(struct telnet *telnet);
static void ask_charset(struct telnet *telnet);

static const struct option_row {
    uint8_t option;
    uint8_t yes, no; /* what we say to turn it on, and to refuse it */
    enum moment moment;
    void (*turned_on)(struct telnet *telnet);
} SWITCHES[TELNET_SWITCH_COUNT] = {
    [TELNET_OUR_SGA] = {TELNET_SGA, TELNET_WILL, TELNET_WONT, AT_GREETING, NULL},
    [TELNET_THEIR_TTYPE] = {TELNET_TTYPE, TELNET_DO, TELNET_DONT, AT_GREETING, ask_type},
    [TELNET_THEIR_NAWS] = {TELNET_NAWS, TELNET_DO, TELNET_DONT, AT_GREETING, await_size},
    [TELNET_OUR_CHARSET] = {TELNET_CHARSET, TELNET_WILL, TELNET_WONT, AT_GREETING, ask_charset},
    [TELNET_THEIR_SGA] = {TELNET_SGA, TELNET_DO, TELNET_DONT, IF_OFFERED, NULL},
    [TELNET_OUR_ECHO] = {TELNET_ECHO, TELNET_WILL, TELNET_WONT, AT_FULL_SCREEN, NULL},
    /* Without BINARY, inetutils telnet clears the eighth bit of what is typed. */
    [TELNET_OUR_BINARY] = {TELNET_BINARY, TELNET_WILL, TELNET_WONT, AT_FULL_SCREEN, NULL},
    [TELNET_THEIR_BINARY] = {TELNET_BINARY, TELNET_DO, TELNET_DONT, AT_FULL_SCREEN, NULL},
};

static void say(struct telnet *telnet, uint8_t verb, uint8_t option)
{
    buffer_add(&telnet->replies, (const uint8_t[]){TELNET_IAC, verb, option}, 3);
}

static void say_more(struct telnet *telnet, uint8_t option, uint8_t code, const char *text)
{
    say(telnet, TELNET_SB, option);
    buffer_add_byte(&telnet->replies, code);
    buffer_add_string(&telnet->replies, text);
    buffer_add(&telnet->replies, (const uint8_t[]){TELNET_IAC, TELNET_SE}, 2);
}

static void ask_type(struct telnet *telnet)
{
    telnet->awaited[TELNET_THEIR_TTYPE] = true;
    say_more(telnet, TELNET_TTYPE, TTYPE_SEND, "");
}

static void await_size(struct telnet *telnet)
{
    telnet->awaited[TELNET_THEIR_NAWS] = telnet->terminal.columns == 0;
}

/* RFC 2066: the list begins with its own separator. */
static void ask_charset(struct telnet *telnet)
{
    telnet->awaited[TELNET_OUR_CHARSET] = true;
    say_more(telnet, TELNET_CHARSET, CHARSET_REQUEST, ";UTF-8");
}

static void ask_all(struct telnet *telnet, enum moment moment)
{
    for (int i = 0; i < TELNET_SWITCH_COUNT; i++) {
        if (SWITCHES[i].moment == moment && telnet->settings[i] == TELNET_NO) {
            telnet->settings[i] = TELNET_WANT_YES;
            say(telnet, SWITCHES[i].yes, SWITCHES[i].option);
        }
    }
}

/* RFC 1143: only a change of state is answered, so no exchange can go on for ever. */
static void set_switch(struct telnet *telnet, int index, bool on)
{
    const struct option_row *row = &SWITCHES[index];
    enum telnet_setting before = telnet->settings[index];
    telnet->settings[index] = on ? TELNET_YES : TELNET_NO;
    if (before == (on ? TELNET_NO : TELNET_YES)) {
        say(telnet, on ? row->yes : row->no, row->option);
    }
    if (!on) {
        telnet->awaited[index] = false;
    } else if (before != TELNET_YES && row->turned_on != NULL) {
        row->turned_on(telnet);
    }
}

static void negotiate(struct telnet *telnet, uint8_t verb, uint8_t option)
{
    bool on = verb == TELNET_WILL || verb == TELNET_DO;
    uint8_t refusal = verb == TELNET_DO || verb == TELNET_DONT ? TELNET_WONT : TELNET_DONT;
    for (int i = 0; i < TELNET_SWITCH_COUNT; i++) {
        const struct option_row *row = &SWITCHES[i];
        bool too_early = row->moment == AT_FULL_SCREEN && !telnet->full_screen;
        if (row->option == option && row->no == refusal && !too_early) {
            set_switch(telnet, i, on);
            return;
        }
    }
    if (on) {
        say(telnet, refusal, option);
    }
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
    telnet->awaited[TELNET_THEIR_TTYPE] = false;
    int heard = ++telnet->types_heard;
    if (strncmp(type, "mtts ", 5) == 0) {
        terminal->mtts = (int)(strtoul(type + 5, NULL, 10) & HIGHEST_MTTS);
        if (telnet->second_type[0] != '\0') {
            memcpy(terminal->type, telnet->second_type, sizeof type);
        }
    } else if (heard == 1) {
        memcpy(terminal->type, type, sizeof type);
        if (strcmp(type, "ansi") != 0) {
            ask_type(telnet);
        }
    } else if (heard == 2 && strcmp(type, terminal->type) != 0) {
        memcpy(telnet->second_type, type, sizeof type);
        ask_type(telnet);
    }
}

/* Some clients wait for our own request, and some send theirs; either may come first. */
static void hear_charset(struct telnet *telnet, uint8_t code, const char *names)
{
    bool utf8 = strcasestr(names, "UTF-8") != NULL;
    if (code == CHARSET_REQUEST) {
        /* RFC 2066: when the two requests cross, the server's stands. */
        bool accept = utf8 && !telnet->awaited[TELNET_OUR_CHARSET];
        say_more(telnet, TELNET_CHARSET, accept ? CHARSET_ACCEPTED : CHARSET_REJECTED,
                 accept ? "UTF-8" : "");
        telnet->terminal.charset_utf8 |= accept;
    } else if (telnet->awaited[TELNET_OUR_CHARSET]) {
        telnet->awaited[TELNET_OUR_CHARSET] = false;
        telnet->terminal.charset_utf8 = code == CHARSET_ACCEPTED && utf8;
    }
}

static void subnegotiate(struct telnet *telnet, uint8_t option, const uint8_t *payload,
                         size_t length)
{
    if (option == TELNET_NAWS && length == TELNET_NAWS_BYTES) {
        telnet->awaited[TELNET_THEIR_NAWS] = false;
        telnet->terminal.columns = payload[0] << 8 | payload[1];
        telnet->terminal.rows = payload[2] << 8 | payload[3];
    } else if (option == TELNET_TTYPE && length > 0 && payload[0] == TTYPE_IS &&
               telnet->awaited[TELNET_THEIR_TTYPE]) {
        hear_type(telnet, (const char *)payload + 1);
    } else if (option == TELNET_CHARSET && length > 0 &&
               telnet->settings[TELNET_OUR_CHARSET] == TELNET_YES) {
        hear_charset(telnet, payload[0], (const char *)payload + 1);
    }
}

/* An ECHO that is not yet answered counts: a client that took SGA nearly always takes it too. */
static void judge_keys(struct telnet *telnet)
{
    telnet->terminal.key_at_a_time = telnet->settings[TELNET_OUR_SGA] == TELNET_YES &&
                                     telnet->settings[TELNET_OUR_ECHO] != TELNET_NO;
}

void telnet_greet(struct telnet *telnet)
{
    ask_all(telnet, AT_GREETING);
}

bool telnet_is_settled(const struct telnet *telnet)
{
    for (int i = 0; i < TELNET_SWITCH_COUNT; i++) {
        if (telnet->settings[i] == TELNET_WANT_YES || telnet->awaited[i]) {
            return false;
        }
    }
    return true;
}

void telnet_choose_full_screen(struct telnet *telnet)
{
    telnet->full_screen = true;
    ask_all(telnet, AT_FULL_SCREEN);
    judge_keys(telnet);
}

size_t telnet_read(struct telnet *telnet, uint8_t *bytes, size_t length)
{
    struct telnet_parser *parser = &telnet->parser;
    size_t keys = 0;
    for (size_t i = 0; i < length; i++) {
        enum telnet_token token = telnet_parser_take(parser, bytes[i]);
        if (token == TELNET_DATA) {
            bytes[keys++] = bytes[i];
        } else if (token == TELNET_NEGOTIATION) {
            negotiate(telnet, parser->verb, parser->option);
        } else if (token == TELNET_SUBNEGOTIATION) {
            subnegotiate(telnet, parser->option, parser->payload, parser->length);
        }
        telnet->command_count += token != TELNET_DATA && token != TELNET_NOTHING_YET;
    }
    judge_keys(telnet);
    return enter_fold(&telnet->enter, bytes, keys);
}

void telnet_escape(struct buffer *out, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        buffer_add_byte(out, bytes[i]);
        if (bytes[i] == TELNET_IAC) {
            buffer_add_byte(out, TELNET_IAC);
        }
    }
}

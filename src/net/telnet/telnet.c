#include "telnet_private.h"

void telnet_greet(struct telnet *telnet)
{
    for (enum telnet_switch which = TELNET_OUR_SGA; which <= TELNET_OUR_MCCP2; which++) {
        telnet_want(telnet, which, true);
    }
    /* Granted if the client offers it, and never asked for. */
    telnet->options[TELNET_THEIR_SGA].wanted = true;
}

static void hear_subnegotiation(struct telnet *telnet, const struct telnet_parser *parser)
{
    if (parser->option != TELNET_GMCP) {
        telnet_hear_terminal(telnet, parser);
    } else if (telnet_is_on(telnet, TELNET_OUR_GMCP)) {
        const char *answer = gmcp_hear(&telnet->gmcp, (const char *)parser->payload);
        if (answer != NULL) {
            telnet_send_message(telnet, answer, "");
        }
    }
}

/* The first key and the first Enter are reviewed where they stand, wherever a read may end. */
static void hear_key(struct telnet *telnet, uint8_t key)
{
    bool is_enter = key == '\r' || key == '\n';
    if (!telnet->has_typed || (is_enter && !telnet->has_entered)) {
        telnet->has_typed = true;
        telnet->has_entered |= is_enter;
        telnet_review(telnet);
    }
}

size_t telnet_read(struct telnet *telnet, uint8_t *bytes, size_t length)
{
    struct telnet_parser *parser = &telnet->parser;
    size_t keys = 0;
    for (size_t i = 0; i < length; i++) {
        enum telnet_token token = telnet_parser_take(parser, bytes[i]);
        if (token == TELNET_DATA) {
            hear_key(telnet, bytes[i]);
            bytes[keys++] = bytes[i];
        } else if (token == TELNET_NEGOTIATION) {
            telnet_negotiate(telnet, parser->verb, parser->option);
        } else if (token == TELNET_SUBNEGOTIATION) {
            hear_subnegotiation(telnet, parser);
        }
        telnet->command_count += token != TELNET_DATA && token != TELNET_NOTHING_YET;
    }
    telnet_review(telnet);
    return enter_fold(&telnet->enter, bytes, keys);
}

void telnet_release(struct telnet *telnet)
{
    mccp_free(telnet->mccp);
    telnet->mccp = NULL;
    buffer_release(&telnet->wire);
}

#include "telnet_parser.h"

static enum telnet_token move_to(struct telnet_parser *parser, enum telnet_parser_state state,
                                 enum telnet_token token)
{
    parser->state = state;
    return token;
}

static enum telnet_token in_data(struct telnet_parser *parser, uint8_t byte)
{
    return byte == TELNET_IAC ? move_to(parser, TELNET_AFTER_IAC, TELNET_NOTHING_YET) : TELNET_DATA;
}

static enum telnet_token after_iac(struct telnet_parser *parser, uint8_t byte)
{
    if (byte == TELNET_IAC) {
        return move_to(parser, TELNET_IN_DATA, TELNET_DATA);
    }
    if (byte >= TELNET_WILL) {
        parser->verb = byte;
        return move_to(parser, TELNET_AFTER_VERB, TELNET_NOTHING_YET);
    }
    if (byte == TELNET_SB) {
        return move_to(parser, TELNET_AFTER_SB, TELNET_NOTHING_YET);
    }
    return move_to(parser, TELNET_IN_DATA, TELNET_IGNORED);
}

static enum telnet_token after_verb(struct telnet_parser *parser, uint8_t byte)
{
    parser->option = byte;
    return move_to(parser, TELNET_IN_DATA, TELNET_NEGOTIATION);
}

static enum telnet_token after_sb(struct telnet_parser *parser, uint8_t byte)
{
    parser->option = byte;
    parser->length = 0;
    parser->overflowed = false;
    return move_to(parser, TELNET_IN_PAYLOAD, TELNET_NOTHING_YET);
}

static enum telnet_token keep(struct telnet_parser *parser, uint8_t byte)
{
    size_t most = parser->option == TELNET_GMCP ? TELNET_GMCP_BYTES : TELNET_PAYLOAD_BYTES;
    if (parser->length < most) {
        parser->payload[parser->length++] = byte;
    } else {
        parser->overflowed = true;
    }
    return move_to(parser, TELNET_IN_PAYLOAD, TELNET_NOTHING_YET);
}

static enum telnet_token end_payload(struct telnet_parser *parser)
{
    parser->payload[parser->length] = '\0';
    return move_to(parser, TELNET_IN_DATA,
                   parser->overflowed ? TELNET_IGNORED : TELNET_SUBNEGOTIATION);
}

static enum telnet_token in_payload(struct telnet_parser *parser, uint8_t byte)
{
    if (byte == TELNET_IAC) {
        return move_to(parser, TELNET_AFTER_PAYLOAD_IAC, TELNET_NOTHING_YET);
    }
    /* busybox does not double a 255 in a size, so a height of 255 has eaten the closing IAC. */
    if (byte == TELNET_SE && parser->option == TELNET_NAWS && parser->length == TELNET_NAWS_BYTES &&
        parser->payload[TELNET_NAWS_BYTES - 1] == TELNET_IAC) {
        return end_payload(parser);
    }
    return keep(parser, byte);
}

static enum telnet_token after_payload_iac(struct telnet_parser *parser, uint8_t byte)
{
    if (byte == TELNET_SE) {
        return end_payload(parser);
    }
    if (byte == TELNET_IAC) {
        return keep(parser, byte);
    }
    if (byte > TELNET_SE && parser->option != TELNET_NAWS) {
        /* A new command: the subnegotiation was never finished, and is dropped. */
        return after_iac(parser, byte);
    }
    /* A 255 that was not doubled, such as busybox's width. */
    keep(parser, TELNET_IAC);
    return keep(parser, byte);
}

enum telnet_token telnet_parser_take(struct telnet_parser *parser, uint8_t byte)
{
    static enum telnet_token (*const readers[])(struct telnet_parser *, uint8_t) = {
        [TELNET_IN_DATA] = in_data,       [TELNET_AFTER_IAC] = after_iac,
        [TELNET_AFTER_VERB] = after_verb, [TELNET_AFTER_SB] = after_sb,
        [TELNET_IN_PAYLOAD] = in_payload, [TELNET_AFTER_PAYLOAD_IAC] = after_payload_iac,
    };
    return readers[parser->state](parser, byte);
}

/* Line mode or the full screen: which a telnet client gets, and what each needs of it. */
#include <string.h>

#include "telnet_private.h"

/* How the terminal types of those begin that cannot address a cursor, and may know no MTTS. */
static const char *const LINE_TYPES[] = {
    "dumb",       "unknown",  "mudlet",    "mushclient", "tintin",    "wintin",
    "zmud",       "cmud",     "blightmud", "beip",       "potato",    "tinyfugue",
    "kildclient", "atlantis", "vipmud",    "mudrammer",  "blowtorch",
};

/* The other offers are not waited for: TinTin++, for one, never answers MSSP. */
bool telnet_is_settled(const struct telnet *telnet)
{
    for (enum telnet_switch which = TELNET_OUR_SGA; which <= TELNET_OUR_CHARSET; which++) {
        if (telnet->options[which].setting == TELNET_WANT_YES || telnet->options[which].awaited) {
            return false;
        }
    }
    return true;
}

static bool is_made_for_lines(const struct telnet *telnet)
{
    for (int i = 0; i < COUNT_OF(LINE_TYPES); i++) {
        if (strncmp(telnet->first_type, LINE_TYPES[i], strlen(LINE_TYPES[i])) == 0) {
            return true;
        }
    }
    return telnet->terminal.mtts != 0 || telnet->gmcp.client[0] != '\0';
}

static bool is_a_terminal(const struct telnet *telnet)
{
    const struct telnet_option *sga = &telnet->options[TELNET_OUR_SGA];
    bool has_shown_it = sga->agreed || telnet->types_heard > 0 || telnet->terminal.columns > 0;
    return has_shown_it && !sga->refused && !is_made_for_lines(telnet);
}

static void choose(struct telnet *telnet, bool line_mode)
{
    if (!telnet->has_mode || telnet->terminal.line_mode != line_mode) {
        telnet_want(telnet, TELNET_OUR_ECHO, !line_mode);
    }
    telnet->has_mode = true;
    telnet->terminal.line_mode = line_mode;
    if (!line_mode) {
        telnet_want(telnet, TELNET_OUR_SGA, true);
        /* Without BINARY, inetutils telnet clears the eighth bit of what is typed. */
        telnet_want(telnet, TELNET_OUR_BINARY, true);
        telnet_want(telnet, TELNET_THEIR_BINARY, true);
    } else if (telnet->mode_is_final || telnet_is_on(telnet, TELNET_OUR_SGA)) {
        /* While SGA is on, a terminal's client does not edit lines. */
        telnet_want(telnet, TELNET_OUR_SGA, false);
        /* And while our BINARY is, its echo of Enter does not return the carriage. */
        telnet_want(telnet, TELNET_OUR_BINARY, false);
    }
}

/* An ECHO that is not yet answered counts: a client that took SGA nearly always takes it too. */
void telnet_review(struct telnet *telnet)
{
    struct link_terminal *terminal = &telnet->terminal;
    bool has_played = terminal->line_mode ? telnet->has_entered : telnet->has_typed;
    if (telnet->has_mode && has_played && !telnet->mode_is_final) {
        telnet->mode_is_final = true;
        choose(telnet, terminal->line_mode);
    }
    terminal->key_at_a_time = !terminal->line_mode && telnet->options[TELNET_OUR_SGA].agreed &&
                              telnet->options[TELNET_OUR_ECHO].setting != TELNET_NO;
    terminal->topics = telnet_is_on(telnet, TELNET_OUR_GMCP) ? gmcp_topics(&telnet->gmcp) : 0;
}

void telnet_judge(struct telnet *telnet)
{
    if (!telnet->mode_is_final) {
        choose(telnet, !is_a_terminal(telnet));
        telnet_review(telnet);
    }
}

bool telnet_set_line_mode(struct telnet *telnet, bool line_mode)
{
    if (!line_mode && telnet->options[TELNET_OUR_SGA].refused) {
        return false;
    }
    telnet->mode_is_final = true;
    choose(telnet, line_mode);
    telnet_review(telnet);
    return true;
}

/* To `nc`, which has said no word of telnet, a command would be rubbish on the screen. */
static bool takes_line_commands(const struct telnet *telnet)
{
    return telnet->terminal.line_mode && telnet->command_count > 0;
}

void telnet_hide_input(struct telnet *telnet, bool hidden)
{
    if (takes_line_commands(telnet)) {
        telnet_want(telnet, TELNET_OUR_ECHO, hidden);
    }
}

void telnet_mark_prompt(struct telnet *telnet)
{
    if (takes_line_commands(telnet)) {
        uint8_t mark = telnet_is_on(telnet, TELNET_OUR_EOR) ? TELNET_EOR : TELNET_GA;
        telnet_emit(telnet, (const uint8_t[]){TELNET_IAC, mark}, 2);
    }
}

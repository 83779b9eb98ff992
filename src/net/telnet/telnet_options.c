/*
 * Turning options on and off by RFC 1143: only a change is answered, so no exchange is endless.
 *
 * The RFC holds a request back until the one before it is answered. Many MUD clients obey without
 * answering, and would then show a password or hide all typing. So we ask at once, and count.
 */
#include <limits.h>

#include "telnet_private.h"

static void owe_status(struct telnet *telnet)
{
    telnet->status_is_due = true;
}

static const struct option_row {
    uint8_t option;
    bool is_ours;
    void (*turned_on)(struct telnet *telnet);
    void (*turned_off)(struct telnet *telnet);
} SWITCHES[TELNET_SWITCH_COUNT] = {
    [TELNET_OUR_SGA] = {TELNET_SGA, true, NULL, NULL},
    [TELNET_THEIR_TTYPE] = {TELNET_TTYPE, false, telnet_ask_type, NULL},
    [TELNET_THEIR_NAWS] = {TELNET_NAWS, false, telnet_await_size, NULL},
    [TELNET_OUR_CHARSET] = {TELNET_CHARSET, true, telnet_ask_charset, NULL},
    [TELNET_OUR_EOR] = {TELNET_END_OF_RECORD, true, NULL, NULL},
    [TELNET_OUR_GMCP] = {TELNET_GMCP, true, NULL, NULL},
    [TELNET_OUR_MSSP] = {TELNET_MSSP, true, owe_status, NULL},
    [TELNET_OUR_MCCP2] = {TELNET_MCCP2, true, telnet_start_compressing, telnet_stop_compressing},
    [TELNET_THEIR_SGA] = {TELNET_SGA, false, NULL, NULL},
    [TELNET_OUR_ECHO] = {TELNET_ECHO, true, NULL, NULL},
    [TELNET_OUR_BINARY] = {TELNET_BINARY, true, NULL, NULL},
    [TELNET_THEIR_BINARY] = {TELNET_BINARY, false, NULL, NULL},
};

static void say(struct telnet *telnet, uint8_t option, bool is_ours, bool on)
{
    uint8_t ours = on ? TELNET_WILL : TELNET_WONT;
    uint8_t theirs = on ? TELNET_DO : TELNET_DONT;
    telnet_emit(telnet, (const uint8_t[]){TELNET_IAC, is_ours ? ours : theirs, option}, 3);
}

static void say_switch(struct telnet *telnet, enum telnet_switch which, bool on)
{
    say(telnet, SWITCHES[which].option, SWITCHES[which].is_ours, on);
}

static void move_to(struct telnet *telnet, enum telnet_switch which, enum telnet_setting setting)
{
    const struct option_row *row = &SWITCHES[which];
    struct telnet_option *option = &telnet->options[which];
    bool was_on = option->setting == TELNET_YES;
    option->setting = setting;
    option->awaited &= setting == TELNET_YES;
    if (setting == TELNET_YES && !was_on && row->turned_on != NULL) {
        row->turned_on(telnet);
    } else if (setting != TELNET_YES && was_on && row->turned_off != NULL) {
        row->turned_off(telnet);
    }
}

static void ask(struct telnet *telnet, enum telnet_switch which, bool on)
{
    telnet->options[which].unanswered += telnet->options[which].unanswered < INT_MAX;
    move_to(telnet, which, on ? TELNET_WANT_YES : TELNET_WANT_NO);
    say_switch(telnet, which, on);
}

void telnet_want(struct telnet *telnet, enum telnet_switch which, bool on)
{
    struct telnet_option *option = &telnet->options[which];
    bool is_news = option->wanted != on;
    option->wanted = on;
    bool is_on = option->setting == TELNET_YES || option->setting == TELNET_WANT_YES;
    /* An offer is not taken back from `nc`, which would show that as rubbish too. */
    if (is_news && is_on != on && (on || telnet->command_count > 0)) {
        ask(telnet, which, on);
    }
}

static void hear_yes(struct telnet *telnet, enum telnet_switch which)
{
    struct telnet_option *option = &telnet->options[which];
    option->agreed = true;
    option->refused = false;
    if (option->setting == TELNET_NO) {
        say_switch(telnet, which, option->wanted);
    }
    if (option->setting == TELNET_WANT_YES && !option->wanted) {
        ask(telnet, which, false);
    } else {
        move_to(telnet, which, option->wanted ? TELNET_YES : TELNET_NO);
    }
}

static void hear_no(struct telnet *telnet, enum telnet_switch which)
{
    struct telnet_option *option = &telnet->options[which];
    enum telnet_setting before = option->setting;
    move_to(telnet, which, TELNET_NO);
    if (before == TELNET_WANT_YES || before == TELNET_YES) {
        option->agreed = false;
        option->refused = true;
    }
    if (before == TELNET_YES) {
        say_switch(telnet, which, false);
    }
}

static void hear(struct telnet *telnet, enum telnet_switch which, bool on)
{
    struct telnet_option *option = &telnet->options[which];
    option->unanswered -= option->unanswered > 0;
    if (option->unanswered == 0) {
        (on ? hear_yes : hear_no)(telnet, which);
    }
}

void telnet_negotiate(struct telnet *telnet, uint8_t verb, uint8_t option)
{
    bool on = verb == TELNET_WILL || verb == TELNET_DO;
    bool is_ours = verb == TELNET_DO || verb == TELNET_DONT;
    for (enum telnet_switch which = 0; which < TELNET_SWITCH_COUNT; which++) {
        if (SWITCHES[which].option == option && SWITCHES[which].is_ours == is_ours) {
            hear(telnet, which, on);
            return;
        }
    }
    if (on) {
        say(telnet, option, is_ours, false);
    }
}

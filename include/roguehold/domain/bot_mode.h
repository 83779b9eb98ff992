/*
 * A bot's run is stored, and ranked, under a mode of its own: "bot:campaign" for the campaign. So
 * whatever goes by mode (the one living hero, boards, counts) holds bots and people apart unasked.
 */
#ifndef ROGUEHOLD_DOMAIN_BOT_MODE_H
#define ROGUEHOLD_DOMAIN_BOT_MODE_H

#include "roguehold/domain/dungeon/rules.h"

/* False for a mode that a server keeps from bots: a daily, or one whose id would not fit. */
bool bot_mode_of(const struct mode *mode, char stored[RULES_ID_SIZE]);

bool bot_mode_is(const char *stored);

/* The id of the mode whose rules a stored one has, be it a bot's or not. */
const char *bot_mode_plain(const char *stored);

#endif

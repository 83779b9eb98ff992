/* Players without a person. They know the rules and what the hero perceives, and nothing else. */
#ifndef ROGUEHOLD_BOT_BOT_H
#define ROGUEHOLD_BOT_BOT_H

#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/perception.h"

enum bot_style {
    BOT_CAREFUL, /* clears each floor, uses what it finds, and leaves when it is in danger */
    BOT_RECKLESS /* makes for the exit, and uses only what it happens to tread on */
};

enum {
    BOT_STYLE_COUNT = BOT_RECKLESS + 1
};

extern const char *const bot_style_names[BOT_STYLE_COUNT];

/* Set the style and zero the rest. One bot plays one run. */
struct bot {
    enum bot_style style;
    int floor, actions_on_floor;
    int waited; /* turns in a row */
};

/*
 * An action that will not be refused. It draws no dice, so a seed always gives the same game. A bot
 * that gets nowhere abandons the run, so every game ends, whatever the content.
 */
struct action bot_choose(const struct rules *rules, struct bot *bot, const struct sight *sight);

#endif

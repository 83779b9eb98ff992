/* Players without a person. They know the rules and what the hero perceives, and nothing else. */
#ifndef ROGUEHOLD_BOT_BOT_H
#define ROGUEHOLD_BOT_BOT_H

#include "roguehold/domain/dungeon/action.h"
#include "roguehold/domain/dungeon/perception.h"

enum bot_style {
    BOT_CAREFUL,  /* clears each floor, uses what it finds, and leaves when it is in danger */
    BOT_RECKLESS, /* makes for the exit, and uses only what it happens to tread on */

    /* These play as the careful one does, but for a trick that must not pay. */
    BOT_LOOPER,      /* clears each depth again and again, by passage and by portal */
    BOT_HIT_AND_RUN, /* backs away after each blow, into a safe place if one is at hand */
    BOT_MARTYR       /* takes wounds on purpose, so that the dungeon eases */
};

enum {
    BOT_STYLE_COUNT = BOT_MARTYR + 1
};

extern const char *const bot_style_names[BOT_STYLE_COUNT];

/* What a bot has done since it first reached its deepest floor. */
struct bot_memory {
    int deepest;
    int actions;
    int trips, passages, searches;
    int health_lost;
};

/* Set the style and zero the rest. One bot plays one run. */
struct bot {
    enum bot_style style;
    struct bot_memory memory;
    int waited; /* turns in a row */
    int health; /* before its last action */
    bool just_struck;
    unsigned cities_seen; /* a bit for each */
};

/*
 * An action that will not be refused. It draws no dice, so a seed always gives the same game. A bot
 * that gets nowhere abandons the run, so every game ends, whatever the content.
 */
struct action bot_choose(const struct rules *rules, struct bot *bot, const struct sight *sight);

#endif

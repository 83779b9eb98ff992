/* A living monster. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_MONSTER_H
#define ROGUEHOLD_DOMAIN_DUNGEON_MONSTER_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/combat.h"
#include "roguehold/domain/dungeon/grid.h"

enum {
    /* Game time is counted in ticks. A blow, an item and a step at normal speed take a turn. */
    TURN_TICKS = 100,
    /* A tick earns a monster as much progress as it has speed, and a step costs this much. */
    STEP_PROGRESS = 100 * TURN_TICKS
};

struct monster {
    int type; /* into rules->monsters */
    struct point at;
    int health;
    int stats[STAT_COUNT];
    int progress; /* towards its next step */
    int recovery; /* ticks until it can strike again */
    int rest;     /* ticks until it does anything again */
    enum direction heading;
    int loot;        /* its share of the depth's bounty, in a run that keeps a ledger */
    int prey;        /* the adventurer whom it hunts, counted from 1; 0 for none */
    bool veers_left; /* the side of its next diagonal step */
    bool chasing;    /* the hero */
    bool fighting;   /* a blow has been aimed at it or by it */
    bool invisible;
    bool sure_to_hit, sure_to_dodge;
};

/* `power` is in percent of the type's stats. */
struct monster monster_new(const struct rules *rules, int type, const int power[STAT_COUNT],
                           struct point at);

struct fighter monster_as_fighter(const struct rules *rules, const struct monster *monster);

bool monster_is_seen(const struct monster *monster, const struct grid *grid);

/* The mean worth of the treasure that it drops. */
int monster_worth(const struct rules *rules, const struct monster *monster);

#endif

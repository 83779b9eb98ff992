/* What a fight would come to, worked out from what the hero perceives. It draws no dice. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_ODDS_H
#define ROGUEHOLD_DOMAIN_DUNGEON_ODDS_H

#include "roguehold/domain/dungeon/perception.h"

/* One side's blows at the other. */
struct blow_odds {
    int chance;      /* to hit, in percent */
    int next_chance; /* of the very next blow, which may be sure to miss or to land */
    struct range damage;
    struct range to_kill; /* blows that land: with the best rolls, and with the worst */
};

/* By the share of the hero's present health that the fight is likely to cost. */
enum peril {
    PERIL_EASY,   /* under a quarter */
    PERIL_FAIR,   /* under a half */
    PERIL_RISKY,  /* less than all */
    PERIL_DEADLY, /* all of it */
    PERIL_COUNT
};

extern const char *const peril_names[PERIL_COUNT];

/* Toe to toe and one on one. A boss's special moves and the boons of luck are left out. */
struct odds {
    struct blow_odds hero, foe;
    int cost; /* the health that slaying it takes on average */
    enum peril peril;
};

struct odds odds_against(const struct rules *rules, const struct hero *hero,
                         const struct seen_monster *monster);

/* The most that the monsters in reach can take in one turn. */
int odds_worst_turn(const struct rules *rules, const struct sight *sight);

bool odds_health_is_low(const struct hero *hero, int percent);

/* By how many percent a weapon outdoes the one in hand, in damage over a fight. */
int64_t odds_weapon_gain(const struct rules *rules, const struct hero *hero, struct item weapon);

#endif

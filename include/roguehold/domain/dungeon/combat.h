/* The formulas of a blow. They draw no dice, so a view can use them to show consequences. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_COMBAT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_COMBAT_H

#include "roguehold/domain/dungeon/pack.h"

/* Either side of a blow. To weigh up another weapon, change `weapon` in a copy. */
struct fighter {
    int agility, speed, strength;
    struct item weapon;
    int guard;          /* see BOON_GUARD */
    bool sure_to_hit;   /* with its next blow */
    bool sure_to_dodge; /* the next blow at it */
};

/* In percent. */
int combat_hit_chance(const struct rules *rules, const struct fighter *attacker,
                      const struct fighter *target);

/* Each value in the range is as likely as another, and none is below 1. */
struct range combat_damage(const struct rules *rules, const struct fighter *attacker);

#endif

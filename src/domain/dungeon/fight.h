/* Blows, in three stages: to hit, damage, apply. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_FIGHT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_FIGHT_H

#include "turn.h"

/* A monster that dies leaves the floor's list. */
void fight_strike_monster(struct turn *turn, int index);

void fight_strike_hero(struct turn *turn, struct monster *monster);

/* Applies damage that has been reported already. */
void fight_wound_hero(struct turn *turn, const struct monster *monster, int damage);

/* At its prey. One who dies leaves the floor's list. */
void fight_strike_adventurer(struct turn *turn, struct monster *monster);

/* Both are indices. */
void fight_adventurer_strikes(struct turn *turn, int adventurer, int monster);

/* The disguised monster at this index of the floor's items shows itself. */
void fight_unmask(struct turn *turn, int index);

#endif

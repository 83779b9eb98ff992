/* Lists the hero's choices, and carries one out. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_OFFER_H
#define ROGUEHOLD_DOMAIN_DUNGEON_OFFER_H

#include "turn.h"

void offer_list(const struct rules *rules, const struct run *run, struct choices *choices);

/* Carries out an ACTION_CHOOSE. False if it is refused. */
bool offer_take(struct turn *turn, struct action action);

void offer_add(struct choices *choices, struct choice choice);

/* The hero's chance, in percent, at something that takes a knack. */
int offer_chance(const struct rules *rules, const struct run *run, struct knack knack);

#endif

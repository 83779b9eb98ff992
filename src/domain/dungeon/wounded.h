/* The wounded adventurer, of whom a floor has at most one. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_WOUNDED_H
#define ROGUEHOLD_DOMAIN_DUNGEON_WOUNDED_H

#include "turn.h"

/* Starts the countdown at first sight. */
void wounded_notice(struct turn *turn);

/* One turn passes. */
void wounded_age(struct turn *turn);

/* They die, if there is one, and leave a part of their purse. */
void wounded_expire(const struct rules *rules, struct run *run);

void wounded_offer(const struct rules *rules, const struct run *run, struct choice choice,
                   struct choices *choices);
void wounded_tend(struct turn *turn, const struct choice *choice);
void wounded_finish(struct turn *turn, const struct choice *choice);

#endif

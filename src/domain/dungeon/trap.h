/* Traps. Only the hero springs them. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_TRAP_H
#define ROGUEHOLD_DOMAIN_DUNGEON_TRAP_H

#include "turn.h"

/* Springs the trap on this cell on the hero, if there is one. The turns that it holds pass. */
void trap_spring(struct turn *turn, struct point cell);

void trap_offer(const struct rules *rules, const struct run *run, struct choice choice,
                struct choices *choices);
void trap_disarm(struct turn *turn, const struct choice *choice);

#endif

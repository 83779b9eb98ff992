/* What the other adventurers do. They take nothing, and spring no traps. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_COMPANY_H
#define ROGUEHOLD_DOMAIN_DUNGEON_COMPANY_H

#include "turn.h"

void company_act(struct turn *turn, int ticks);

/* The hero has aimed a blow at this monster. If its prey was calling for help, they remember. */
void company_note_blow(struct turn *turn, const struct monster *monster);

/* Moves the adventurer at this index to the hero's cell, which the hero is about to leave. */
void company_make_way(struct turn *turn, int index);

#endif

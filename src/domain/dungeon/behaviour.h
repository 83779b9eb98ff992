/* What monsters do with the time that the hero's action took. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_BEHAVIOUR_H
#define ROGUEHOLD_DOMAIN_DUNGEON_BEHAVIOUR_H

#include "turn.h"

void behaviour_act(struct turn *turn, int ticks);

#endif

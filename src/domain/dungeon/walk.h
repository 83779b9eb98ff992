/* The hero's step, and all that it can turn into: a blow, a find, a descent or victory. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_WALK_H
#define ROGUEHOLD_DOMAIN_DUNGEON_WALK_H

#include "turn.h"

/* Carries out an ACTION_MOVE. False if it is refused. */
bool walk_step(struct turn *turn, struct action action);

#endif

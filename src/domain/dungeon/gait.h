/* How monsters move. Each call moves one by at most one step, and never onto anyone. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GAIT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GAIT_H

#include "roguehold/domain/dungeon/paths.h"
#include "turn.h"

/* In the way of its kind, and without leaving its room. */
void gait_wander(struct turn *turn, struct monster *monster);

/* By a shortest path to the origin of `to_prey`. */
void gait_chase(struct turn *turn, struct monster *monster, struct paths *to_prey);

#endif

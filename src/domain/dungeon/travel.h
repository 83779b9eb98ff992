/* The ways from one layout to another, and to a city and back. Monsters get no turn on any. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_TRAVEL_H
#define ROGUEHOLD_DOMAIN_DUNGEON_TRAVEL_H

#include "turn.h"

/* To the next floor, or from the last one to victory. */
void travel_down(struct turn *turn);

void travel_by_passage(struct turn *turn, const struct choice *choice);
void travel_to_city(struct turn *turn, const struct choice *choice);
void travel_by_portal(struct turn *turn, const struct choice *choice);

#endif

/* How an adventurer finds the way: room by room until the goal is seen, or to the hero's fight. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_ROAM_H
#define ROGUEHOLD_DOMAIN_DUNGEON_ROAM_H

#include "roguehold/domain/dungeon/run.h"

/* Sets the route to the nearest monster that is after the hero. False if none is within `limit`. */
bool roam_to_fight(const struct floor *floor, struct adventurer *adventurer, int limit);

bool roam_has_arrived(const struct floor *floor, const struct adventurer *adventurer);

/* At most one step along the route. An explorer who has none plans one. */
void roam_step(struct run *run, struct adventurer *adventurer);

#endif

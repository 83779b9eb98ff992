/* The shape of a floor: rooms, corridors, start and exit. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_LAYOUT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_LAYOUT_H

#include "roguehold/base/rng.h"
#include "roguehold/domain/dungeon/floor.h"

/* Replaces `floor` with an empty one on which everything can be reached. */
void layout_generate(const struct plan *plan, struct rng *rng, struct floor *floor);

#endif

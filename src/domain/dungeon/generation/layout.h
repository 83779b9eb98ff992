/* The shape of a floor: rooms, corridors, start and exit. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_LAYOUT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_LAYOUT_H

#include "roguehold/base/rng.h"
#include "roguehold/domain/dungeon/floor.h"

/*
 * Replaces `floor` with an empty one on which everything can be reached. With a hall, its exit is a
 * door in the wall of the end room.
 */
void layout_generate(const struct plan *plan, bool has_hall, struct rng *rng, struct floor *floor);

/* Makes the grid higher, and digs the hall in the new rows. */
void layout_dig_hall(const struct hall_rules *rules, struct floor *floor);

/* Of a hall that has been dug. */
struct point layout_hall_door(const struct floor *floor);
struct point layout_hall_stairs(const struct floor *floor);

#endif

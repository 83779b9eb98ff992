/* Questions about a perception. Those that give a pointer give NULL if there is none. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_SIGHT_H
#define ROGUEHOLD_DOMAIN_DUNGEON_SIGHT_H

#include "roguehold/domain/dungeon/perception.h"

const struct seen_monster *sight_monster_at(const struct sight *sight, struct point at);
const struct seen_adventurer *sight_adventurer_at(const struct sight *sight, struct point at);
const struct seen_feature *sight_feature_at(const struct sight *sight, struct point at);

/* The top of the heap. */
const struct seen_item *sight_item_at(const struct sight *sight, struct point at);

/* The nearest that the hero knows of. */
const struct seen_feature *sight_find_feature(const struct sight *sight, enum feature_kind kind);

static inline bool sight_is_lit(const struct sight *sight, struct point at)
{
    return grid_visibility(&sight->grid, at) == CELL_LIT;
}

bool sight_has_foe_in_reach(const struct sight *sight);

/* The first known cell of that tile, in reading order. False if there is none. */
bool sight_find_tile(const struct sight *sight, enum tile tile, struct point *at);

/* Whether a cell of that tile is in sight, with nothing solid on it. */
bool sight_shows_tile(const struct sight *sight, enum tile tile);

/* Whether a step onto the cell leaves the floor or the hall. */
bool sight_is_way_out(const struct sight *sight, struct point at);

/* The nearest cell that a boss has not marked, by a way round the monsters. */
struct refuge {
    int steps; /* 0 if there is none, or the hero stands on one */
    struct point at;
    enum direction first_step;
};

struct refuge sight_find_refuge(const struct sight *sight);

#endif

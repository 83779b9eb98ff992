/* Draws that several rules share. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_DICE_H
#define ROGUEHOLD_DOMAIN_DUNGEON_DICE_H

#include "roguehold/base/geometry.h"
#include "roguehold/base/rng.h"
#include "roguehold/domain/dungeon/rules.h"

/* Each purpose has a stream of its own at each depth, so that none disturbs another. */
enum dice_purpose {
    DICE_PLAY,
    DICE_LAYOUT,
    DICE_ITEMS,
    DICE_MONSTERS
};

static inline struct rng dice_for(uint64_t seed, enum dice_purpose purpose, int depth)
{
    return rng_stream(seed, (uint64_t)depth << 8 | (uint64_t)purpose);
}

static inline int dice_roll(struct rng *rng, struct range range)
{
    return rng_between(rng, range.lowest, range.highest);
}

static inline enum direction dice_direction(struct rng *rng)
{
    return (enum direction)rng_below(rng, DIRECTION_COUNT);
}

static inline struct point dice_cell(struct rng *rng, struct rect rect)
{
    /* Two statements: C does not fix the order of initialisers, and replays must not depend on it.
     */
    int x = rect.x + rng_below(rng, rect.w);
    int y = rect.y + rng_below(rng, rect.h);
    return (struct point){x, y};
}

#endif

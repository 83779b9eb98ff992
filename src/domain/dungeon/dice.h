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
    DICE_MONSTERS,
    DICE_PLACES,
    DICE_BOUNTY,
    DICE_SAFE_PLACE,
    DICE_HALL,
    DICE_BOSS,
    DICE_PRIZES
};

/* `earlier` counts the layouts that the depth has had before this one. */
static inline struct rng dice_for_layout(uint64_t seed, enum dice_purpose purpose, int depth,
                                         int earlier)
{
    return rng_stream(seed, (uint64_t)earlier << 32 | (uint64_t)depth << 8 | (uint64_t)purpose);
}

static inline struct rng dice_for(uint64_t seed, enum dice_purpose purpose, int depth)
{
    return dice_for_layout(seed, purpose, depth, 0);
}

/* 250 hundredths is two, and a third half of the time. */
static inline int dice_count(struct rng *rng, int hundredths)
{
    return hundredths / 100 + rng_chance(rng, hundredths % 100);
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

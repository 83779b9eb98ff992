/*
 * What a run remembers of the depths that it has seen, so that no layout is a farm.
 *
 * A depth's budget is a list of numbered lots, which its seed gives again for each layout, and a
 * bounty: what the monsters of its first layout carried. The ledger says what is gone of both.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_LEDGER_H
#define ROGUEHOLD_DOMAIN_DUNGEON_LEDGER_H

#include "roguehold/domain/dungeon/measures.h"

enum {
    /* It holds the deepest floor reached and those just above. The portal leads to no others. */
    LEDGER_DEPTHS = 64,

    LOT_BOUNTY = -1, /* treasure that a monster dropped */
    LOT_NONE = 0,    /* no part of the budget, such as a weapon that the hero dropped */
    LOT_MAX = 63
};

struct depth_record {
    uint64_t taken; /* a bit for each lot */
    int bounty;     /* what is left of it */
    int layouts;    /* how many there have been */
    /* The adaptation at the first visit, which holds for every layout. */
    int level;
    enum item_kind shortage;
    bool hall_entered;
    bool unlocked;     /* its safe place was found or granted */
    bool wounded_seen; /* so in any later layout they have died */
    bool picked_clean;
};

struct ledger {
    struct depth_record records[LEDGER_DEPTHS];
};

/* The shallowest floor that a hero who has reached `deepest` can come back to. */
static inline int ledger_first_depth(int deepest)
{
    return deepest > LEDGER_DEPTHS ? deepest - LEDGER_DEPTHS + 1 : 1;
}

/* A depth's place among the records. */
static inline int ledger_slot(int depth)
{
    return depth % LEDGER_DEPTHS;
}

#endif

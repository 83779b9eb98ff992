/* What stands on a floor and is neither a being nor an item. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_FEATURE_H
#define ROGUEHOLD_DOMAIN_DUNGEON_FEATURE_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/pack.h"

/* Beside each kind, what its `type` is. Those from FEATURE_CHEST on are solid. */
enum feature_kind {
    FEATURE_SAFE_PLACE, /* the waystone, on one of the place's TILE_SAFE cells */
    FEATURE_SECRET_PASSAGE,
    FEATURE_TELL,  /* a draught: the secret passage is within TELL_DISTANCE steps */
    FEATURE_HINT,  /* into deep.hints; stepping on it reads it */
    FEATURE_TRAP,  /* into deep.traps */
    FEATURE_CHALK, /* into deep.chalks: advice from another player */

    FEATURE_CHEST,    /* enum lock */
    FEATURE_PROP,     /* into deep.props */
    FEATURE_RESOURCE, /* into rules->items */
    FEATURE_WOUNDED,  /* into deep.adventurers */
    FEATURE_ALTAR_OF_RESTORATION,
    FEATURE_ALTAR_OF_BLESSING,
    FEATURE_SEAL /* on the hall's door and stairs, while its boss lives */
};

enum {
    FEATURE_KIND_COUNT = FEATURE_SEAL + 1,
    TELL_DISTANCE = 2
};

extern const char *const feature_kind_names[FEATURE_KIND_COUNT];

/* As it really is. Views get a `struct seen_feature`. */
struct feature {
    enum feature_kind kind;
    int type;
    struct point at;
    struct item item; /* what it yields, or NO_ITEM */
    int lot;          /* see ledger.h */
    /* A hint's enum hall_event, the chance that a lock needs to be picked, a wounded one's purse.
     */
    int amount;
    bool hidden;
};

static inline bool feature_is_solid(enum feature_kind kind)
{
    return kind >= FEATURE_CHEST;
}

#endif

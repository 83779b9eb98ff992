/* The other adventurers: those on this floor, and what all of them think of the hero. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_ADVENTURER_H
#define ROGUEHOLD_DOMAIN_DUNGEON_ADVENTURER_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/feature.h"
#include "roguehold/domain/name.h"

enum adventurer_state {
    ADVENTURER_EXPLORING,
    ADVENTURER_FIGHTING,
    ADVENTURER_CALLING, /* fighting, and has called for help */
    ADVENTURER_HELPING  /* in the hero's fight, or on the way to it */
};

enum bond {
    BOND_STRANGER,
    BOND_FRIEND, /* the hero came when called, or tended them: they help whatever their temper */
    BOND_DEAD
};

enum {
    ADVENTURER_STATE_COUNT = ADVENTURER_HELPING + 1,
    BOND_COUNT = BOND_DEAD + 1,
    ROUTE_STEPS_MAX = 32
};

extern const char *const adventurer_state_names[ADVENTURER_STATE_COUNT];

struct adventurer {
    int type; /* into deep.adventurers */
    struct point at;
    int health;
    int stats[STAT_COUNT];
    int progress, recovery; /* as a monster's */
    enum adventurer_state state;
    bool seeks_safe_place; /* or else the secret passage */
    int rooms_seen;        /* a bit for each */
    /* The next steps, two bits each from the lowest, so that few turns need a search. */
    uint64_t route;
    int route_length;
};

/* What they will leave the floor by. */
static inline enum feature_kind adventurer_goal(const struct adventurer *adventurer)
{
    return adventurer->seeks_safe_place ? FEATURE_SAFE_PLACE : FEATURE_SECRET_PASSAGE;
}

static inline bool adventurer_is_heard(const struct rules *rules,
                                       const struct adventurer *adventurer, struct point ear)
{
    return adventurer->state == ADVENTURER_CALLING &&
           point_distance(adventurer->at, ear) <= rules->deep.company.call_distance;
}

/* On one floor, the adventurer of this type goes by the name of another player's dead hero. */
struct fallen {
    int type;
    struct name name; /* empty if nobody does */
};

static inline bool fallen_is(const struct fallen *fallen, int type)
{
    return fallen->name.text[0] != '\0' && fallen->type == type;
}

struct reputation {
    enum bond bonds[DEEP_TYPES_MAX]; /* by adventurer type */
    bool outcast;                    /* the hero killed one of the wounded, and nobody helps */
};

#endif

/* What makes a map unfit to live in. Files, building and the editor are all held to it. */
#ifndef ROGUEHOLD_DOMAIN_CITY_FLAW_H
#define ROGUEHOLD_DOMAIN_CITY_FLAW_H

#include "roguehold/domain/city/city.h"

enum flaw_kind {
    FLAW_NONE,
    FLAW_SPAWN_BLOCKED,
    FLAW_SPAWN_IN_WILDS,
    FLAW_NO_GATE,
    FLAW_OUT_OF_REACH, /* a gate or a coach */
    FLAW_LANDMARK,     /* one in town, where a townsperson may stand, cannot be reached */
};

struct flaw {
    enum flaw_kind kind;
    struct point at;
    int landmark; /* its index, for FLAW_LANDMARK */
};

/* The first flaw of a map that has been surveyed. */
struct flaw flaw_find(const struct city *city);

#endif

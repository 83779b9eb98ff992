/*
 * What has lately happened in a crowd, for particles and sounds. Each effect is kept once, however
 * many see it, until newer ones push it out. A zeroed ring is empty.
 */
#ifndef ROGUEHOLD_DOMAIN_CITY_EFFECT_H
#define ROGUEHOLD_DOMAIN_CITY_EFFECT_H

#include <stdint.h>

#include "roguehold/base/geometry.h"

enum {
    EFFECTS_KEPT = 512
};

enum city_effect_kind {
    EFFECT_STEP, /* on the cell that was left */
    EFFECT_BLOW,
    EFFECT_PICK_UP,
};

struct city_effect {
    enum city_effect_kind kind;
    struct point at;
    int amount; /* of damage, or of things picked up */
    int64_t at_ms;
};

struct effects {
    struct city_effect ring[EFFECTS_KEPT];
    uint64_t posted;
};

void effects_post(struct effects *effects, struct city_effect effect);

/* The newest for 0, the one before it for 1, and so on; NULL past the oldest that is kept. */
const struct city_effect *effects_recent(const struct effects *effects, int index);

/*
 * A bit (1 << kind) for each kind that has happened within `earshot` steps of a cell since `*heard`
 * effects were posted. Brings `*heard` up to date.
 */
unsigned effects_hear(const struct effects *effects, uint64_t *heard, struct point at, int earshot);

#endif

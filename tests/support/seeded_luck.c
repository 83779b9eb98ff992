#include "seeded_luck.h"

#include <stdlib.h>

#include "roguehold/base/luck.h"
#include "roguehold/base/rng.h"

/* Counted apart, so that one more guest's name does not change the dungeons that follow. */
enum kind {
    SEED,
    BELOW,
    KIND_COUNT
};

struct luck {
    _Atomic uint64_t draws[KIND_COUNT];
    uint64_t fixed_seed;
};

static struct luck *the_luck(void)
{
    static struct luck luck;
    return &luck;
}

static uint64_t draw(enum kind kind)
{
    struct rng rng = {kind};
    for (const char *text = getenv("ROGUEHOLD_LUCK"); text != NULL && *text != '\0'; text++) {
        rng = rng_stream(rng_next(&rng), (unsigned char)*text);
    }
    rng = rng_stream(rng_next(&rng), the_luck()->draws[kind]++);
    return rng_next(&rng);
}

void seeded_luck_rewind(void)
{
    the_luck()->draws[SEED] = 0;
    the_luck()->draws[BELOW] = 0;
}

void seeded_luck_fix(uint64_t seed)
{
    the_luck()->fixed_seed = seed;
}

uint64_t luck_seed(void)
{
    return the_luck()->fixed_seed != 0 ? the_luck()->fixed_seed : draw(SEED);
}

uint32_t luck_below(uint32_t bound)
{
    return (uint32_t)(draw(BELOW) % bound);
}

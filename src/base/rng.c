#include "roguehold/base/rng.h"

struct rng rng_stream(uint64_t seed, uint64_t stream)
{
    /* Both numbers are scrambled, so that neighbouring seeds or streams share no sequence. */
    struct rng from_seed = {seed};
    struct rng from_both = {rng_next(&from_seed) ^ stream};
    return (struct rng){rng_next(&from_both)};
}

uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int rng_below(struct rng *rng, int bound)
{
    /* With 64 bits over a bound of at most 31, the remainder's bias is under one in 2^33. */
    return bound > 0 ? (int)(rng_next(rng) % (uint64_t)bound) : 0;
}

int rng_between(struct rng *rng, int lowest, int highest)
{
    return lowest + rng_below(rng, highest - lowest + 1);
}

bool rng_chance(struct rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

int rng_weighted(struct rng *rng, const int *weights, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
    }
    int draw = rng_below(rng, total);
    for (int i = 0; i < count; i++) {
        draw -= weights[i];
        if (draw < 0) {
            return i;
        }
    }
    return -1;
}

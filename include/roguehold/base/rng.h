/*
 * Seeded random numbers (SplitMix64), the same on every compiler and machine.
 *
 * Never draw twice in one expression: C does not fix the order of operands or arguments, and a
 * replay must not depend on it. Not for secrets; those come from libsodium.
 */
#ifndef ROGUEHOLD_BASE_RNG_H
#define ROGUEHOLD_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

/* One seed has any number of streams, each unrelated to the others. */
struct rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(struct rng *rng);

/* From 0 to bound - 1; 0 if the bound is not positive. */
int rng_below(struct rng *rng, int bound);

/* From lowest to highest, both included. */
int rng_between(struct rng *rng, int lowest, int highest);

/* True `percent` times in a hundred. */
bool rng_chance(struct rng *rng, int percent);

/* An index, each as likely as its weight; -1 if all the weights are 0. */
int rng_weighted(struct rng *rng, const int *weights, int count);

#endif

/* Seeded simplex noise in fixed point, so that it is the same on every compiler and machine. */
#ifndef ROGUEHOLD_BASE_NOISE_H
#define ROGUEHOLD_BASE_NOISE_H

#include <stdint.h>

#include "roguehold/base/geometry.h"

enum {
    NOISE_ONE = 1 << 16
};

/*
 * From -NOISE_ONE to NOISE_ONE, changing smoothly over about `scale` cells. The point's coordinates
 * must not be negative.
 */
int noise_at(uint64_t seed, struct point at, int scale);

#endif

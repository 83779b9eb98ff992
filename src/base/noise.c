/*
 * The plane is cut into equal triangles, and each corner is given a slope by the seed. The noise at
 * a point is the sum of its three corners' slopes, each fading to nothing at the opposite side.
 */
#include "roguehold/base/noise.h"

#include "roguehold/base/rng.h"

enum {
    SKEW = 23988,   /* (sqrt(3) - 1) / 2: turns the triangles into halves of squares */
    UNSKEW = 13849, /* (3 - sqrt(3)) / 6: and back */
    GAIN = 70,      /* stretches the greatest possible sum to 1 */
};

struct fixed_point {
    int64_t x, y;
};

static int64_t times(int64_t a, int64_t b)
{
    return a * b / NOISE_ONE;
}

static struct point slope_at(uint64_t seed, struct point corner)
{
    static const struct point SLOPES[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                          {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    struct rng rng = rng_stream(seed, (uint64_t)corner.x << 32 | (uint64_t)corner.y);
    return SLOPES[rng_below(&rng, COUNT_OF(SLOPES))];
}

/* `corner` counts along the skewed grid. */
static int64_t share_of(uint64_t seed, struct point corner, struct fixed_point at)
{
    int64_t unskew = (int64_t)(corner.x + corner.y) * UNSKEW;
    int64_t dx = at.x - (int64_t)corner.x * NOISE_ONE + unskew;
    int64_t dy = at.y - (int64_t)corner.y * NOISE_ONE + unskew;
    int64_t nearness = NOISE_ONE / 2 - times(dx, dx) - times(dy, dy);
    if (nearness <= 0) {
        return 0;
    }
    int64_t squared = times(nearness, nearness);
    struct point slope = slope_at(seed, corner);
    return times(times(squared * GAIN, squared), slope.x * dx + slope.y * dy);
}

int noise_at(uint64_t seed, struct point at, int scale)
{
    struct fixed_point exact = {(int64_t)at.x * NOISE_ONE / scale,
                                (int64_t)at.y * NOISE_ONE / scale};
    int64_t skew = times(exact.x + exact.y, SKEW);
    struct fixed_point skewed = {exact.x + skew, exact.y + skew};
    struct point first = {(int)(skewed.x / NOISE_ONE), (int)(skewed.y / NOISE_ONE)};
    struct point second =
        point_step(first, skewed.x % NOISE_ONE > skewed.y % NOISE_ONE ? EAST : SOUTH);
    struct point third = {first.x + 1, first.y + 1};
    int64_t sum =
        share_of(seed, first, exact) + share_of(seed, second, exact) + share_of(seed, third, exact);
    return int_clamp((int)sum, -NOISE_ONE, NOISE_ONE);
}

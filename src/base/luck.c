#include "roguehold/base/luck.h"

#include <sodium.h>

uint64_t luck_seed(void)
{
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

uint32_t luck_below(uint32_t bound)
{
    return randombytes_uniform(bound);
}

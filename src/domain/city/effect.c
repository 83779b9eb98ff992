#include "roguehold/domain/city/effect.h"

void effects_post(struct effects *effects, struct city_effect effect)
{
    effects->ring[effects->posted++ % EFFECTS_KEPT] = effect;
}

const struct city_effect *effects_recent(const struct effects *effects, int index)
{
    if (index >= EFFECTS_KEPT || (uint64_t)index >= effects->posted) {
        return NULL;
    }
    return &effects->ring[(effects->posted - 1 - (uint64_t)index) % EFFECTS_KEPT];
}

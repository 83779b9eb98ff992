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

unsigned effects_hear(const struct effects *effects, uint64_t *heard, struct point at, int earshot)
{
    unsigned kinds = 0;
    for (int i = 0; i < EFFECTS_KEPT && (uint64_t)i < effects->posted - *heard; i++) {
        const struct city_effect *effect = effects_recent(effects, i);
        kinds |= point_distance(effect->at, at) <= earshot ? 1U << effect->kind : 0;
    }
    *heard = effects->posted;
    return kinds;
}

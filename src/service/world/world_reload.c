/* What a reload changes in the world. */
#include "world_private.h"

struct world_settings world_change_settings(struct world *world,
                                            const struct world_settings *settings)
{
    struct world_settings before = world->settings;
    world->settings = *settings;
    return before;
}

void world_outdate_life(struct world *world)
{
    for (int i = 0; i < world->borough_count; i++) {
        struct district *district;
        STAILQ_FOREACH (district, &world->boroughs[i].districts, in_borough) {
            district->life_is_outdated = true;
        }
    }
}

static void *renew(struct district *district)
{
    const struct world_life *hooks = &district->world->life;
    void *before = district->life;
    struct presence *presence;
    LIST_FOREACH (presence, &district->presences, in_district) {
        hooks->parting(hooks->context, presence);
    }
    district->life = hooks->open(hooks->context, district);
    district->life_is_outdated = false;
    LIST_FOREACH (presence, &district->presences, in_district) {
        hooks->joined(hooks->context, presence);
    }
    district->notices++;
    district_wake(district);
    return before;
}

void *world_renew_life(struct world *world)
{
    for (int i = 0; i < world->borough_count; i++) {
        struct district *district;
        STAILQ_FOREACH (district, &world->boroughs[i].districts, in_borough) {
            if (district->life_is_outdated) {
                return renew(district);
            }
        }
    }
    return NULL;
}

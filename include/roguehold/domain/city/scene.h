/* All that one viewer sees of a city. It borrows, so it is good until the world next changes. */
#ifndef ROGUEHOLD_DOMAIN_CITY_SCENE_H
#define ROGUEHOLD_DOMAIN_CITY_SCENE_H

#include "roguehold/domain/city/toast.h"

struct scene_toast {
    const char *name;
    int people; /* the one named included; 0 if there is nothing to show */
};

struct scene {
    const struct city *city;
    const struct crowd *crowd;
    const struct figure *self;
    struct rect window; /* reaches past the edges of a map that is smaller than it */
    int health, max_health;
    struct scene_toast toasts[TOAST_KINDS];
};

#endif

#include "roguehold/view/screens/settings_spots.h"

#include <stddef.h>

void settings_spots_add(struct settings_spots *spots, struct settings_spot spot)
{
    if (spots != NULL && spots->count < SETTINGS_SPOTS_MOST) {
        spots->list[spots->count++] = spot;
    }
}

struct settings_spot settings_spots_at(const struct settings_spots *spots, struct point at)
{
    for (int i = spots->count - 1; i >= 0; i--) {
        if (rect_contains(spots->list[i].area, at)) {
            return spots->list[i];
        }
    }
    return (struct settings_spot){.kind = SPOT_NOTHING};
}

#include "roguehold/domain/city/door.h"

static bool is_faced_from(const struct crowd *crowd, struct point from, enum direction facing)
{
    const struct figure *figure = crowd_at(crowd, from, NULL);
    return figure != NULL && figure->stance.facing == facing;
}

bool door_is_open(const struct crowd *crowd, const struct city *city, struct point at)
{
    if (city_tile_at(city, at).object != OBJECT_DOOR) {
        return false;
    }
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point from = point_step(at, (enum direction)direction);
        if (city_is_open(city, from) &&
            is_faced_from(crowd, from, direction_opposite((enum direction)direction))) {
            return true;
        }
    }
    return crowd_at(crowd, at, NULL) != NULL;
}

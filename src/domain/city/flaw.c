#include "roguehold/domain/city/flaw.h"

static struct flaw check_ways_out(const struct city *city)
{
    bool has_gate = false;
    for (int i = 0; i < city->width * city->height; i++) {
        enum city_object object = city->tiles[i].object;
        if (object != OBJECT_GATE && object != OBJECT_COACH) {
            continue;
        }
        struct point at = rect_cell(city_bounds(city), i);
        if (!city_can_approach(city, at)) {
            return (struct flaw){.kind = FLAW_OUT_OF_REACH, .at = at};
        }
        has_gate = has_gate || object == OBJECT_GATE;
    }
    return (struct flaw){.kind = has_gate ? FLAW_NONE : FLAW_NO_GATE};
}

/* Whether one can walk to any of the open cells that are nearest to it. */
static bool can_visit(const struct city *city, struct point landmark)
{
    int open = 0;
    int reached = 0;
    for (int steps = 0; open == 0 && steps < city->width + city->height; steps++) {
        for (int i = 0; i < 2 * (2 * steps + 1); i++) {
            int dx = i / 2 - steps;
            int dy = (steps - abs(dx)) * (i % 2 == 0 ? 1 : -1);
            struct point at = {landmark.x + dx, landmark.y + dy};
            open += city_is_open(city, at);
            reached += city_tile_at(city, at).is_reachable;
        }
    }
    return reached > 0;
}

static bool can_enter(const struct city *city, struct rect room)
{
    for (int i = 0; i < room.w * room.h; i++) {
        if (city_tile_at(city, rect_cell(room, i)).is_reachable) {
            return true;
        }
    }
    return room.w == 0;
}

struct flaw flaw_find(const struct city *city)
{
    if (!city_is_open(city, city->spawn.at)) {
        return (struct flaw){.kind = FLAW_SPAWN_BLOCKED, .at = city->spawn.at};
    }
    if (!city_tile_at(city, city->spawn.at).is_town) {
        return (struct flaw){.kind = FLAW_SPAWN_IN_WILDS, .at = city->spawn.at};
    }
    for (int i = 0; i < city->landmark_count; i++) {
        struct point at = city->landmarks[i].at;
        if (city_tile_at(city, at).is_town &&
            !(can_visit(city, at) && can_enter(city, city->landmarks[i].room))) {
            return (struct flaw){FLAW_LANDMARK, at, i};
        }
    }
    return check_ways_out(city);
}

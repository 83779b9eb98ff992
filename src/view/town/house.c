#include "house.h"

_Static_assert(CITY_SIDE_MOST <= UINT8_MAX + 1, "a house keeps its place in bytes");

bool house_is_wall(enum city_object object)
{
    return object == OBJECT_WALL || object == OBJECT_WINDOW || object == OBJECT_DOOR ||
           object == OBJECT_RAMPART || house_is_roof(object);
}

static bool is_floor(struct city_tile tile)
{
    return tile.ground == GROUND_FLOOR || tile.ground == GROUND_MOSAIC;
}

bool house_may_hold(struct city_tile tile)
{
    return house_is_wall(tile.object) || is_floor(tile);
}

static bool is_part(const struct city *city, struct point at)
{
    return house_may_hold(city_tile_at(city, at));
}

/* The last wall that way, before the building ends. */
static struct point edge_of(const struct city *city, struct point at, enum direction way)
{
    struct point edge = at;
    for (int i = 0; i < HOUSE_SIDE_MOST && is_part(city, point_step(at, way)); i++) {
        at = point_step(at, way);
        edge = house_is_wall(city_tile_at(city, at).object) ? at : edge;
    }
    return edge;
}

/* Whether the area is level, with walls round it, and roof or a room within. */
static bool is_whole(const struct city *city, struct rect area)
{
    int height = city_tile_at(city, (struct point){area.x, area.y}).height;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            struct point at = {x, y};
            struct city_tile tile = city_tile_at(city, at);
            bool fits = rect_contains(rect_grow(area, -1), at)
                            ? house_is_roof(tile.object) ||
                                  (is_floor(tile) && tile.object != OBJECT_RAMPART)
                            : house_is_wall(tile.object);
            if (tile.height != height || !fits) {
                return false;
            }
        }
    }
    return true;
}

struct house house_at(const struct city *city, struct point at)
{
    if (!is_part(city, at)) {
        return (struct house){0};
    }
    struct point corner = edge_of(city, edge_of(city, at, WEST), NORTH);
    struct rect area = {corner.x, corner.y, edge_of(city, corner, EAST).x - corner.x + 1,
                        edge_of(city, corner, SOUTH).y - corner.y + 1};
    if (int_min(area.w, area.h) < HOUSE_SIDE_LEAST || int_max(area.w, area.h) > HOUSE_SIDE_MOST ||
        !rect_contains(area, at) || !is_whole(city, area)) {
        return (struct house){0};
    }
    uint8_t roof = city_tile_at(city, (struct point){area.x + 1, area.y + 1}).object;
    return (struct house){(uint8_t)area.x,
                          (uint8_t)area.y,
                          (uint8_t)area.w,
                          (uint8_t)area.h,
                          house_is_roof(roof) ? roof : OBJECT_NONE,
                          city_tile_at(city, corner).object == OBJECT_RAMPART};
}

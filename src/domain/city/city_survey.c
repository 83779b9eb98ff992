/* What follows from a map's ground, objects and heights: depth, cliffs, zones and reach. */
#include "roguehold/base/memory.h"
#include "roguehold/domain/city/city.h"

static struct city_tile *tile_of(struct city *city, struct point at)
{
    return &city->tiles[city_index(city, at)];
}

static bool is_brink(const struct city *city, struct point at)
{
    int height = city_tile_at(city, at).height;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, (enum direction)direction);
        if (rect_contains(city_bounds(city), next) &&
            height - city_tile_at(city, next).height >= CITY_CLIFF) {
            return true;
        }
    }
    return false;
}

/* A bridge stands in the water, and makes no shore. */
static bool is_shore(const struct city *city, struct point at)
{
    enum city_ground ground = city_tile_at(city, at).ground;
    return !city_is_water(ground) && ground != GROUND_BRIDGE;
}

/* Steps to the nearest shore, or CITY_DEPTH_MOST if that is less. */
static int steps_to_shore(const struct city *city, struct point at)
{
    for (int steps = 1; steps < CITY_DEPTH_MOST; steps++) {
        for (int dx = -steps; dx <= steps; dx++) {
            int dy = steps - abs(dx);
            if (is_shore(city, (struct point){at.x + dx, at.y - dy}) ||
                is_shore(city, (struct point){at.x + dx, at.y + dy})) {
                return steps;
            }
        }
    }
    return CITY_DEPTH_MOST;
}

static int depth_at(const struct city *city, struct point at)
{
    enum city_ground ground = city_tile_at(city, at).ground;
    if (!city_is_water(ground)) {
        return 0;
    }
    return int_min(steps_to_shore(city, at) + (ground == GROUND_DEEP_WATER), CITY_DEPTH_MOST);
}

static bool is_in_town(const struct city *city, struct point at)
{
    for (int i = 0; i < city->town_count; i++) {
        if (rect_contains(city->town[i], at)) {
            return true;
        }
    }
    return false;
}

static void survey_tiles(struct city *city, struct rect area)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            struct point at = {x, y};
            struct city_tile *tile = tile_of(city, at);
            tile->depth = (uint8_t)depth_at(city, at);
            tile->is_cliff = tile->depth == 0 && is_brink(city, at);
            tile->is_town = is_in_town(city, at);
        }
    }
}

/* A flood fill by index, for it runs with every frame of a builder's preview. */
struct flood {
    struct city_tile *tiles;
    int *found;
    int count;
};

static void reach(struct flood *flood, int index)
{
    struct city_tile *tile = &flood->tiles[index];
    if (!tile->is_reachable && city_tile_is_open(tile)) {
        tile->is_reachable = true;
        flood->found[flood->count++] = index;
    }
}

static void survey_reach(struct city *city)
{
    int width = city->width;
    int cells = width * city->height;
    for (int i = 0; i < cells; i++) {
        city->tiles[i].is_reachable = false;
    }
    struct flood flood = {city->tiles, memory_resize(NULL, (size_t)cells, sizeof(int)), 0};
    reach(&flood, city_index(city, city->spawn.at));
    for (int i = 0; i < flood.count; i++) {
        /* At an edge of the map, the cell itself stands in for its missing neighbour. */
        int at = flood.found[i];
        int x = at % width;
        reach(&flood, x > 0 ? at - 1 : at);
        reach(&flood, x < width - 1 ? at + 1 : at);
        reach(&flood, at >= width ? at - width : at);
        reach(&flood, at + width < cells ? at + width : at);
    }
    free(flood.found);
}

/* Whether a way has closed in the area, or has opened beside one that could be walked before. */
static bool is_reach_stale(const struct city *city, struct rect area)
{
    for (int i = 0; i < area.w * area.h; i++) {
        struct point at = rect_cell(area, i);
        bool was_reached = city_tile_at(city, at).is_reachable;
        if (was_reached != city_is_open(city, at) && (was_reached || city_can_approach(city, at))) {
            return true;
        }
    }
    return false;
}

void city_survey(struct city *city)
{
    survey_tiles(city, city_bounds(city));
    survey_reach(city);
    city->version++;
}

void city_resurvey(struct city *city, struct rect area)
{
    area = rect_overlap(rect_grow(area, CITY_DEPTH_MOST - 1), city_bounds(city));
    survey_tiles(city, area);
    if (is_reach_stale(city, area)) {
        survey_reach(city);
    }
    city->version++;
}

bool city_can_approach(const struct city *city, struct point at)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (city_tile_at(city, point_step(at, (enum direction)direction)).is_reachable) {
            return true;
        }
    }
    return false;
}

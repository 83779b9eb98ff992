/* What follows from a map's ground, objects and heights: depth, cliffs, zones and reach. */
#include <string.h>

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

/*
 * A flood fill, a whole run of a row at a time, for it runs with every frame of a builder's
 * preview. Its map has a closed cell after each row and a closed row at each end, so it has no
 * edges to mind.
 */
enum {
    CLOSED,
    OPEN,
    REACHED
};

struct flood {
    uint8_t *cells;
    int stride;
    int *seeds; /* a cell is put here at most twice: from the row above, and from the one below */
    int count;
};

static void seed_runs(struct flood *flood, int from, int end)
{
    for (int at = from; at < end; at++) {
        if (flood->cells[at] == OPEN && (at == from || flood->cells[at - 1] != OPEN)) {
            flood->seeds[flood->count++] = at;
        }
    }
}

static void fill_run(struct flood *flood, int seed)
{
    int from = seed;
    int end = seed;
    while (flood->cells[end] == OPEN) {
        end++;
    }
    while (end > seed && flood->cells[from - 1] == OPEN) {
        from--;
    }
    memset(flood->cells + from, REACHED, (size_t)(end - from));
    seed_runs(flood, from - flood->stride, end - flood->stride);
    seed_runs(flood, from + flood->stride, end + flood->stride);
}

static void survey_reach(struct city *city)
{
    const int width = city->width;
    size_t size = (size_t)(width + 1) * (size_t)(city->height + 2);
    struct flood flood = {memory_new(size), width + 1, memory_resize(NULL, 2 * size, sizeof(int)),
                          0};
    for (int y = 0; y < city->height; y++) {
        const struct city_tile *row = tile_of(city, (struct point){0, y});
        uint8_t *cells = flood.cells + (ptrdiff_t)(y + 1) * flood.stride;
        for (int x = 0; x < width; x++) {
            cells[x] = city_tile_is_open(&row[x]) ? OPEN : CLOSED;
        }
    }
    fill_run(&flood, (city->spawn.at.y + 1) * flood.stride + city->spawn.at.x);
    while (flood.count > 0) {
        fill_run(&flood, flood.seeds[--flood.count]);
    }
    for (int y = 0; y < city->height; y++) {
        struct city_tile *row = tile_of(city, (struct point){0, y});
        const uint8_t *cells = flood.cells + (ptrdiff_t)(y + 1) * flood.stride;
        for (int x = 0; x < width; x++) {
            row[x].is_reachable = cells[x] == REACHED;
        }
    }
    free(flood.cells);
    free(flood.seeds);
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

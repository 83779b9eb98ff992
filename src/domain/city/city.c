#include "roguehold/domain/city/city.h"

#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/noise.h"

struct kind {
    const char *name;
    bool blocks;
};

static const struct kind GROUNDS[GROUND_COUNT] = {
    [GROUND_GRASS] = {"grass", false},   [GROUND_MOSS] = {"moss", false},
    [GROUND_SAND] = {"sand", false},     [GROUND_SOIL] = {"soil", false},
    [GROUND_MARSH] = {"marsh", false},   [GROUND_STONE] = {"stone", false},
    [GROUND_SNOW] = {"snow", false},     [GROUND_ROAD] = {"road", false},
    [GROUND_PAVING] = {"paving", false}, [GROUND_MOSAIC] = {"mosaic", false},
    [GROUND_FLOOR] = {"floor", false},   [GROUND_BRIDGE] = {"bridge", false},
    [GROUND_WATER] = {"water", true},    [GROUND_DEEP_WATER] = {"deep_water", true},
};

static const struct kind OBJECTS[OBJECT_COUNT] = {
    [OBJECT_NONE] = {"none", false},        [OBJECT_GATE] = {"gate", true},
    [OBJECT_RAMPART] = {"rampart", true},   [OBJECT_WALL] = {"wall", true},
    [OBJECT_WINDOW] = {"window", true},     [OBJECT_DOOR] = {"door", false},
    [OBJECT_THATCH] = {"thatch", true},     [OBJECT_TILES] = {"tiles", true},
    [OBJECT_FENCE] = {"fence", true},       [OBJECT_TREE] = {"tree", true},
    [OBJECT_PINE] = {"pine", true},         [OBJECT_BUSH] = {"bush", false},
    [OBJECT_ROCK] = {"rock", true},         [OBJECT_FLOWERS] = {"flowers", false},
    [OBJECT_REEDS] = {"reeds", false},      [OBJECT_CROP] = {"crop", false},
    [OBJECT_FOUNTAIN] = {"fountain", true}, [OBJECT_LAMP] = {"lamp", true},
    [OBJECT_STATUE] = {"statue", true},     [OBJECT_STALL] = {"stall", true},
    [OBJECT_TABLE] = {"table", true},       [OBJECT_SHELF] = {"shelf", true},
    [OBJECT_BED] = {"bed", true},           [OBJECT_BARREL] = {"barrel", true},
    [OBJECT_HEARTH] = {"hearth", true},     [OBJECT_BOAT] = {"boat", true},
    [OBJECT_COACH] = {"coach", true},
};

const char *city_ground_name(enum city_ground ground)
{
    return GROUNDS[ground].name;
}

const char *city_object_name(enum city_object object)
{
    return OBJECTS[object].name;
}

/* Broad hills, with smaller ones at a third of their height. */
int city_relief_at(const struct city_relief *relief, struct point at)
{
    int broad = noise_at((uint64_t)relief->seed, at, relief->scale);
    int fine = noise_at(~(uint64_t)relief->seed, at, int_max(1, relief->scale / 2));
    int level = (3 * broad + fine) / 4 + NOISE_ONE;
    int steps = relief->highest - relief->lowest + 1;
    return int_min(relief->lowest + level * steps / (2 * NOISE_ONE), relief->highest);
}

static size_t cell_count(const struct city *city)
{
    return (size_t)city->width * (size_t)city->height;
}

struct city *city_new(int width, int height)
{
    struct city *city = memory_new(sizeof *city);
    city->width = width;
    city->height = height;
    city->relief.scale = 1;
    city->tiles = memory_new_array(cell_count(city), sizeof *city->tiles);
    return city;
}

struct city *city_copy(const struct city *city)
{
    struct city *copy = memory_new(sizeof *copy);
    *copy = *city;
    copy->tiles = memory_resize(NULL, cell_count(city), sizeof *copy->tiles);
    memcpy(copy->tiles, city->tiles, cell_count(city) * sizeof *copy->tiles);
    return copy;
}

void city_free(struct city *city)
{
    if (city != NULL) {
        free(city->tiles);
        free(city);
    }
}

struct city_tile city_tile_at(const struct city *city, struct point at)
{
    if (!rect_contains(city_bounds(city), at)) {
        return (struct city_tile){.ground = GROUND_DEEP_WATER, .depth = CITY_DEPTH_MOST};
    }
    return city->tiles[city_index(city, at)];
}

/* Whether all of the rectangle between two cells has an indoor floor. */
static bool share_a_floor(const struct city *city, struct point a, struct point b)
{
    for (int y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++) {
        for (int x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++) {
            if (city_tile_at(city, (struct point){x, y}).ground != GROUND_FLOOR) {
                return false;
            }
        }
    }
    return true;
}

const struct landmark *city_house_at(const struct city *city, struct point at)
{
    struct city_tile tile = city_tile_at(city, at);
    bool is_indoors = tile.ground == GROUND_FLOOR && tile.object != OBJECT_DOOR;
    for (int i = 0; is_indoors && i < city->landmark_count; i++) {
        if (share_a_floor(city, at, city->landmarks[i].at)) {
            return &city->landmarks[i];
        }
    }
    return NULL;
}

bool city_tile_is_open(const struct city_tile *tile)
{
    return !GROUNDS[tile->ground].blocks && !OBJECTS[tile->object].blocks && !tile->is_cliff;
}

bool city_is_open(const struct city *city, struct point at)
{
    struct city_tile tile = city_tile_at(city, at);
    return city_tile_is_open(&tile);
}

bool city_is_water(enum city_ground ground)
{
    return GROUNDS[ground].blocks;
}

int city_atlas_find(const struct city_atlas *atlas, const char *id)
{
    for (int i = 0; i < atlas->count; i++) {
        if (strcmp(atlas->cities[i]->id, id) == 0) {
            return i;
        }
    }
    return -1;
}

void city_atlas_release(struct city_atlas *atlas)
{
    for (int i = 0; i < atlas->count; i++) {
        city_free(atlas->cities[i]);
    }
    *atlas = (struct city_atlas){0};
}

#include "roguehold/domain/city/city.h"

#include "roguehold/base/memory.h"

struct kind {
    const char *name;
    bool blocks;
};

static const struct kind GROUNDS[GROUND_COUNT] = {
    [GROUND_GRASS] = {"grass", false},
    [GROUND_MOSS] = {"moss", false},
    [GROUND_SAND] = {"sand", false},
    [GROUND_SOIL] = {"soil", false},
    [GROUND_ROAD] = {"road", false},
    [GROUND_PAVING] = {"paving", false},
    [GROUND_MOSAIC] = {"mosaic", false},
    [GROUND_FLOOR] = {"floor", false},
    [GROUND_BRIDGE] = {"bridge", false},
    [GROUND_WATER] = {"water", true},
    [GROUND_DEEP_WATER] = {"deep_water", true},
};

static const struct kind FIXTURES[FIXTURE_COUNT] = {
    [FIXTURE_NONE] = {"none", false},        [FIXTURE_GATE] = {"gate", true},
    [FIXTURE_RAMPART] = {"rampart", true},   [FIXTURE_WALL] = {"wall", true},
    [FIXTURE_WINDOW] = {"window", true},     [FIXTURE_DOOR] = {"door", false},
    [FIXTURE_THATCH] = {"thatch", true},     [FIXTURE_TILES] = {"tiles", true},
    [FIXTURE_FENCE] = {"fence", true},       [FIXTURE_TREE] = {"tree", true},
    [FIXTURE_PINE] = {"pine", true},         [FIXTURE_BUSH] = {"bush", false},
    [FIXTURE_ROCK] = {"rock", true},         [FIXTURE_FLOWERS] = {"flowers", false},
    [FIXTURE_REEDS] = {"reeds", false},      [FIXTURE_CROP] = {"crop", false},
    [FIXTURE_FOUNTAIN] = {"fountain", true}, [FIXTURE_LAMP] = {"lamp", true},
    [FIXTURE_STATUE] = {"statue", true},     [FIXTURE_STALL] = {"stall", true},
    [FIXTURE_TABLE] = {"table", true},       [FIXTURE_SHELF] = {"shelf", true},
    [FIXTURE_BED] = {"bed", true},           [FIXTURE_BARREL] = {"barrel", true},
    [FIXTURE_HEARTH] = {"hearth", true},
};

const char *city_ground_name(enum ground ground)
{
    return GROUNDS[ground].name;
}

const char *city_fixture_name(enum fixture fixture)
{
    return FIXTURES[fixture].name;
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
    city->tiles = memory_new_array(cell_count(city), sizeof *city->tiles);
    return city;
}

void city_free(struct city *city)
{
    if (city != NULL) {
        free(city->tiles);
        free(city);
    }
}

struct rect city_bounds(const struct city *city)
{
    return (struct rect){0, 0, city->width, city->height};
}

int city_index(const struct city *city, struct point at)
{
    return at.y * city->width + at.x;
}

struct city_tile city_tile_at(const struct city *city, struct point at)
{
    if (!rect_contains(city_bounds(city), at)) {
        return (struct city_tile){GROUND_DEEP_WATER, FIXTURE_NONE};
    }
    return city->tiles[city_index(city, at)];
}

bool city_is_open(const struct city *city, struct point at)
{
    struct city_tile tile = city_tile_at(city, at);
    return !GROUNDS[tile.ground].blocks && !FIXTURES[tile.fixture].blocks;
}

bool *city_reachable(const struct city *city)
{
    bool *reached = memory_new_array(cell_count(city), sizeof *reached);
    struct point *found = memory_new_array(cell_count(city), sizeof *found);
    int count = 0;
    if (city_is_open(city, city->spawn.at)) {
        reached[city_index(city, city->spawn.at)] = true;
        found[count++] = city->spawn.at;
    }
    for (int i = 0; i < count; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            struct point next = point_step(found[i], (enum direction)direction);
            if (city_is_open(city, next) && !reached[city_index(city, next)]) {
                reached[city_index(city, next)] = true;
                found[count++] = next;
            }
        }
    }
    free(found);
    return reached;
}

void city_atlas_release(struct city_atlas *atlas)
{
    for (int i = 0; i < atlas->count; i++) {
        city_free(atlas->cities[i]);
    }
    *atlas = (struct city_atlas){0};
}

/*
 * A city's map: a layer of ground with a height, a layer of objects on it, a safe town inside the
 * wilds, and named places. Beings are a third layer that lives apart (crowd.h), so that one map can
 * serve any number of crowds.
 */
#ifndef ROGUEHOLD_DOMAIN_CITY_CITY_H
#define ROGUEHOLD_DOMAIN_CITY_CITY_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/geometry.h"

enum {
    CITY_ID_BYTES = 32,
    CITY_TEXT_BYTES = 256,
    CITY_SIDE_LEAST = 128,
    CITY_SIDE_MOST = 256,
    CITY_HEIGHT_MOST = 15,
    CITY_CLIFF = 3, /* a drop of this much or more cannot be walked */
    CITY_DEPTH_MOST = 4,
    CITY_LANDMARKS = 64,
    CITY_TOWN_PARTS = 16,
    CITY_ATLAS_MOST = 32,
};

/* Files name these kinds and never number them, so their order is free. */
enum city_ground {
    GROUND_GRASS,
    GROUND_MOSS,
    GROUND_SAND,
    GROUND_SOIL,
    GROUND_MARSH,
    GROUND_STONE,
    GROUND_SNOW,
    GROUND_ROAD,
    GROUND_PAVING,
    GROUND_MOSAIC,
    GROUND_FLOOR,
    GROUND_BRIDGE,
    GROUND_WATER,
    GROUND_DEEP_WATER,
    GROUND_COUNT
};

enum city_object {
    OBJECT_NONE,
    OBJECT_GATE, /* the way down to the dungeon */
    OBJECT_RAMPART,
    OBJECT_WALL,
    OBJECT_WINDOW,
    OBJECT_DOOR,
    OBJECT_THATCH,
    OBJECT_TILES,
    OBJECT_FENCE,
    OBJECT_TREE,
    OBJECT_PINE,
    OBJECT_BUSH,
    OBJECT_ROCK,
    OBJECT_FLOWERS,
    OBJECT_REEDS,
    OBJECT_CROP,
    OBJECT_FOUNTAIN,
    OBJECT_LAMP,
    OBJECT_STATUE,
    OBJECT_STALL,
    OBJECT_TABLE,
    OBJECT_SHELF,
    OBJECT_BED,
    OBJECT_BARREL,
    OBJECT_HEARTH,
    OBJECT_BOAT,
    OBJECT_COACH, /* runs to the other cities */
    OBJECT_COUNT
};

struct city_tile {
    uint8_t ground; /* enum city_ground */
    uint8_t object; /* enum city_object */
    uint8_t height; /* 0 to CITY_HEIGHT_MOST; of water, its surface */

    /* These follow from the rest of the map: see city_survey(). */
    uint8_t depth;     /* 0 on land; else 1 at the shore, to CITY_DEPTH_MOST */
    bool is_cliff;     /* the brink of a drop, on which nobody can stand */
    bool is_town;      /* safe from beasts and from building; the rest is the wilds */
    bool is_reachable; /* on foot, from the spawn point */
};

/* Where someone stands, and the way they face. */
struct stance {
    struct point at;
    enum direction facing;
};

struct landmark {
    char id[CITY_ID_BYTES];
    struct point at;
    struct rect room; /* the inside of its house; empty if it has none */
};

/* The noise that gives the land its heights, wherever the map does not fix them. */
struct city_relief {
    int seed;
    int scale; /* about the width of a hill, in cells */
    int lowest, highest;
};

struct city {
    char id[CITY_ID_BYTES];
    int width, height;
    struct city_tile *tiles; /* row by row */
    struct stance spawn;
    struct landmark landmarks[CITY_LANDMARKS];
    int landmark_count;
    struct rect town[CITY_TOWN_PARTS];
    int town_count;
    struct city_relief relief;
    bool is_start;
    bool is_open_to_all; /* by coach, without a hero having reached it */
    int64_t built_until; /* the stamp of the last work (work.h) that its file has in it */
    char file[CITY_TEXT_BYTES], comment[CITY_TEXT_BYTES]; /* kept, to write the file again */
    uint64_t version; /* grows whenever a tile changes, for those who keep a picture of the map */
};

/* Every city of the server. */
struct city_atlas {
    struct city *cities[CITY_ATLAS_MOST];
    int count;
    int start; /* the index of the city in which everyone begins */
};

/* The names by which maps and themes know the kinds. */
const char *city_ground_name(enum city_ground ground);
const char *city_object_name(enum city_object object);

/* The height that the noise gives a cell. */
int city_relief_at(const struct city_relief *relief, struct point at);

/* Bare, level grass. */
struct city *city_new(int width, int height);
struct city *city_copy(const struct city *city);
void city_free(struct city *city);

static inline struct rect city_bounds(const struct city *city)
{
    return (struct rect){0, 0, city->width, city->height};
}

/* A cell's place in any array that is laid out like `tiles`. The cell must be on the map. */
static inline int city_index(const struct city *city, struct point at)
{
    return at.y * city->width + at.x;
}

/* Off the map there is deep water. */
struct city_tile city_tile_at(const struct city *city, struct point at);

/* Whether one can stand there. Nobody stands in a gate: they go through it. */
bool city_tile_is_open(const struct city_tile *tile);
bool city_is_open(const struct city *city, struct point at);

bool city_is_water(enum city_ground ground);

/* Works out each tile's depth, cliff, zone and reach. Call it once the map is put together. */
void city_survey(struct city *city);

/* The same, after the ground, objects or heights have changed inside `area` and nowhere else. */
void city_resurvey(struct city *city, struct rect area);

/* Whether one can walk from the spawn point to a cell beside this one. */
bool city_can_approach(const struct city *city, struct point at);

/* A city's index; -1 if there is none of that id. */
int city_atlas_find(const struct city_atlas *atlas, const char *id);

/* The landmark on the house that the cell is inside, past its door; or NULL. */
const struct landmark *city_house_at(const struct city *city, struct point at);

/* Frees the cities, and leaves the atlas empty. */
void city_atlas_release(struct city_atlas *atlas);

#endif

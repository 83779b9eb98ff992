/*
 * A city's map: a layer of ground, a layer of objects on it, and named landmarks. Beings are a
 * third layer that lives apart (crowd.h), so that one map can serve any number of crowds.
 */
#ifndef ROGUEHOLD_DOMAIN_CITY_CITY_H
#define ROGUEHOLD_DOMAIN_CITY_CITY_H

#include <stdbool.h>
#include <stdint.h>

#include "roguehold/base/geometry.h"

enum {
    CITY_ID_BYTES = 32,
    CITY_SIDE_LEAST = 8,
    CITY_SIDE_MOST = 512,
    CITY_LANDMARKS = 64,
    CITY_ATLAS_MOST = 32,
};

/* Files name these kinds and never number them, so their order is free. */
enum city_ground {
    GROUND_GRASS,
    GROUND_MOSS,
    GROUND_SAND,
    GROUND_SOIL,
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
    OBJECT_COUNT
};

struct city_tile {
    uint8_t ground; /* enum city_ground */
    uint8_t object; /* enum city_object */
};

/* Where someone stands, and the way they face. */
struct stance {
    struct point at;
    enum direction facing;
};

struct landmark {
    char id[CITY_ID_BYTES];
    struct point at;
};

struct city {
    char id[CITY_ID_BYTES];
    int width, height;
    struct city_tile *tiles; /* row by row */
    struct stance spawn;
    struct landmark landmarks[CITY_LANDMARKS];
    int landmark_count;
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

/* Bare grass. */
struct city *city_new(int width, int height);
void city_free(struct city *city);

struct rect city_bounds(const struct city *city);

/* A cell's place in any array that is laid out like `tiles`. The cell must be on the map. */
int city_index(const struct city *city, struct point at);

/* Off the map there is deep water. */
struct city_tile city_tile_at(const struct city *city, struct point at);

/* Whether one can stand there. Nobody stands in a gate: they go through it. */
bool city_is_open(const struct city *city, struct point at);

/* For each cell, by city_index(): whether one can walk to it from the spawn point. free() it. */
bool *city_reachable(const struct city *city);

/* Frees the cities, and leaves the atlas empty. */
void city_atlas_release(struct city_atlas *atlas);

#endif

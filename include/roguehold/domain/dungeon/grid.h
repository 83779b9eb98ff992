/* The cells of a floor: what each is made of, and what the hero knows of it. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GRID_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GRID_H

#include <stdint.h>

#include "roguehold/base/geometry.h"

/* Those from TILE_FLOOR on can be walked on and seen through. */
enum tile {
    TILE_ROCK, /* around corridors, and wherever nothing was dug */
    TILE_WALL, /* around rooms */
    TILE_FLOOR,
    TILE_DOOR,
    TILE_CORRIDOR,
    TILE_EXIT
};

/* How files and tools write the tiles, in that order. */
#define TILE_ALPHABET " #.+,>"

enum visibility {
    CELL_UNKNOWN,
    CELL_REMEMBERED,
    CELL_LIT
};

enum {
    TILE_COUNT = TILE_EXIT + 1,
    GRID_WIDTH_MAX = 112,
    GRID_HEIGHT_MAX = 48,

    /* A cell is one byte: a tile and two flags. A lit cell is always a seen one too. */
    GRID_TILE_BITS = 0x3f,
    GRID_SEEN = 0x40,
    GRID_LIT = 0x80
};

/* Nothing on the outermost rows and columns can be walked on. */
struct grid {
    int width, height;
    uint8_t cells[GRID_HEIGHT_MAX][GRID_WIDTH_MAX];
};

static inline bool grid_contains(const struct grid *grid, struct point at)
{
    return at.x >= 0 && at.x < grid->width && at.y >= 0 && at.y < grid->height;
}

/* Any point may be asked about: beyond the edge is unknown rock. */
static inline enum tile grid_tile(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) ? (enum tile)(grid->cells[at.y][at.x] & GRID_TILE_BITS)
                                   : TILE_ROCK;
}

static inline enum visibility grid_visibility(const struct grid *grid, struct point at)
{
    int cell = grid_contains(grid, at) ? grid->cells[at.y][at.x] : 0;
    return cell & GRID_LIT ? CELL_LIT : cell & GRID_SEEN ? CELL_REMEMBERED : CELL_UNKNOWN;
}

static inline bool grid_is_open(const struct grid *grid, struct point at)
{
    return grid_tile(grid, at) >= TILE_FLOOR;
}

/* The point must be on the grid. The cell becomes unknown. */
static inline void grid_set(struct grid *grid, struct point at, enum tile tile)
{
    grid->cells[at.y][at.x] = (uint8_t)tile;
}

#endif

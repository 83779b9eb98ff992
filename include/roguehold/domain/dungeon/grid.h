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
    TILE_EXIT, /* the way on: the stairs, or on a floor with a hall, that hall's door */
    TILE_SAFE  /* a safe place */
};

/* How files and tools write the tiles, in that order. */
#define TILE_ALPHABET " #.+,>_"

enum visibility {
    CELL_UNKNOWN,
    CELL_REMEMBERED,
    CELL_LIT
};

enum {
    TILE_COUNT = TILE_SAFE + 1,
    GRID_WIDTH_MAX = 112,
    GRID_HEIGHT_MAX = 48,

    /* A cell is one byte: a tile and four flags. A lit cell is always a seen one too. */
    GRID_TILE_BITS = 0x0f,
    GRID_MARKED = 0x10,  /* a boss's move is about to land here */
    GRID_BLOCKED = 0x20, /* a solid feature stands here; it can be seen past */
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

static inline bool grid_is_marked(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && (grid->cells[at.y][at.x] & GRID_MARKED) != 0;
}

static inline bool grid_is_blocked(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && (grid->cells[at.y][at.x] & GRID_BLOCKED) != 0;
}

/* Sets or clears one of the flags. The point must be on the grid. */
static inline void grid_flag(struct grid *grid, struct point at, int flag, bool on)
{
    uint8_t *cell = &grid->cells[at.y][at.x];
    *cell = (uint8_t)(on ? *cell | flag : *cell & ~flag);
}

/* The point must be on the grid. The cell becomes unknown. */
static inline void grid_set(struct grid *grid, struct point at, enum tile tile)
{
    grid->cells[at.y][at.x] = (uint8_t)tile;
}

#endif

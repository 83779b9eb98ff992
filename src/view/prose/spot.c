#include "roguehold/view/prose/spot.h"

static bool is_unknown(const struct grid *grid, struct point at)
{
    return grid_contains(grid, at) && grid_visibility(grid, at) == CELL_UNKNOWN;
}

/* Stairs stand in a room, but a hall's door is in its wall, between two cells of it. */
static bool is_inside(const struct grid *grid, struct point at, enum direction way)
{
    enum tile tile = grid_tile(grid, at);
    if (tile != TILE_EXIT) {
        return tile == TILE_FLOOR || tile == TILE_SAFE;
    }
    return grid_tile(grid, point_step(at, way)) != TILE_ROCK;
}

static void measure_room(const struct sight *sight, struct spot *spot)
{
    struct point ends[DIRECTION_COUNT];
    spot->is_whole = true;
    for (enum direction way = NORTH; way <= WEST; way++) {
        ends[way] = sight->hero.at;
        while (is_inside(&sight->grid, point_step(ends[way], way), way)) {
            ends[way] = point_step(ends[way], way);
        }
        spot->is_whole &= !is_unknown(&sight->grid, point_step(ends[way], way));
    }
    spot->room = (struct rect){ends[WEST].x, ends[NORTH].y, ends[EAST].x - ends[WEST].x + 1,
                               ends[SOUTH].y - ends[NORTH].y + 1};
}

static bool borders_unknown(const struct grid *grid, struct point at)
{
    struct rect around = rect_grow((struct rect){at.x, at.y, 1, 1}, 1);
    for (int i = 0; i < around.w * around.h; i++) {
        if (is_unknown(grid, rect_cell(around, i))) {
            return true;
        }
    }
    return false;
}

/* Follows a corridor from `at`, which was entered by a step that way, to the room beyond. */
static bool leads_into_dark(const struct grid *grid, struct point at, enum direction heading)
{
    for (int steps = 0; steps < GRID_WIDTH_MAX * 2; steps++) {
        if (grid_tile(grid, at) != TILE_CORRIDOR) {
            return is_unknown(grid, at) || borders_unknown(grid, point_step(at, heading));
        }
        enum direction back = direction_opposite(heading);
        for (enum direction way = NORTH; way <= WEST; way++) {
            if (way != back && grid_is_open(grid, point_step(at, way))) {
                heading = way;
            }
        }
        at = point_step(at, heading);
        if (!grid_is_open(grid, at)) {
            return true; /* no corridor is a dead end, so it turns out of sight */
        }
    }
    return false;
}

static void add_way(struct spot *spot, struct spot_way way)
{
    if (spot->way_count < SPOT_WAYS_MOST) {
        spot->ways[spot->way_count++] = way;
    }
}

static void find_doors(const struct grid *grid, struct spot *spot)
{
    struct rect room = spot->room;
    const struct rect walls[DIRECTION_COUNT] = {
        [NORTH] = {room.x, room.y - 1, room.w, 1},
        [EAST] = {room.x + room.w, room.y, 1, room.h},
        [SOUTH] = {room.x, room.y + room.h, room.w, 1},
        [WEST] = {room.x - 1, room.y, 1, room.h},
    };
    for (enum direction side = NORTH; side <= WEST; side++) {
        for (int i = 0; i < walls[side].w * walls[side].h; i++) {
            struct point at = rect_cell(walls[side], i);
            if (grid_tile(grid, at) == TILE_DOOR) {
                bool is_dark = leads_into_dark(grid, point_step(at, side), side);
                add_way(spot, (struct spot_way){side, at, .is_unexplored = is_dark});
            }
        }
    }
}

static void find_openings(const struct grid *grid, struct point from, struct spot *spot)
{
    for (enum direction side = NORTH; side <= WEST; side++) {
        struct point at = point_step(from, side);
        if (grid_is_open(grid, at)) {
            add_way(spot, (struct spot_way){side, at, grid_tile(grid, at) != TILE_CORRIDOR,
                                            leads_into_dark(grid, at, side)});
        }
    }
}

struct spot spot_of(const struct sight *sight)
{
    enum tile tile = grid_tile(&sight->grid, sight->hero.at);
    struct spot spot = {.kind = SPOT_ROOM};
    if (sight->in_hall) {
        spot = (struct spot){SPOT_HALL, rect_grow(sight->area, -1), .is_whole = true};
    } else if (tile == TILE_CORRIDOR || tile == TILE_DOOR) {
        spot.kind = tile == TILE_DOOR ? SPOT_DOORWAY : SPOT_CORRIDOR;
        find_openings(&sight->grid, sight->hero.at, &spot);
    } else {
        measure_room(sight, &spot);
        find_doors(&sight->grid, &spot);
    }
    return spot;
}

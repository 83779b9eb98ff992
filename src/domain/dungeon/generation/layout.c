/*
 * Each section holds one room, walls and all, and keeps its last column and row free if another
 * section follows. So there is always rock between two rooms for a corridor to bend in, and a
 * corridor between neighbours stays in their two sections and cuts through no room.
 */
#include "layout.h"

#include <string.h>

#include "domain/dungeon/dice.h"

/* Two rooms whose sections touch; `to` is east or south of `from`. */
struct neighbours {
    int from, to;
};

/* A stretch of one axis. */
struct span {
    int start, length;
};

static int section_start(int size, int section)
{
    return (section * size + FLOOR_SECTIONS - 1) / FLOOR_SECTIONS;
}

/* Where a room's interior lies along one axis. */
static struct span draw_span(struct rng *rng, int size, int section, int least)
{
    int start = section_start(size, section) + 1;
    int end = section_start(size, section + 1) - (section < FLOOR_SECTIONS - 1 ? 2 : 1);
    int length = rng_between(rng, least, end - start);
    return (struct span){rng_between(rng, start, end - length), length};
}

static void fill(struct grid *grid, struct rect rect, enum tile tile)
{
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            grid_set(grid, (struct point){x, y}, tile);
        }
    }
}

static void dig_rooms(const struct plan *plan, struct rng *rng, struct floor *floor)
{
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        struct span across = draw_span(rng, plan->width, i % FLOOR_SECTIONS, plan->room_width);
        struct span down = draw_span(rng, plan->height, i / FLOOR_SECTIONS, plan->room_height);
        floor->rooms[i] = (struct rect){across.start, down.start, across.length, down.length};
        fill(&floor->grid, rect_grow(floor->rooms[i], 1), TILE_WALL);
        fill(&floor->grid, floor->rooms[i], TILE_FLOOR);
    }
}

static struct corridor draw_corridor(struct rng *rng, const struct floor *floor,
                                     struct neighbours pair)
{
    struct rect from = floor->rooms[pair.from];
    struct rect to = floor->rooms[pair.to];
    struct point out = dice_cell(rng, from);
    struct point in = dice_cell(rng, to);
    if (pair.to == pair.from + 1) {
        out.x = from.x + from.w;
        in.x = to.x - 1;
        int bend = rng_between(rng, out.x + 1, in.x - 1);
        return (struct corridor){pair.from, pair.to, {out, {bend, out.y}, {bend, in.y}, in}};
    }
    out.y = from.y + from.h;
    in.y = to.y - 1;
    int bend = rng_between(rng, out.y + 1, in.y - 1);
    return (struct corridor){pair.from, pair.to, {out, {out.x, bend}, {in.x, bend}, in}};
}

static void dig_corridor(struct floor *floor, struct corridor corridor)
{
    for (int i = 1; i < CORRIDOR_CORNERS; i++) {
        struct point a = corridor.corners[i - 1];
        struct point b = corridor.corners[i];
        struct rect line = {int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1,
                            abs(a.y - b.y) + 1};
        fill(&floor->grid, line, TILE_CORRIDOR);
    }
    grid_set(&floor->grid, corridor.corners[0], TILE_DOOR);
    grid_set(&floor->grid, corridor.corners[CORRIDOR_CORNERS - 1], TILE_DOOR);
    floor->corridors[floor->corridor_count++] = corridor;
}

static void shuffle_neighbours(struct rng *rng, struct neighbours pairs[FLOOR_CORRIDORS_MAX])
{
    int count = 0;
    for (int room = 0; room < FLOOR_ROOMS; room++) {
        if (room % FLOOR_SECTIONS < FLOOR_SECTIONS - 1) {
            pairs[count++] = (struct neighbours){room, room + 1};
        }
        if (room + FLOOR_SECTIONS < FLOOR_ROOMS) {
            pairs[count++] = (struct neighbours){room, room + FLOOR_SECTIONS};
        }
    }
    for (int i = count - 1; i > 0; i--) {
        int other = rng_below(rng, i + 1);
        struct neighbours kept = pairs[i];
        pairs[i] = pairs[other];
        pairs[other] = kept;
    }
}

/* Puts two rooms in one group. False if they already were. */
static bool merge(int groups[FLOOR_ROOMS], struct neighbours pair)
{
    int kept = groups[pair.from];
    int merged = groups[pair.to];
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        groups[i] = groups[i] == merged ? kept : groups[i];
    }
    return kept != merged;
}

/* Kruskal's spanning tree, with a few of the corridors that it would reject let through as loops.
 */
static void dig_corridors(const struct plan *plan, struct rng *rng, struct floor *floor)
{
    struct neighbours pairs[FLOOR_CORRIDORS_MAX];
    shuffle_neighbours(rng, pairs);
    int groups[FLOOR_ROOMS];
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        groups[i] = i;
    }
    int loops = dice_roll(rng, plan->loops);
    for (int i = 0; i < FLOOR_CORRIDORS_MAX; i++) {
        if (merge(groups, pairs[i]) || loops-- > 0) {
            dig_corridor(floor, draw_corridor(rng, floor, pairs[i]));
        }
    }
}

static bool faces_a_door(const struct grid *grid, struct point cell)
{
    for (enum direction way = NORTH; way <= WEST; way++) {
        if (grid_tile(grid, point_step(cell, way)) == TILE_DOOR) {
            return true;
        }
    }
    return false;
}

/* The end room is never next to the start room, and the further ones are likelier. */
static void place_start_and_exit(struct rng *rng, struct floor *floor)
{
    int start = rng_below(rng, FLOOR_ROOMS);
    int weights[FLOOR_ROOMS];
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        int apart = abs(i % FLOOR_SECTIONS - start % FLOOR_SECTIONS) +
                    abs(i / FLOOR_SECTIONS - start / FLOOR_SECTIONS);
        weights[i] = int_max(0, apart - 1);
    }
    int end = rng_weighted(rng, weights, FLOOR_ROOMS);
    floor->start = dice_cell(rng, floor->rooms[start]);
    floor->exit = dice_cell(rng, floor->rooms[end]);
    grid_set(&floor->grid, floor->exit, TILE_EXIT);
}

/* A wall that can be opened without leading anywhere but into the room. */
static bool suits_hall_door(const struct grid *grid, struct point cell)
{
    int ways = 0;
    for (enum direction way = NORTH; way <= WEST; way++) {
        ways += grid_is_open(grid, point_step(cell, way));
    }
    return ways == 1 && rect_contains((struct rect){1, 1, grid->width - 2, grid->height - 2}, cell);
}

/* Slides the exit in a straight line to a wall. False if none of the four will do. */
static bool move_exit_to_wall(struct rng *rng, struct floor *floor)
{
    struct rect room = floor->rooms[floor_room_at(floor, floor->exit)];
    enum direction first = dice_direction(rng);
    grid_set(&floor->grid, floor->exit, TILE_FLOOR);
    for (unsigned i = 0; i < DIRECTION_COUNT; i++) {
        struct point cell = floor->exit;
        while (rect_contains(room, cell)) {
            cell = point_step(cell, (enum direction)((first + i) % DIRECTION_COUNT));
        }
        if (grid_tile(&floor->grid, cell) == TILE_WALL && suits_hall_door(&floor->grid, cell)) {
            floor->exit = cell;
            grid_set(&floor->grid, cell, TILE_EXIT);
            return true;
        }
    }
    return false;
}

void layout_generate(const struct plan *plan, bool has_hall, struct rng *rng, struct floor *floor)
{
    /* A room has more cells than doors, so a try that fails is soon followed by one that passes. */
    do {
        memset(floor, 0, sizeof *floor);
        floor->grid.width = plan->width;
        floor->grid.height = plan->height;
        dig_rooms(plan, rng, floor);
        dig_corridors(plan, rng, floor);
        place_start_and_exit(rng, floor);
    } while (faces_a_door(&floor->grid, floor->exit) ||
             (has_hall && !move_exit_to_wall(rng, floor)) || !floor_is_connected(floor));
}

void layout_dig_hall(const struct hall_rules *rules, struct floor *floor)
{
    /* Two columns are spared on the west, because the door must not be on the grid's edge. */
    struct grid *grid = &floor->grid;
    struct rect room = {int_max(2, (grid->width - rules->width) / 2), grid->height + 1,
                        rules->width, rules->height};
    grid->width = int_max(grid->width, room.x + room.w + 1);
    grid->height = room.y + room.h + 1;
    floor->hall.room = room;
    fill(grid, rect_grow(room, 1), TILE_WALL);
    fill(grid, room, TILE_FLOOR);
    grid_set(grid, layout_hall_door(floor), TILE_DOOR);
    grid_set(grid, layout_hall_stairs(floor), TILE_EXIT);
}

struct point layout_hall_door(const struct floor *floor)
{
    return (struct point){floor->hall.room.x - 1, rect_centre(floor->hall.room).y};
}

struct point layout_hall_stairs(const struct floor *floor)
{
    struct rect room = floor->hall.room;
    return (struct point){room.x + room.w - 1, rect_centre(room).y};
}

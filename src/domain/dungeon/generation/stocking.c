#include "stocking.h"

#include "domain/dungeon/dice.h"

_Static_assert((int)FLOOR_NEW_ITEMS_MAX <= (int)LOT_MAX, "a bit for each lot");

bool stocking_is_vacant(const struct stocking *stocking, struct point cell)
{
    const struct floor *floor = stocking->floor;
    return !point_equal(cell, floor->start) && grid_tile(&floor->grid, cell) < TILE_EXIT &&
           floor_is_free(floor, cell);
}

bool stocking_is_roomy(const struct stocking *stocking, struct point cell)
{
    const struct grid *grid = &stocking->floor->grid;
    for (int y = cell.y - 1; y <= cell.y + 1; y++) {
        for (int x = cell.x - 1; x <= cell.x + 1; x++) {
            struct point near = {x, y};
            if (grid_tile(grid, near) > TILE_FLOOR ||
                floor_feature_at(stocking->floor, near) >= 0) {
                return false;
            }
        }
    }
    return stocking_is_vacant(stocking, cell);
}

unsigned stocking_room_bit(const struct stocking *stocking, struct point cell)
{
    int room = floor_room_at(stocking->floor, cell);
    return room >= 0 ? 1U << room : 0;
}

bool stocking_place(struct stocking *stocking, unsigned spared_rooms, stocking_test *suits,
                    struct point *place)
{
    const struct floor *floor = stocking->floor;
    int areas[FLOOR_ROOMS];
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        areas[i] = spared_rooms >> i & 1U ? 0 : floor->rooms[i].w * floor->rooms[i].h;
    }
    for (int try = 0; try < STOCKING_TRIES; try++) {
        int room = rng_weighted(stocking->where, areas, FLOOR_ROOMS);
        *place = dice_cell(stocking->where, floor->rooms[room]);
        if (suits(stocking, *place)) {
            return true;
        }
    }
    return false;
}

bool stocking_place_near(struct stocking *stocking, struct point centre, int reach,
                         stocking_test *suits, struct point *place)
{
    struct rect room = stocking->floor->rooms[floor_room_at(stocking->floor, centre)];
    struct rect near =
        rect_overlap(room, rect_grow((struct rect){centre.x, centre.y, 1, 1}, reach));
    for (int try = 0; try < STOCKING_TRIES; try++) {
        *place = dice_cell(stocking->where, near);
        if (point_distance(*place, centre) <= reach && suits(stocking, *place)) {
            return true;
        }
    }
    return false;
}

void stocking_add_feature(struct stocking *stocking, struct feature feature)
{
    if (stocking->floor->feature_count < FLOOR_FEATURES_MAX - HALL_FEATURES_MAX) {
        floor_add_feature(stocking->floor, feature);
    }
}

void stocking_place_feature(struct stocking *stocking, unsigned spared_rooms,
                            struct feature feature)
{
    if (stocking_place(stocking, spared_rooms, stocking_is_roomy, &feature.at)) {
        stocking_add_feature(stocking, feature);
    }
}

int stocking_new_lot(struct stocking *stocking)
{
    return stocking->lots < FLOOR_NEW_ITEMS_MAX ? ++stocking->lots : LOT_NONE;
}

#include "roguehold/domain/dungeon/floor.h"

#include <assert.h>

#include "roguehold/domain/dungeon/paths.h"

int floor_room_at(const struct floor *floor, struct point at)
{
    for (int i = 0; i < FLOOR_ROOMS; i++) {
        if (rect_contains(floor->rooms[i], at)) {
            return i;
        }
    }
    return -1;
}

int floor_monster_at(const struct floor *floor, struct point at)
{
    for (int i = 0; i < floor->monster_count; i++) {
        if (point_equal(floor->monsters[i].at, at)) {
            return i;
        }
    }
    return -1;
}

int floor_item_at(const struct floor *floor, struct point at)
{
    for (int i = 0; i < floor->item_count; i++) {
        if (point_equal(floor->items[i].at, at)) {
            return i;
        }
    }
    return -1;
}

void floor_add_monster(struct floor *floor, struct monster monster)
{
    assert(floor->monster_count < FLOOR_MONSTERS_MAX);
    floor->monsters[floor->monster_count++] = monster;
}

void floor_add_item(struct floor *floor, struct floor_item item)
{
    assert(floor->item_count < FLOOR_ITEMS_MAX);
    floor->items[floor->item_count++] = item;
}

void floor_remove_monster(struct floor *floor, int index)
{
    floor->monster_count--;
    for (int i = index; i < floor->monster_count; i++) {
        floor->monsters[i] = floor->monsters[i + 1];
    }
}

void floor_remove_item(struct floor *floor, int index)
{
    floor->item_count--;
    for (int i = index; i < floor->item_count; i++) {
        floor->items[i] = floor->items[i + 1];
    }
}

bool floor_is_connected(const struct floor *floor)
{
    struct paths paths;
    paths_start(&paths, &floor->grid, floor->start, WALKER_HERO);
    for (int y = 0; y < floor->grid.height; y++) {
        for (int x = 0; x < floor->grid.width; x++) {
            struct point cell = {x, y};
            if (grid_is_open(&floor->grid, cell) &&
                paths_distance(&paths, cell, PATHS_FAR) == PATHS_FAR) {
                return false;
            }
        }
    }
    return true;
}

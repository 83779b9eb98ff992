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

int floor_feature_at(const struct floor *floor, struct point at)
{
    for (int i = 0; i < floor->feature_count; i++) {
        if (point_equal(floor->features[i].at, at)) {
            return i;
        }
    }
    return -1;
}

int floor_adventurer_at(const struct floor *floor, struct point at)
{
    for (int i = 0; i < floor->adventurer_count; i++) {
        if (point_equal(floor->adventurers[i].at, at)) {
            return i;
        }
    }
    return -1;
}

int floor_find_feature(const struct floor *floor, enum feature_kind kind)
{
    for (int i = 0; i < floor->feature_count; i++) {
        if (floor->features[i].kind == kind) {
            return i;
        }
    }
    return -1;
}

bool floor_in_hall(const struct floor *floor, struct point at)
{
    return floor->hall.room.w > 0 && at.y >= floor->hall.room.y - 1;
}

bool floor_is_way_out(const struct floor *floor, struct point at)
{
    enum tile tile = grid_tile(&floor->grid, at);
    return tile == TILE_EXIT || (tile == TILE_DOOR && floor_in_hall(floor, at));
}

bool floor_is_free(const struct floor *floor, struct point at)
{
    return grid_is_open(&floor->grid, at) && floor_monster_at(floor, at) < 0 &&
           floor_item_at(floor, at) < 0 && floor_feature_at(floor, at) < 0 &&
           floor_adventurer_at(floor, at) < 0;
}

bool floor_find_free_cell(const struct floor *floor, struct point from, struct point taken,
                          struct point *found)
{
    if (!grid_is_open(&floor->grid, from)) {
        return false;
    }
    struct paths paths;
    paths_start(&paths, &floor->grid, from, WALKER_HERO);
    struct point cell;
    for (int i = 0; paths_nearest(&paths, i, &cell); i++) {
        if (floor_is_free(floor, cell) && !floor_is_way_out(floor, cell) &&
            !point_equal(cell, taken)) {
            *found = cell;
            return true;
        }
    }
    return false;
}

int floor_count_foes(const struct floor *floor)
{
    int count = floor->monster_count;
    for (int i = 0; i < floor->item_count; i++) {
        count += floor->items[i].lurker != RULES_NONE;
    }
    return count;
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

void floor_add_feature(struct floor *floor, struct feature feature)
{
    assert(floor->feature_count < FLOOR_FEATURES_MAX);
    floor->features[floor->feature_count++] = feature;
    grid_flag(&floor->grid, feature.at, GRID_BLOCKED, feature_is_solid(feature.kind));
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

void floor_remove_feature(struct floor *floor, int index)
{
    grid_flag(&floor->grid, floor->features[index].at, GRID_BLOCKED, false);
    floor->feature_count--;
    for (int i = index; i < floor->feature_count; i++) {
        floor->features[i] = floor->features[i + 1];
    }
}

void floor_remove_adventurer(struct floor *floor, int index)
{
    floor->adventurer_count--;
    for (int i = index; i < floor->adventurer_count; i++) {
        floor->adventurers[i] = floor->adventurers[i + 1];
    }
    for (int i = 0; i < floor->monster_count; i++) {
        int *prey = &floor->monsters[i].prey;
        *prey = *prey == index + 1 ? 0 : *prey - (*prey > index + 1);
    }
}

void floor_empty(struct floor *floor)
{
    while (floor->feature_count > 0) {
        floor_remove_feature(floor, floor->feature_count - 1);
    }
    floor->monster_count = floor->item_count = floor->adventurer_count = 0;
    floor->countdown = 0;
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

#include "work_shape.h"

#include <string.h>

static const bool WILD_GROUNDS[GROUND_COUNT] = {
    [GROUND_GRASS] = true, [GROUND_MOSS] = true,  [GROUND_SAND] = true, [GROUND_SOIL] = true,
    [GROUND_MARSH] = true, [GROUND_STONE] = true, [GROUND_SNOW] = true, [GROUND_WATER] = true,
};

static const bool WILD_OBJECTS[OBJECT_COUNT] = {
    [OBJECT_NONE] = true, [OBJECT_TREE] = true,    [OBJECT_PINE] = true,  [OBJECT_BUSH] = true,
    [OBJECT_ROCK] = true, [OBJECT_FLOWERS] = true, [OBJECT_REEDS] = true,
};

/* Each gets the cell's `amount`, from amount_at(). */
typedef void shaper(struct city_tile *tile, int amount);

static void set_height(struct city_tile *tile, int height)
{
    tile->height = (uint8_t)int_clamp(height, 0, CITY_HEIGHT_MOST);
}

static void set_ground(struct city_tile *tile, int ground)
{
    tile->ground = (uint8_t)ground;
}

static void set_object(struct city_tile *tile, int object)
{
    tile->object = (uint8_t)object;
}

/* A hill fills in shallow water, so a pond is not for ever. */
static void heap(struct city_tile *tile, int rise)
{
    if (city_is_water(tile->ground)) {
        tile->ground = GROUND_SOIL;
    }
    set_height(tile, tile->height + rise);
}

static void dig(struct city_tile *tile, int fall)
{
    if (!city_is_water(tile->ground) && tile->height > 0) {
        tile->ground = GROUND_SOIL;
        tile->object = OBJECT_NONE;
        set_height(tile, tile->height - fall);
    }
}

static void flood(struct city_tile *tile, int level)
{
    tile->ground = GROUND_WATER;
    tile->object = OBJECT_NONE;
    set_height(tile, level);
}

static shaper *const SHAPERS[WORK_KINDS] = {
    [WORK_HILL] = heap,         [WORK_PIT] = dig,           [WORK_POND] = flood,
    [WORK_GROUND] = set_ground, [WORK_OBJECT] = set_object, [WORK_HEIGHT] = set_height,
};

bool work_shape_is_wild(struct city_tile tile)
{
    return !tile.is_town && WILD_GROUNDS[tile.ground] && WILD_OBJECTS[tile.object];
}

/* 1 at the rim of the work, and one more with each ring inwards. */
static int slope_at(const struct work *work, struct point at)
{
    struct work inner = *work;
    int rings = 0;
    while (rings < WORK_RISE_MOST && inner.area.w > 0 && work_covers(&inner, at)) {
        rings++;
        inner.area = rect_grow(inner.area, -1);
    }
    return rings;
}

/* Water finds the lowest cell in and round the area, so that it never stands above its bank. */
static int water_level(const struct city *city, struct rect area)
{
    area = rect_overlap(rect_grow(area, 1), city_bounds(city));
    int level = CITY_HEIGHT_MOST;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            level = int_min(level, city_tile_at(city, (struct point){x, y}).height);
        }
    }
    return level;
}

static int amount_at(const struct work *work, struct point at, int level)
{
    if (work_is_edit(work)) {
        return work->value;
    }
    return work->kind == WORK_POND ? level : slope_at(work, at);
}

int work_shape(struct city *city, const struct work *work)
{
    struct rect area = rect_overlap(work->area, city_bounds(city));
    if (area.w == 0) {
        return 0;
    }
    int level = water_level(city, area);
    int changed = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        struct point at = rect_cell(area, i);
        struct city_tile *tile = &city->tiles[city_index(city, at)];
        struct city_tile before = *tile;
        if (work_covers(work, at) && (work_is_edit(work) || work_shape_is_wild(before))) {
            SHAPERS[work->kind](tile, amount_at(work, at, level));
            changed += memcmp(tile, &before, sizeof before) != 0;
        }
    }
    return changed;
}

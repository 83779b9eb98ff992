/* A map has no houses, only cells. A house is a rectangle of them with walls or roof all round. */
#ifndef ROGUEHOLD_VIEW_TOWN_HOUSE_H
#define ROGUEHOLD_VIEW_TOWN_HOUSE_H

#include "roguehold/domain/city/city.h"

enum {
    HOUSE_SIDE_LEAST = 3,
    HOUSE_SIDE_MOST = 16,
};

struct house {
    uint8_t x, y, w, h; /* `w` is 0 for none */
    uint8_t roof;       /* OBJECT_THATCH, OBJECT_TILES, or OBJECT_NONE for one with a room inside */
    bool is_stone;
};

/* The house that a cell is part of. */
struct house house_at(const struct city *city, struct point at);

bool house_is_wall(enum city_object object);

/* False for a tile that cannot be part of any house. */
bool house_may_hold(struct city_tile tile);

static inline bool house_is_roof(enum city_object object)
{
    return object == OBJECT_THATCH || object == OBJECT_TILES;
}

static inline struct rect house_area(struct house house)
{
    return (struct rect){house.x, house.y, house.w, house.h};
}

/* Its roof comes off for someone inside it, or next to it. */
static inline bool house_is_open_to(struct house house, struct point viewer)
{
    return house.roof == OBJECT_NONE && rect_contains(rect_grow(house_area(house), 1), viewer);
}

#endif

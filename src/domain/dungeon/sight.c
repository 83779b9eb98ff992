#include "roguehold/domain/dungeon/sight.h"

/* Each list of a sight has its count beside it, and an `at` in every entry. */
#define RETURN_ENTRY_AT(list, count, cell)                                                         \
    for (int i = 0; i < (count); i++) {                                                            \
        if (point_equal((list)[i].at, (cell))) {                                                   \
            return &(list)[i];                                                                     \
        }                                                                                          \
    }                                                                                              \
    return NULL

const struct seen_monster *sight_monster_at(const struct sight *sight, struct point at)
{
    RETURN_ENTRY_AT(sight->monsters, sight->monster_count, at);
}

const struct seen_adventurer *sight_adventurer_at(const struct sight *sight, struct point at)
{
    RETURN_ENTRY_AT(sight->adventurers, sight->adventurer_count, at);
}

const struct seen_feature *sight_feature_at(const struct sight *sight, struct point at)
{
    RETURN_ENTRY_AT(sight->features, sight->feature_count, at);
}

const struct seen_item *sight_item_at(const struct sight *sight, struct point at)
{
    RETURN_ENTRY_AT(sight->items, sight->item_count, at);
}

bool sight_find_tile(const struct sight *sight, enum tile tile, struct point *at)
{
    for (int y = sight->area.y; y < sight->area.y + sight->area.h; y++) {
        for (int x = sight->area.x; x < sight->area.x + sight->area.w; x++) {
            if ((sight->grid.cells[y][x] & GRID_TILE_BITS) == (int)tile) {
                *at = (struct point){x, y};
                return true;
            }
        }
    }
    return false;
}

bool sight_is_way_out(const struct sight *sight, struct point at)
{
    enum tile tile = grid_tile(&sight->grid, at);
    return tile == TILE_EXIT || (tile == TILE_DOOR && sight->in_hall);
}

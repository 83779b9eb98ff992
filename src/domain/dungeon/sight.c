#include "roguehold/domain/dungeon/sight.h"

#include "roguehold/domain/dungeon/paths.h"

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

const struct seen_feature *sight_find_feature(const struct sight *sight, enum feature_kind kind)
{
    for (int i = 0; i < sight->feature_count; i++) {
        if (sight->features[i].kind == kind) {
            return &sight->features[i];
        }
    }
    return NULL;
}

bool sight_has_foe_in_reach(const struct sight *sight)
{
    return sight->monster_count > 0 && point_distance(sight->hero.at, sight->monsters[0].at) == 1;
}

/* A whole row and no early way out, so that the loop becomes a few vector instructions. */
static bool row_has(const uint8_t *row, uint8_t mask, uint8_t bits)
{
    uint8_t found = 0;
    for (int x = 0; x < GRID_WIDTH_MAX; x++) {
        found |= (row[x] & mask) == bits;
    }
    return found != 0;
}

static bool find_cell(const struct sight *sight, uint8_t mask, uint8_t bits, struct point *at)
{
    for (int y = sight->area.y; y < sight->area.y + sight->area.h; y++) {
        const uint8_t *row = sight->grid.cells[y];
        int end = row_has(row, mask, bits) ? sight->area.x + sight->area.w : 0;
        for (int x = sight->area.x; x < end; x++) {
            if ((row[x] & mask) == bits) {
                *at = (struct point){x, y};
                return true;
            }
        }
    }
    return false;
}

bool sight_find_tile(const struct sight *sight, enum tile tile, struct point *at)
{
    return find_cell(sight, GRID_TILE_BITS, (uint8_t)tile, at);
}

bool sight_shows_tile(const struct sight *sight, enum tile tile)
{
    struct point at;
    return find_cell(sight, GRID_TILE_BITS | GRID_LIT | GRID_BLOCKED, (uint8_t)tile | GRID_LIT,
                     &at);
}

bool sight_is_way_out(const struct sight *sight, struct point at)
{
    enum tile tile = grid_tile(&sight->grid, at);
    return tile == TILE_EXIT || (tile == TILE_DOOR && sight->in_hall);
}

/* The search goes over a copy of the grid in which monsters are solid. */
struct refuge sight_find_refuge(const struct sight *sight)
{
    struct grid ways = sight->grid;
    for (int i = 0; i < sight->monster_count; i++) {
        grid_flag(&ways, sight->monsters[i].at, GRID_BLOCKED, true);
    }
    struct paths paths;
    paths_start(&paths, &ways, sight->hero.at, WALKER_HERO);
    struct point cell;
    if (!paths_find_refuge(&paths, &cell) || point_equal(cell, sight->hero.at)) {
        return (struct refuge){0};
    }
    int steps = paths_distance(&paths, cell, PATHS_FAR);
    return (struct refuge){steps, cell, paths_first_step(&paths, cell)};
}

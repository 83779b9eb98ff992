#include "roguehold/domain/city/crowd.h"

#include "roguehold/base/memory.h"

/* Square blocks of cells keep their latest change too, so that a quiet one is passed over whole. */
enum {
    BLOCK_SIDE = 8,
    BLOCKS_ACROSS = CITY_SIDE_MOST / BLOCK_SIDE,
};

struct crowd_cell {
    LIST_HEAD(, figure) figures;
    uint64_t version;
};

struct crowd {
    const struct city *city;
    struct crowd_cell *cells; /* by city_index() */
    uint64_t block_versions[BLOCKS_ACROSS][BLOCKS_ACROSS];
    uint64_t version;
};

struct crowd *crowd_new(const struct city *city)
{
    struct crowd *crowd = memory_new(sizeof *crowd);
    crowd->city = city;
    crowd->cells =
        memory_new_array((size_t)city->width * (size_t)city->height, sizeof *crowd->cells);
    return crowd;
}

void crowd_free(struct crowd *crowd)
{
    free(crowd->cells);
    free(crowd);
}

static struct crowd_cell *cell_at(const struct crowd *crowd, struct point at)
{
    return &crowd->cells[city_index(crowd->city, at)];
}

void crowd_touch(struct crowd *crowd, struct point at)
{
    crowd->version++;
    cell_at(crowd, at)->version = crowd->version;
    crowd->block_versions[at.y / BLOCK_SIDE][at.x / BLOCK_SIDE] = crowd->version;
}

void crowd_add(struct crowd *crowd, struct figure *figure)
{
    struct crowd_cell *cell = cell_at(crowd, figure->stance.at);
    LIST_INSERT_HEAD(&cell->figures, figure, on_cell);
    crowd_touch(crowd, figure->stance.at);
}

void crowd_remove(struct crowd *crowd, struct figure *figure)
{
    LIST_REMOVE(figure, on_cell);
    crowd_touch(crowd, figure->stance.at);
}

void crowd_move(struct crowd *crowd, struct figure *figure, struct stance stance)
{
    crowd_remove(crowd, figure);
    figure->stance = stance;
    crowd_add(crowd, figure);
}

const struct figure *crowd_at(const struct crowd *crowd, struct point at,
                              const struct figure *except)
{
    if (!rect_contains(city_bounds(crowd->city), at)) {
        return NULL;
    }
    const struct figure *first = LIST_FIRST(&cell_at(crowd, at)->figures);
    return first != NULL && first == except ? LIST_NEXT(first, on_cell) : first;
}

int crowd_scan(const struct crowd *crowd, struct rect row)
{
    const struct crowd_cell *cells = cell_at(crowd, (struct point){0, row.y});
    int x = row.x;
    while (x < row.x + row.w && LIST_EMPTY(&cells[x].figures)) {
        x++;
    }
    return x;
}

uint64_t crowd_version(const struct crowd *crowd)
{
    return crowd->version;
}

static bool cells_changed(const struct crowd *crowd, struct rect area, uint64_t since)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            if (cell_at(crowd, (struct point){x, y})->version > since) {
                return true;
            }
        }
    }
    return false;
}

bool crowd_changed(const struct crowd *crowd, struct rect window, uint64_t since)
{
    struct rect area = rect_overlap(window, city_bounds(crowd->city));
    for (int row = area.y / BLOCK_SIDE; row * BLOCK_SIDE < area.y + area.h; row++) {
        for (int column = area.x / BLOCK_SIDE; column * BLOCK_SIDE < area.x + area.w; column++) {
            struct rect block = {column * BLOCK_SIDE, row * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE};
            if (crowd->block_versions[row][column] > since &&
                cells_changed(crowd, rect_overlap(block, area), since)) {
                return true;
            }
        }
    }
    return false;
}

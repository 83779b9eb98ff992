/*
 * Symmetric shadowcasting. Each quarter of the view is swept row by row away from the eye, keeping
 * the wedge that no wall has shadowed yet. An open cell is lit if its centre is in the wedge, so
 * whatever sees the hero is seen by the hero; a wall is lit if the wedge touches it.
 */
#include "vision.h"

#include <stddef.h>

/* Columns across for rows ahead, as a fraction whose `ahead` is positive. */
struct slope {
    int across, ahead;
};

/* Cells are reached by their distance in memory from the eye's. */
struct quarter {
    uint8_t *eye;
    ptrdiff_t ahead, across; /* to the next row, and to the next column */
    int radius;
};

static int divide_down(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static bool is_within(int row, int column, struct slope from, struct slope to)
{
    return column * from.ahead >= row * from.across && column * to.ahead <= row * to.across;
}

static bool is_ground(uint8_t cell)
{
    return (cell & GRID_TILE_BITS) >= TILE_FLOOR;
}

static bool is_lit_ground(uint8_t cell)
{
    return is_ground(cell) && (cell & GRID_LIT) != 0;
}

/*
 * A door that the wedge only touches would be a gap in a lit wall. So it becomes known, if there is
 * lit ground before it, but stays unlit: whoever stands in it is not seen.
 */
static inline void glimpse_door(const struct quarter *quarter, uint8_t *cell)
{
    int unseen = *cell & (GRID_SEEN | GRID_TILE_BITS);
    bool is_new_door = unseen == TILE_DOOR || unseen == TILE_EXIT; /* a hall's door is an exit */
    if (is_new_door &&
        (is_lit_ground(cell[-quarter->across]) || is_lit_ground(cell[quarter->across]) ||
         is_lit_ground(cell[-quarter->ahead]))) {
        *cell |= GRID_SEEN;
    }
}

/* Each cell that it visits touches an open one, and none of those is on the edge of the grid. */
static void sweep(const struct quarter *quarter, int row, struct slope from, struct slope to)
{
    if (row > quarter->radius) {
        return;
    }
    int first = divide_down(2 * row * from.across + from.ahead, 2 * from.ahead);
    int last = -divide_down(to.ahead - 2 * row * to.across, 2 * to.ahead);
    int reach = quarter->radius * (quarter->radius + 1) - row * row;
    uint8_t *middle = quarter->eye + row * quarter->ahead;
    ptrdiff_t across = quarter->across;
    bool was_open = is_ground(middle[first * across]);
    /* The wedge can miss the centre only of the first cell and the last. */
    if (first * first <= reach && (!was_open || is_within(row, first, from, to))) {
        middle[first * across] |= GRID_SEEN | GRID_LIT;
    }
    for (int column = first + 1; column <= last; column++) {
        uint8_t *cell = middle + column * across;
        bool open = is_ground(*cell);
        if (column * column <= reach &&
            (column < last || !open || is_within(row, column, from, to))) {
            *cell |= GRID_SEEN | GRID_LIT;
        }
        struct slope near_edge = {2 * column - 1, 2 * row};
        if (open && !was_open) {
            from = near_edge;
        } else if (!open && was_open) {
            sweep(quarter, row + 1, from, near_edge);
        }
        was_open = open;
    }
    if (first * first <= reach) {
        glimpse_door(quarter, middle + first * across);
    }
    if (last * last <= reach) {
        glimpse_door(quarter, middle + last * across);
    }
    if (was_open) {
        sweep(quarter, row + 1, from, to);
    }
}

void vision_cast(struct grid *grid, struct point eye, int radius)
{
    /* Whole rows, because a loop of fixed length becomes a few vector instructions. */
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < GRID_WIDTH_MAX; x++) {
            grid->cells[y][x] &= (uint8_t)~GRID_LIT;
        }
    }
    uint8_t *cell = (uint8_t *)grid->cells + (ptrdiff_t)eye.y * GRID_WIDTH_MAX + eye.x;
    *cell |= GRID_SEEN | GRID_LIT;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct point step = point_step((struct point){0, 0}, way);
        struct quarter quarter = {cell, step.x + step.y * GRID_WIDTH_MAX,
                                  step.y + step.x * GRID_WIDTH_MAX, radius};
        sweep(&quarter, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}

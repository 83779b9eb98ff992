/*
 * Symmetric shadowcasting. Each quarter of the view is swept row by row away from the eye, keeping
 * the wedge that no wall has shadowed yet. An open cell is lit if its centre is in the wedge, so
 * whatever sees the hero is seen by the hero; a wall is lit if the wedge touches it.
 */
#include "vision.h"

/* Columns across for rows ahead, as a fraction whose `ahead` is positive. */
struct slope {
    int across, ahead;
};

struct quarter {
    struct grid *grid;
    struct point eye;
    struct point ahead; /* one step away from the eye */
    int radius;
};

static int divide_down(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static struct point cell_of(const struct quarter *quarter, int row, int column)
{
    return (struct point){quarter->eye.x + row * quarter->ahead.x + column * quarter->ahead.y,
                          quarter->eye.y + row * quarter->ahead.y + column * quarter->ahead.x};
}

static void light(const struct quarter *quarter, int row, int column)
{
    struct point cell = cell_of(quarter, row, column);
    if (row * row + column * column <= quarter->radius * (quarter->radius + 1) &&
        grid_contains(quarter->grid, cell)) {
        quarter->grid->cells[cell.y][cell.x] |= GRID_SEEN | GRID_LIT;
    }
}

static bool is_within(int row, int column, struct slope from, struct slope to)
{
    return column * from.ahead >= row * from.across && column * to.ahead <= row * to.across;
}

static void sweep(const struct quarter *quarter, int row, struct slope from, struct slope to)
{
    if (row > quarter->radius) {
        return;
    }
    int first = divide_down(2 * row * from.across + from.ahead, 2 * from.ahead);
    int last = -divide_down(to.ahead - 2 * row * to.across, 2 * to.ahead);
    bool was_open = false;
    for (int column = first; column <= last; column++) {
        bool open = grid_is_open(quarter->grid, cell_of(quarter, row, column));
        if (!open || is_within(row, column, from, to)) {
            light(quarter, row, column);
        }
        struct slope near_edge = {2 * column - 1, 2 * row};
        if (open && !was_open && column > first) {
            from = near_edge;
        } else if (!open && was_open) {
            sweep(quarter, row + 1, from, near_edge);
        }
        was_open = open;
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
    grid->cells[eye.y][eye.x] |= GRID_SEEN | GRID_LIT;
    for (enum direction way = NORTH; way <= WEST; way++) {
        struct quarter quarter = {grid, eye, point_step((struct point){0, 0}, way), radius};
        sweep(&quarter, 1, (struct slope){-1, 1}, (struct slope){1, 1});
    }
}

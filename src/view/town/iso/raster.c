#include "raster.h"

#include <string.h>

#include "roguehold/base/memory.h"

void raster_reset(struct raster *raster, int width, int height, uint32_t colour)
{
    size_t count = (size_t)width * (size_t)height;
    if (count > raster->capacity) {
        raster->pixels = memory_resize(raster->pixels, count, sizeof *raster->pixels);
        raster->capacity = count;
    }
    raster->width = width;
    raster->height = height;
    for (size_t i = 0; i < count; i++) {
        raster->pixels[i] = (struct pixel){.colour = colour, .kind = PIXEL_VOID};
    }
}

void raster_release(struct raster *raster)
{
    free(raster->pixels);
    *raster = (struct raster){0};
}

static void show_row(const struct raster *raster, int scale, int upper_y, int lower_y,
                     struct cell *cells, int columns)
{
    for (int x = 0, column = 0; column < columns; x++) {
        uint32_t upper = raster_at(raster, x, upper_y)->colour;
        uint32_t lower = raster_at(raster, x, lower_y)->colour;
        struct cell *first = &cells[column++];
        cell_set(first, upper == lower ? ' ' : U'▀', (struct style){upper, lower, 0});
        for (int i = 1; i < scale && column < columns; i++) {
            cells[column++] = *first;
        }
    }
}

void raster_show(const struct raster *raster, int scale, struct cell_grid *grid, struct rect area)
{
    for (int row = 0; row < area.h; row++) {
        struct cell *cells = grid_row(grid, area.y + row) + area.x;
        int upper_y = 2 * row / scale;
        int lower_y = (2 * row + 1) / scale;
        if (row > 0 && (2 * row - 2) / scale == lower_y) {
            memcpy(cells, cells - grid->width, (size_t)area.w * sizeof *cells);
        } else {
            show_row(raster, scale, upper_y, lower_y, cells, area.w);
        }
    }
}

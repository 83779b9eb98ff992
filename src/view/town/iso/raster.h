/*
 * The pixels of an isometric picture. Each remembers the cell of the map that painted it, which
 * answers three questions at once: what is in front, what to highlight, and what a click hits.
 */
#ifndef ROGUEHOLD_VIEW_TOWN_ISO_RASTER_H
#define ROGUEHOLD_VIEW_TOWN_ISO_RASTER_H

#include "roguehold/term/grid.h"

struct pixel {
    uint32_t colour;
    uint8_t x, y; /* its owner */
    uint8_t kind; /* enum pixel_kind */
};

enum pixel_kind {
    PIXEL_VOID, /* beyond the map, with no owner */
    PIXEL_LAND,
    PIXEL_BEING,
};

/* A zeroed raster is empty. */
struct raster {
    int width, height;
    struct pixel *pixels; /* column by column, since all is painted in upright strokes */
    size_t capacity;
};

void raster_reset(struct raster *raster, int width, int height, uint32_t colour);
void raster_release(struct raster *raster);

/* Fills `area` of a fresh grid with half blocks. A pixel is `scale` of them wide and tall. */
void raster_show(const struct raster *raster, int scale, struct cell_grid *grid, struct rect area);

static inline bool raster_holds(const struct raster *raster, int x, int y)
{
    return x >= 0 && x < raster->width && y >= 0 && y < raster->height;
}

static inline struct pixel *raster_at(const struct raster *raster, int x, int y)
{
    return &raster->pixels[x * raster->height + y];
}

static inline struct pixel pixel_of(uint32_t colour, struct point owner, enum pixel_kind kind)
{
    return (struct pixel){colour, (uint8_t)owner.x, (uint8_t)owner.y, (uint8_t)kind};
}

/* From `top` down to just above `bottom`, clipped. */
static inline void raster_stroke(const struct raster *raster, int x, int top, int bottom,
                                 struct pixel pixel)
{
    if (x >= 0 && x < raster->width) {
        struct pixel *column = raster_at(raster, x, 0);
        int end = int_min(bottom, raster->height);
        for (int y = int_max(top, 0); y < end; y++) {
            column[y] = pixel;
        }
    }
}

#endif

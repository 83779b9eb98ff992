/*
 * How each cell of a city looks, whoever is looking: its light, its house, its glyphs. A plot is
 * worked out when it is first seen and kept until the map changes, so a frame only copies.
 */
#ifndef ROGUEHOLD_VIEW_TOWN_PLOT_H
#define ROGUEHOLD_VIEW_TOWN_PLOT_H

#include "house.h"
#include "light.h"
#include "roguehold/term/grid.h"
#include "roguehold/term/profile.h"
#include "roguehold/view/town/town_theme.h"

enum {
    OVERVIEW_SIDE = 24, /* of the large minimap; the small one's is half of it */
};

struct plot {
    uint32_t stamp;
    struct cell cells[TOWN_TILE_COLUMNS]; /* from above */
    uint32_t top, speck, banks[2];        /* isometric; the south bank, then the east */
    struct city_tile tile;
    struct house house;
};

/* One dot of a minimap. */
struct overview_dot {
    uint32_t colour;
    uint32_t ascii;
};

/* The plots of one city, for one kind of terminal. A zeroed sheet is empty. */
struct plot_sheet {
    const struct town_theme *theme;
    const struct city *city;
    uint64_t version;
    struct profile profile;
    uint32_t stamp;     /* plots with another are out of date */
    struct plot *plots; /* row by row */
    size_t capacity;
    uint32_t tones[STUFF_COUNT][TONE_STEPS];

    uint32_t overview_stamps[2]; /* the small minimap, and the large */
    struct overview_dot overviews[2][OVERVIEW_SIDE * OVERVIEW_SIDE];
};

/* Forgets every plot, and takes on this city. */
void plot_sheet_reset(struct plot_sheet *sheet, const struct town_theme *theme,
                      const struct city *city, struct profile profile);
void plot_sheet_release(struct plot_sheet *sheet);

void plot_survey(const struct plot_sheet *sheet, struct point at, struct plot *plot);

/* The cell must be on the map. */
static inline const struct plot *plot_at(struct plot_sheet *sheet, struct point at)
{
    struct plot *plot = &sheet->plots[at.y * sheet->city->width + at.x];
    if (plot->stamp != sheet->stamp) {
        plot_survey(sheet, at, plot);
    }
    return plot;
}

/* Looks random, but depends on the place alone: a texture never flickers. */
static inline uint32_t plot_noise(int x, int y)
{
    uint32_t hash = (uint32_t)x * 0x9e3779b1U;
    hash = (hash ^ (hash >> 15) ^ (uint32_t)y * 0x7feb352dU) * 0x846ca68bU;
    return hash >> 16;
}

#endif

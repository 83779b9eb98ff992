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
    PLOT_SHADES = 1024,
};

struct plot {
    bool is_known;
    struct city_tile tile;
    union {
        struct cell cells[TOWN_TILE_COLUMNS]; /* from above */
        struct {
            uint32_t top, speck, banks[2]; /* the south bank, then the east */
            struct house house;
        };
    };
};

/* One dot of a minimap. */
struct overview_dot {
    uint32_t colour;
    uint32_t ascii;
};

/* Viewers who agree in all this share a sheet. */
struct plot_key {
    char city[CITY_ID_BYTES];
    bool is_preview, is_iso, unicode;
    enum colour_depth depth;
};

/* A map has few colours and few kinds of light, so each mix is worked out once. */
struct plot_shade {
    uint64_t recipe;
    uint32_t colour;
};

struct plot_sheet {
    struct plot_key key;
    const struct town_theme *theme;
    const struct city *city; /* for this frame only: a preview's is a copy that does not last */
    uint64_t version;
    struct point size;
    struct light_datum datum;
    struct city_tile *tiles; /* the map as the plots know it */
    struct plot *plots;      /* row by row */
    uint32_t tones[STUFF_COUNT][TONE_STEPS];
    const struct ink *ledges[DIRECTION_COUNT]; /* NULL where none is to be drawn */
    struct plot_shade shades[PLOT_SHADES];

    bool has_overview[2]; /* the small minimap, and the large */
    struct overview_dot overviews[2][OVERVIEW_SIDE * OVERVIEW_SIDE];
};

struct plot_sheet *plot_sheet_new(const struct town_theme *theme, const struct plot_key *key);

/* Accepts NULL. */
void plot_sheet_free(struct plot_sheet *sheet);

/* Before each frame. Forgets the plots near whatever has changed on the map. */
void plot_sheet_use(struct plot_sheet *sheet, const struct city *city);

/* The colour of a tile's top in the isometric view, worked out anew each time. */
uint32_t plot_ground_colour(struct plot_sheet *sheet, struct point at);

void plot_survey(struct plot_sheet *sheet, struct point at, struct plot *plot);

/* The cell must be on the map. */
static inline const struct plot *plot_at(struct plot_sheet *sheet, struct point at)
{
    struct plot *plot = &sheet->plots[at.y * sheet->city->width + at.x];
    if (!plot->is_known) {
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

/*
 * The isometric picture. East runs down to the right and south down to the left, so the viewer
 * sees the south and east sides of things, and a cell is nearer the greater its x + y.
 */
#ifndef ROGUEHOLD_VIEW_TOWN_ISO_ISO_PRIVATE_H
#define ROGUEHOLD_VIEW_TOWN_ISO_ISO_PRIVATE_H

#include "model.h"
#include "view/town/town_private.h"

/* Heights, in units. */
enum {
    ISO_WALL_UNITS = 4,
    ISO_TALLEST_UNITS = 13, /* of anything that stands on a tile */
};

/* One tile being painted. */
struct iso_tile {
    struct town_frame *frame;
    const struct raster *raster;
    const struct plot *plot;
    struct point at;
    struct point centre; /* of its top, on the raster */
    int unit;
    int phase; /* of water and fire */
};

/* The centre of a cell at height 0, in a picture of the whole city. */
static inline struct point iso_project(struct point at, int unit)
{
    return (struct point){(at.x - at.y) * 2 * unit, (at.x + at.y) * unit};
}

/* How far a tile's top is raised, in pixels. Water lies a little under its banks. */
static inline int iso_level(struct city_tile tile, int unit)
{
    return tile.height * unit - (tile.depth > 0 && tile.ground != GROUND_BRIDGE ? unit / 2 : 0);
}

static inline int iso_floor_divide(int value, int by)
{
    return value >= 0 ? value / by : -((by - 1 - value) / by);
}

/* The centre of a tile's top, on the raster. */
static inline struct point iso_ground(struct lens lens, struct point at, struct city_tile tile)
{
    struct point spot = iso_project(at, lens.unit);
    spot.y -= iso_level(tile, lens.unit);
    if (lens.is_far) {
        spot = (struct point){spot.x / 2, iso_floor_divide(spot.y, 2)};
    }
    return (struct point){spot.x - lens.corner.x, spot.y - lens.corner.y};
}

/* Half the height of a diamond `width` wide, in its column `i`. Such diamonds tile exactly. */
static inline int iso_half(int width, int i)
{
    return (int_min(i, width - 1 - i) + 1) / 2;
}

static inline uint32_t iso_tone(const struct iso_tile *tile, enum town_stuff stuff,
                                enum tone_step step)
{
    return tile->frame->sheet->tones[stuff][step];
}

static inline void iso_stroke(const struct iso_tile *tile, int x, int top, int bottom,
                              uint32_t colour)
{
    raster_stroke(tile->raster, x, top, bottom, pixel_of(colour, tile->at, PIXEL_LAND));
}

/* iso.c: what moves by itself is in sight, so a frame is due when the phase changes. */
void iso_keep_moving(const struct iso_tile *tile);

/* iso_camera.c: moves the camera on, and sets the frame's lens. */
void iso_camera_follow(struct town_frame *frame);

/* iso_far.c: the whole landscape at the farthest zoom. Gathers the frame's cast. */
void iso_far_paint(struct town_frame *frame, const struct raster *raster);

/* iso_land.c: the ground and its cliffs, and then what stands on it. */
void iso_land_draw(const struct iso_tile *tile);

/* iso_walls.c: false if the tile has no building on it. */
bool iso_walls_draw(const struct iso_tile *tile);

/* iso_roof.c: the roof over one tile of a house, and how high it is over the tile's centre. */
void iso_roof_draw(const struct iso_tile *tile);
int iso_roof_height(struct house house, struct point at, int unit);
uint32_t iso_roof_colour(const struct plot_sheet *sheet, struct house house, struct point at);

/* iso_cast.c: the frame's cast, and the particles. */
void iso_cast_draw(struct town_frame *frame, const struct raster *raster);
void iso_cast_draw_sparks(struct town_frame *frame, const struct raster *raster);

#endif

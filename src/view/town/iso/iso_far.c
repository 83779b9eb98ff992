/*
 * The farthest zoom, at which a tile is one pixel and whatever stands on it a short stroke. A
 * column of the picture is then one diagonal of the map. It is painted from the front, each tile
 * only where it shows above those before it, so no pixel is painted twice.
 */
#include "iso_private.h"

enum {
    EDGE_PIXELS = 2, /* how deep the map's own edge is cut */
    TALLEST_PIXELS = 5,
    TALLEST_ROWS = CITY_HEIGHT_MOST / 2 + 1 + TALLEST_PIXELS,
};

/* What shows of a tile: its top pixel, and under that its side. */
struct stalk {
    int rise; /* over the ground, in pixels */
    uint32_t top, side;
};

static const struct {
    uint8_t stuff, rise;
} PROPS[OBJECT_COUNT] = {
    [OBJECT_GATE] = {STUFF_MAGIC, 4},   [OBJECT_RAMPART] = {STUFF_STONE, 2},
    [OBJECT_WALL] = {STUFF_PLASTER, 2}, [OBJECT_THATCH] = {STUFF_THATCH, 2},
    [OBJECT_TILES] = {STUFF_TILES, 2},  [OBJECT_FENCE] = {STUFF_WOOD, 1},
    [OBJECT_TREE] = {STUFF_LEAF, 2},    [OBJECT_PINE] = {STUFF_NEEDLE, 3},
    [OBJECT_BUSH] = {STUFF_LEAF, 1},    [OBJECT_ROCK] = {STUFF_ROCK, 1},
    [OBJECT_CROP] = {STUFF_THATCH, 1},  [OBJECT_FOUNTAIN] = {STUFF_FOAM, 2},
    [OBJECT_STATUE] = {STUFF_WHITE, 2}, [OBJECT_STALL] = {STUFF_RED, 1},
    [OBJECT_BOAT] = {STUFF_WOOD, 1},    [OBJECT_COACH] = {STUFF_RED, 2},
};

static struct stalk house_stalk(const struct plot_sheet *sheet, struct house house, struct point at)
{
    bool is_east = at.x == house.x + house.w - 1;
    bool is_front = is_east || at.y == house.y + house.h - 1;
    uint32_t roof = iso_roof_colour(sheet, house, at);
    const uint32_t *wall = sheet->tones[house.is_stone ? STUFF_STONE : STUFF_PLASTER];
    return (struct stalk){(iso_roof_height(house, at, 1) + 1) / 2, roof,
                          is_front ? wall[is_east ? TONE_SHADED : TONE_MIDDLE] : roof};
}

/* Only houses are worth a plot: to survey all that is in sight here would take too long. */
static struct stalk stalk_at(struct plot_sheet *sheet, struct point at, struct city_tile tile)
{
    if (house_may_hold(tile) && plot_at(sheet, at)->house.w > 0) {
        return house_stalk(sheet, plot_at(sheet, at)->house, at);
    }
    if (PROPS[tile.object].rise > 0) {
        const uint32_t *tones = sheet->tones[PROPS[tile.object].stuff];
        return (struct stalk){PROPS[tile.object].rise, tones[TONE_MIDDLE], tones[TONE_SHADED]};
    }
    uint32_t ground = plot_ground_colour(sheet, at);
    return (struct stalk){0, ground,
                          tile.is_cliff ? sheet->tones[STUFF_ROCK][TONE_SHADED] : ground};
}

/* On this diagonal x - y is the same, and each cell lies one pixel above the one before it. */
static void paint_column(struct town_frame *frame, const struct raster *raster, int column)
{
    const struct city *city = frame->scene->city;
    int across = frame->lens.corner.x + column;
    int first = int_max(0, -across);
    int last = int_min(city->height, city->width - across) - 1;
    int shift = iso_floor_divide(across, 2) - frame->lens.corner.y; /* from a cell's y to its row */
    int horizon = int_min(raster->height, last + shift + EDGE_PIXELS);
    for (int y = int_min(last, raster->height + TALLEST_ROWS - shift); y >= first && horizon > 0;
         y--) {
        struct point at = {y + across, y};
        struct city_tile tile = city->tiles[city_index(city, at)];
        int ground = iso_ground(frame->lens, at, tile).y - 1;
        if (ground - TALLEST_PIXELS >= horizon) {
            continue;
        }
        struct stalk stalk = stalk_at(frame->sheet, at, tile);
        int top = ground - stalk.rise;
        if (top < horizon) {
            raster_stroke(raster, column, top, top + 1, pixel_of(stalk.top, at, PIXEL_LAND));
            raster_stroke(raster, column, top + 1, horizon, pixel_of(stalk.side, at, PIXEL_LAND));
            horizon = top;
        }
    }
}

/* The cells of a row of the map that may show. */
static struct rect row_in_sight(const struct town_frame *frame, const struct raster *raster, int y)
{
    struct point corner = frame->lens.corner;
    int from = int_max(corner.x + y, 2 * corner.y - y);
    int end =
        int_min(corner.x + raster->width + y, 2 * (corner.y + raster->height + TALLEST_ROWS) - y);
    return rect_overlap((struct rect){from, y, int_max(0, end - from), 1},
                        city_bounds(frame->scene->city));
}

void iso_far_paint(struct town_frame *frame, const struct raster *raster)
{
    for (int column = 0; column < raster->width; column++) {
        paint_column(frame, raster, column);
    }
    for (int y = 0; y < frame->scene->city->height; y++) {
        struct rect row = row_in_sight(frame, raster, y);
        if (row.w > 0) {
            town_cast_add_row(frame, row);
            frame->outcome.watched = rect_union(frame->outcome.watched, row);
        }
    }
}

/* One tile of land: its top, the cliffs under it, and the thing that stands on it. */
#include "iso_private.h"

enum {
    EDGE_LEVEL = -3, /* how deep the map's own edge is cut, in units */
    WAVE_PHASES = 6,
};

/* How far the tile stands above a neighbour, in pixels. */
static int drop_to(const struct iso_tile *tile, enum direction way)
{
    const struct city *city = tile->frame->scene->city;
    struct point next = point_step(tile->at, way);
    int level = next.x < city->width && next.y < city->height
                    ? iso_level(city->tiles[next.y * city->width + next.x], tile->unit)
                    : EDGE_LEVEL * tile->unit;
    return iso_level(tile->plot->tile, tile->unit) - level;
}

/* A low bank is of the ground's own colour; under that lies earth, and under a cliff, rock. */
static void draw_side(const struct iso_tile *tile, enum direction way)
{
    int drop = drop_to(tile, way);
    if (drop <= 0) {
        return;
    }
    int unit = tile->unit;
    struct city_tile land = tile->plot->tile;
    enum tone_step tone = way == SOUTH ? TONE_MIDDLE : TONE_SHADED;
    enum town_stuff under = drop >= CITY_CLIFF * unit ? STUFF_ROCK : STUFF_EARTH;
    int bank = land.depth > 0 || drop <= unit ? drop : (unit + 1) / 2;
    int first = way == SOUTH ? 0 : 2 * unit;
    for (int i = first; i < first + 2 * unit; i++) {
        int x = tile->centre.x - 2 * unit + i;
        int top = tile->centre.y + iso_half(4 * unit, i);
        iso_stroke(tile, x, top, top + bank, tile->plot->banks[way == EAST]);
        iso_stroke(tile, x, top + bank, top + drop, iso_tone(tile, under, tone));
        for (int y = top + 2 * unit; y < top + drop && bank < drop; y += 2 * unit) {
            iso_stroke(tile, x, y, y + 1,
                       iso_tone(tile, under, way == SOUTH ? TONE_SHADED : TONE_MIDDLE));
        }
    }
}

static bool is_laid(enum city_ground ground)
{
    return ground == GROUND_PAVING || ground == GROUND_MOSAIC || ground == GROUND_FLOOR ||
           ground == GROUND_BRIDGE;
}

/* Flagstones and boards are laid in a chequer of the ground's two colours, where it can show. */
static void draw_top(const struct iso_tile *tile)
{
    bool is_other =
        tile->unit > 1 && is_laid(tile->plot->tile.ground) && (tile->at.x + tile->at.y) % 2 == 1;
    uint32_t colour = is_other ? tile->plot->speck : tile->plot->top;
    int width = 4 * tile->unit;
    for (int i = 1; i < width - 1; i++) {
        int half = iso_half(width, i);
        iso_stroke(tile, tile->centre.x - width / 2 + i, tile->centre.y - half,
                   tile->centre.y + half, colour);
    }
}

/* A dash on the tile's top, cut to the diamond. */
static void draw_dash(const struct iso_tile *tile, int from, int length, int row, uint32_t colour)
{
    int width = 4 * tile->unit;
    for (int i = int_max(from, 0); i < int_min(from + length, width); i++) {
        int half = iso_half(width, i);
        if (row >= -half && row < half) {
            iso_stroke(tile, tile->centre.x - width / 2 + i, tile->centre.y + row,
                       tile->centre.y + row + 1, colour);
        }
    }
}

/* A crest rises, drifts and sinks, each tile in its own time. */
static void draw_wave(const struct iso_tile *tile, int noise)
{
    static const int LENGTHS[WAVE_PHASES] = {1, 2, 1, 0, 0, 0};
    int phase = (tile->phase + noise) % WAVE_PHASES;
    int unit = tile->unit;
    iso_keep_moving(tile);
    draw_dash(tile, unit / 2 + phase * (unit + 1) / 2, LENGTHS[phase] * unit,
              (noise >> 4) % unit - (unit + 1) / 2, tile->plot->speck);
}

/* A tuft or a pebble here and there. */
static void draw_texture(const struct iso_tile *tile, int noise)
{
    int unit = tile->unit;
    if (!is_laid(tile->plot->tile.ground) && noise % 3 == 0) {
        draw_dash(tile, unit + (noise >> 2) % (2 * unit), (unit + 1) / 2,
                  (noise >> 7) % unit - (unit + 1) / 2, tile->plot->speck);
    }
}

static void draw_prop(const struct iso_tile *tile)
{
    const struct model *model = model_for_object(tile->plot->tile, tile->at, tile->phase);
    if (model == NULL) {
        return;
    }
    if (model_is_lively(tile->plot->tile.object)) {
        iso_keep_moving(tile);
    }
    const struct pose pose = {
        .raster = tile->raster,
        .tones = tile->frame->sheet->tones,
        .feet = tile->centre,
        .unit = tile->unit,
        .owner = tile->at,
        .kind = PIXEL_LAND,
    };
    model_draw(model, &pose);
}

void iso_land_draw(const struct iso_tile *tile)
{
    int noise = (int)plot_noise(tile->at.x, tile->at.y);
    if (tile->centre.y - tile->unit < tile->raster->height) {
        draw_side(tile, SOUTH);
        draw_side(tile, EAST);
        draw_top(tile);
        if (city_is_water(tile->plot->tile.ground)) {
            draw_wave(tile, noise);
        } else if (tile->unit > 1) {
            draw_texture(tile, noise);
        }
    }
    if (!iso_walls_draw(tile) && tile->plot->tile.object != OBJECT_NONE) {
        draw_prop(tile);
    }
}

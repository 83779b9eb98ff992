/*
 * A gabled roof, with its ridge along the longer side of the house. Each tile paints its own part:
 * every pixel of its diamond is lifted to the roof's height there.
 */
#include "iso_private.h"

enum {
    FINE = 8, /* steps across a cell for each unit, which puts pixel centres on whole ones */
    RISE_UNITS_MOST = 5,
};

/* A line across the house, from the far eave to the near one. */
struct pitch {
    bool runs_east;  /* the ridge does */
    int span, start; /* the line's length, and where the tile's centre is on it */
    int rise;        /* of the ridge over the eaves, in pixels */
};

static struct pitch pitch_of(struct house house, struct point at, int unit)
{
    bool runs_east = house.w >= house.h;
    int cells = runs_east ? house.h : house.w;
    int before = runs_east ? at.y - house.y : at.x - house.x;
    return (struct pitch){runs_east, cells * FINE * unit, (2 * before + 1) * FINE * unit / 2,
                          int_min(cells * unit * 3 / 4, RISE_UNITS_MOST * unit)};
}

static int lift_at(struct pitch pitch, int along, int unit)
{
    int from_eave = int_max(0, int_min(along, pitch.span - along));
    return ISO_WALL_UNITS * unit + 2 * from_eave * pitch.rise / pitch.span;
}

int iso_roof_height(struct house house, struct point at, int unit)
{
    struct pitch pitch = pitch_of(house, at, unit);
    return lift_at(pitch, pitch.start, unit);
}

static enum town_stuff stuff_of(struct house house)
{
    if (house.roof == OBJECT_NONE) {
        return house.is_stone || plot_noise(house.x, house.y) % 2 == 0 ? STUFF_SLATE : STUFF_TILES;
    }
    return house.roof == OBJECT_THATCH ? STUFF_THATCH : STUFF_TILES;
}

/* The slope towards the sun is laid in courses; the other is in shade. */
static enum tone_step tone_at(struct pitch pitch, int along, int unit)
{
    if ((2 * along >= pitch.span) != pitch.runs_east) {
        return TONE_SHADED;
    }
    int from_eave = int_min(along, pitch.span - along);
    return from_eave / (FINE * unit / 2) % 2 == 0 ? TONE_MIDDLE : TONE_LIT;
}

uint32_t iso_roof_colour(const struct plot_sheet *sheet, struct house house, struct point at)
{
    struct pitch pitch = pitch_of(house, at, 1);
    return sheet->tones[stuff_of(house)][tone_at(pitch, pitch.start, 1)];
}

/*
 * Strokes are two pixels long, to close the gaps of a slope and to overhang the wall. The diamond's
 * outermost columns have no pixel, only the overhang. Returns the row under the last it painted.
 */
static int draw_column(const struct iso_tile *tile, struct pitch pitch, int i)
{
    int unit = tile->unit;
    int half = iso_half(4 * unit, i);
    int right =
        4 * ((i + 1) / 2 - unit); /* alike for a pair of columns, as a diamond's steps are */
    enum town_stuff stuff = stuff_of(tile->plot->house);
    int end = 0;
    for (int row = -int_max(half, 1); row < half; row++) {
        int along = pitch.start + 2 * (2 * row + 1) + (pitch.runs_east ? -right : right);
        int y = tile->centre.y + row - lift_at(pitch, along, unit);
        end = y + 2;
        iso_stroke(tile, tile->centre.x - 2 * unit + i, half > 0 ? y : y + 1, end,
                   iso_tone(tile, stuff, tone_at(pitch, along, unit)));
    }
    return end;
}

static void draw_chimney(const struct iso_tile *tile)
{
    struct pose pose = {.raster = tile->raster,
                        .tones = tile->frame->sheet->tones,
                        .feet = tile->centre,
                        .unit = tile->unit,
                        .owner = tile->at,
                        .kind = PIXEL_LAND};
    pose.feet.y -= iso_roof_height(tile->plot->house, tile->at, tile->unit);
    model_draw(model_chimney(), &pose);
}

void iso_roof_draw(const struct iso_tile *tile)
{
    struct house house = tile->plot->house;
    int unit = tile->unit;
    struct pitch pitch = pitch_of(house, tile->at, unit);
    bool has_gable =
        pitch.runs_east ? tile->at.x == house.x + house.w - 1 : tile->at.y == house.y + house.h - 1;
    uint32_t gable = iso_tone(tile, house.is_stone ? STUFF_STONE : STUFF_PLASTER,
                              pitch.runs_east ? TONE_SHADED : TONE_MIDDLE);
    for (int i = 0; i < 4 * unit; i++) {
        int end = draw_column(tile, pitch, i);
        if (has_gable && (i >= 2 * unit) == pitch.runs_east) {
            iso_stroke(tile, tile->centre.x - 2 * unit + i, end,
                       tile->centre.y + iso_half(4 * unit, i) - ISO_WALL_UNITS * unit, gable);
        }
    }
    if (point_equal(tile->at, pitch.runs_east
                                  ? (struct point){house.x + 1, house.y + house.h / 2}
                                  : (struct point){house.x + house.w / 2, house.y + 1})) {
        draw_chimney(tile);
    }
}

#include "plot.h"

#include <string.h>

#include "roguehold/base/memory.h"

enum {
    SCATTER = 5,       /* one column of ground in this many shows its glyph */
    BANK_PERCENT = 22, /* darker than the top, on the south; twice that on the east */
    DEPTH_PERCENT = 10 /* darker, for each step of a water's depth */
};

void plot_sheet_reset(struct plot_sheet *sheet, const struct town_theme *theme,
                      const struct city *city, struct profile profile)
{
    size_t count = (size_t)city->width * (size_t)city->height;
    sheet->stamp++;
    if (count > sheet->capacity || sheet->stamp == 0) {
        plot_sheet_release(sheet);
        sheet->plots = memory_new_array(count, sizeof *sheet->plots);
        sheet->capacity = count;
        sheet->stamp = 1;
    }
    sheet->theme = theme;
    sheet->city = city;
    sheet->version = city->version;
    sheet->profile = profile;
    for (int i = STUFF_LEAF; i < STUFF_COUNT; i++) {
        struct style style = theme->stuffs[i].style;
        light_tones(sheet->tones[i], style.fg, style.bg == COLOUR_NONE ? style.fg : style.bg,
                    profile.depth);
    }
}

void plot_sheet_release(struct plot_sheet *sheet)
{
    free(sheet->plots);
    memset(sheet, 0, sizeof *sheet);
}

/* Sixteen colours have no shades: a change of light would be a change of hue. */
static uint32_t shade(const struct plot_sheet *sheet, struct light light, uint32_t colour)
{
    if (sheet->profile.depth == COLOURS_16) {
        return colour;
    }
    return light_apply(sheet->theme, light, colour, sheet->profile.depth);
}

/* Ground that blocks the way, or crosses it, is drawn in full, to be told apart without colour. */
static bool is_patterned(struct city_tile tile)
{
    return city_is_water(tile.ground) || tile.ground == GROUND_BRIDGE;
}

static struct cell cell_from_above(const struct plot_sheet *sheet, struct point at,
                                   struct city_tile tile, struct light light, int column)
{
    const struct ink *ground = &sheet->theme->grounds[tile.ground][column];
    const struct ink *ink = ground;
    if (tile.object != OBJECT_NONE) {
        ink = &sheet->theme->objects[tile.object][column];
    } else if (tile.is_cliff && !city_is_water(tile.ground)) {
        ink = &sheet->theme->inks[TOWN_INK_CLIFF];
    }
    bool shown = ink != ground || (column == 0 && is_patterned(tile)) ||
                 plot_noise(at.x * TOWN_TILE_COLUMNS + column, at.y) % SCATTER == 0;
    uint32_t glyph = sheet->profile.unicode ? ink->glyph : ink->ascii;
    struct style style = ink->style;
    style.bg = shade(sheet, light, style.bg == COLOUR_NONE ? ground->style.bg : style.bg);
    if (ink == ground) {
        style.fg = shade(sheet, light, style.fg);
    }
    struct cell cell = {0};
    cell_set(&cell, shown ? glyph : ' ', style);
    return cell;
}

void plot_survey(const struct plot_sheet *sheet, struct point at, struct plot *plot)
{
    struct city_tile tile = city_tile_at(sheet->city, at);
    struct light light = light_at(sheet->city, at);
    light.shadow += int_max(0, tile.depth - 1) * DEPTH_PERCENT;
    struct style iso = sheet->theme->iso_grounds[tile.ground].style;
    *plot = (struct plot){
        .stamp = sheet->stamp,
        .tile = tile,
        .house = house_at(sheet->city, at),
    };
    for (int column = 0; column < TOWN_TILE_COLUMNS; column++) {
        plot->cells[column] = cell_from_above(sheet, at, tile, light, column);
    }
    light.shadow = int_max(light.shadow, light_wall_shadow(sheet->city, at));
    plot->top = shade(sheet, light, iso.fg);
    plot->speck = shade(sheet, light, iso.bg == COLOUR_NONE ? iso.fg : iso.bg);
    for (int side = 0; side < COUNT_OF(plot->banks); side++) {
        light.shadow += BANK_PERCENT;
        plot->banks[side] = shade(sheet, light, iso.fg);
    }
}

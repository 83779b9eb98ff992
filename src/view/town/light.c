#include "light.h"

#include <limits.h>

#include "house.h"

enum {
    PERCENT_A_STEP = 4, /* of height, above or below the spawn point */
    SHADOW_PERCENT = 22,
    SHADOW_CELLS = 5,       /* the longest; the sun's rays fall one step of height in each */
    MIST_STEPS = 3,         /* of height that mist fills, from the lowest land up */
    MIST_PERCENT = 9,       /* for each step under it */
    ISO_GAIN_PERCENT = 50,  /* of the sun, added to green land in 256 colours */
    TOP_GAIN_PERCENT = 200, /* the same from above, where the land is darker */
    DARKEST_BROWN = 76,     /* in brightness */
};

struct light_datum light_datum_of(const struct city *city)
{
    return (struct light_datum){city_tile_at(city, city->spawn.at).height, city->relief.lowest};
}

/* Tiles lie row by row, so those to the west come just before. */
static bool is_shadowed(const struct city_tile *tile, int cells_to_edge)
{
    for (int cells = 1; cells <= int_min(SHADOW_CELLS, cells_to_edge); cells++) {
        if (tile[-cells].height >= tile->height + cells) {
            return true;
        }
    }
    return false;
}

struct light light_at(const struct city *city, struct light_datum datum, struct point at)
{
    const struct city_tile *tile = &city->tiles[city_index(city, at)];
    int rise = tile->height - datum.usual;
    bool is_misty = !tile->is_town && tile->depth == 0;
    return (struct light){
        .sun = int_max(0, rise) * PERCENT_A_STEP,
        .shadow =
            int_max(0, -rise) * PERCENT_A_STEP / 2 + (is_shadowed(tile, at.x) ? SHADOW_PERCENT : 0),
        .mist = is_misty
                    ? int_max(0, int_min(datum.lowest + MIST_STEPS - tile->height, MIST_STEPS)) *
                          MIST_PERCENT
                    : 0,
    };
}

int light_wall_shadow(const struct city *city, struct point at)
{
    enum city_object west = city_tile_at(city, point_step(at, WEST)).object;
    return house_is_wall(west) ? SHADOW_PERCENT : 0;
}

/* The six levels that each channel has on a 256-colour terminal. */
static int level_of(int step)
{
    return step == 0 ? 0 : 55 + 40 * step;
}

static int step_below(int level)
{
    return level < level_of(1) ? 0 : int_min((level - 55) / 40, 4);
}

/* There are many dark greys and few dark greens, but grass in shadow must not look burnt or wet. */
static bool has_lost_its_green(uint32_t from, uint32_t to)
{
    int rival = int_max(colour_red(from), colour_blue(from));
    return 4 * colour_green(from) > 5 * rival &&
           colour_green(to) <= int_max(colour_red(to), colour_blue(to));
}

/* Nor may earth and wood turn grey or mauve, unless they are too dark for any brown to be near. */
static bool has_lost_its_brown(uint32_t from, uint32_t to)
{
    bool is_brown = colour_red(from) > colour_green(from) &&
                    3 * colour_green(from) > 4 * colour_blue(from) &&
                    colour_brightness(from) >= DARKEST_BROWN;
    return is_brown && (colour_green(to) <= colour_blue(to) || colour_red(to) <= colour_green(to));
}

static int unlikeness(uint32_t a, uint32_t b)
{
    if (has_lost_its_green(a, b)) {
        return INT_MAX;
    }
    int red = colour_red(a) - colour_red(b);
    int green = colour_green(a) - colour_green(b);
    int blue = colour_blue(a) - colour_blue(b);
    int brightness = colour_brightness(a) - colour_brightness(b);
    return 4 * brightness * brightness + 2 * (red - green) * (red - green) +
           (green - blue) * (green - blue) + (blue - red) * (blue - red) / 2;
}

/* From above the ground is dark, and a road that kept its brown would do so only in patches. */
static uint32_t snap(uint32_t colour, bool keeps_brown)
{
    int grey = 8 + 10 * int_clamp((colour_brightness(colour) - 3) / 10, 0, 23);
    uint32_t best = colour_of(grey, grey, grey);
    for (int corner = 0; corner < 8; corner++) {
        uint32_t other = colour_of(level_of(step_below(colour_red(colour)) + (corner & 1)),
                                   level_of(step_below(colour_green(colour)) + (corner >> 1 & 1)),
                                   level_of(step_below(colour_blue(colour)) + (corner >> 2)));
        if (!(keeps_brown && has_lost_its_brown(colour, other)) &&
            unlikeness(colour, other) < unlikeness(colour, best)) {
            best = other;
        }
    }
    return best;
}

uint32_t light_snap(uint32_t colour, enum colour_depth depth)
{
    return depth == COLOURS_256 ? snap(colour, true) : colour;
}

static bool is_green(uint32_t colour)
{
    return colour_green(colour) > colour_red(colour) && colour_green(colour) > colour_blue(colour);
}

/* Greens lie far apart among the 256, so the sun must do more to move one to the next. */
static uint32_t brighten(uint32_t colour, int percent)
{
    return colour_of(int_min(colour_red(colour) * (100 + percent) / 100, UINT8_MAX),
                     int_min(colour_green(colour) * (100 + percent) / 100, UINT8_MAX),
                     int_min(colour_blue(colour) * (100 + percent) / 100, UINT8_MAX));
}

uint32_t light_apply(const struct town_theme *theme, struct light light, uint32_t colour,
                     enum colour_depth depth, bool is_iso)
{
    if (depth == COLOURS_256 && is_green(colour)) {
        colour = brighten(colour, light.sun * (is_iso ? ISO_GAIN_PERCENT : TOP_GAIN_PERCENT) / 100);
    }
    colour = colour_mix(colour, theme->inks[TOWN_INK_SUN].style.fg,
                        light.sun * colour_brightness(colour) / 160);
    colour = colour_mix(colour, theme->inks[TOWN_INK_SHADOW].style.fg, int_min(light.shadow, 100));
    colour = colour_mix(colour, theme->inks[TOWN_INK_MIST].style.fg, light.mist);
    return depth == COLOURS_256 ? snap(colour, is_iso) : colour;
}

void light_tones(uint32_t tones[TONE_STEPS], uint32_t lit, uint32_t shaded, enum colour_depth depth)
{
    tones[TONE_LIT] = light_snap(lit, depth);
    tones[TONE_MIDDLE] = light_snap(colour_mix(lit, shaded, 45), depth);
    tones[TONE_SHADED] = light_snap(shaded, depth);
}

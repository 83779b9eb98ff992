#include "roguehold/view/dungeon/dungeon_theme.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

static const char *const light_names[LIGHT_COUNT] = {
    [LIGHT_NEAR] = "light.near",
    [LIGHT_MIDDLE] = "light.middle",
    [LIGHT_FAR] = "light.far",
    [LIGHT_MEMORY] = "light.memory",
};

static const char *const tile_names[SCENERY_INKS] = {
    [TILE_ROCK] = "dungeon.rock",         [TILE_WALL] = "dungeon.wall",
    [TILE_FLOOR] = "dungeon.floor",       [TILE_DOOR] = "dungeon.door",
    [TILE_CORRIDOR] = "dungeon.corridor", [TILE_EXIT] = "dungeon.exit",
    [TILE_SAFE] = "dungeon.safe",         [SCENERY_LITTER] = "dungeon.floor",
};

static const char *const band_parts[SCENERY_INKS] = {
    [TILE_WALL] = "wall",
    [TILE_FLOOR] = "floor",
    [TILE_CORRIDOR] = "corridor",
    [SCENERY_LITTER] = "litter",
};

static const char *const feature_names[FEATURE_KIND_COUNT] = {
    [FEATURE_SAFE_PLACE] = "feature.safe_place",
    [FEATURE_SECRET_PASSAGE] = "feature.secret_passage",
    [FEATURE_TELL] = "feature.tell",
    [FEATURE_HINT] = "feature.hint",
    [FEATURE_CHALK] = "feature.chalk",
    [FEATURE_WOUNDED] = "feature.wounded_adventurer",
    [FEATURE_ALTAR_OF_RESTORATION] = "feature.altar_of_restoration",
    [FEATURE_ALTAR_OF_BLESSING] = "feature.altar_of_blessing",
    [FEATURE_SEAL] = "feature.seal",
};

static const char *const chest_names[LOCK_COUNT] = {
    [LOCK_NONE] = "feature.chest_none",
    [LOCK_SIMPLE] = "feature.chest_simple",
    [LOCK_STRONG] = "feature.chest_strong",
};

static const char *const ink_names[DUNGEON_INK_COUNT] = {
    [DUNGEON_INK_HERO] = "dungeon.hero",
    [DUNGEON_INK_LOG] = "dungeon.log",
    [DUNGEON_INK_EFFECT] = "dungeon.effect",
    [DUNGEON_INK_FOE] = "dungeon.foe",
    [DUNGEON_INK_NOTCH] = "dungeon.notch",
    [DUNGEON_INK_NEEDLE] = "dungeon.needle",
    [DUNGEON_INK_ENGRAVING] = "dungeon.engraving",
    [DUNGEON_INK_ALLY] = "dungeon.ally",
    [DUNGEON_INK_COUNTDOWN] = "dungeon.countdown",
    [DUNGEON_INK_DANGER] = "dungeon.danger",
    [DUNGEON_INK_HALL_DOOR] = "dungeon.hall_door",
    [DUNGEON_INK_WAY_BACK] = "dungeon.way_back",
    [DUNGEON_INK_FLAT] = "dungeon.flat",
    [DUNGEON_INK_CURSOR] = "dungeon.cursor",
    [DUNGEON_INK_WAY] = "dungeon.way",
    [DUNGEON_INK_ALARM] = "dungeon.alarm",
    [DUNGEON_INK_HIT] = "dungeon.hit",
    [DUNGEON_INK_KILL] = "dungeon.kill",
    [DUNGEON_INK_WOUND] = "dungeon.wound",
    [DUNGEON_INK_HEAL] = "dungeon.heal",
};

static const char *const paint_names[PAINT_COUNT] = {
    [PAINT_STONE_LIGHT] = "paint.stone_light",
    [PAINT_STONE] = "paint.stone",
    [PAINT_STONE_DARK] = "paint.stone_dark",
    [PAINT_GRASS] = "paint.grass",
    [PAINT_GRASS_DARK] = "paint.grass_dark",
    [PAINT_EARTH] = "paint.earth",
    [PAINT_GOLD_LIGHT] = "paint.gold_light",
    [PAINT_GOLD] = "paint.gold",
    [PAINT_GOLD_DARK] = "paint.gold_dark",
    [PAINT_RUBY] = "paint.ruby",
    [PAINT_SKY] = "paint.sky",
    [PAINT_MOON] = "paint.moon",
    [PAINT_SHADOW] = "paint.shadow",
    [PAINT_STAR] = "paint.star",
};

/* A light filters each channel. Memory keeps only how bright a thing was, not its hue. */
static uint32_t shade(const struct dungeon_theme *theme, uint32_t colour, enum light light)
{
    if (colour == COLOUR_NONE) {
        return colour;
    }
    if (light == LIGHT_MEMORY) {
        colour = (uint32_t)colour_brightness(colour) * 0x010101;
    }
    uint32_t filter = theme->lights[light].style.fg;
    return colour_of(colour_red(colour) * colour_red(filter) / 255,
                     colour_green(colour) * colour_green(filter) / 255,
                     colour_blue(colour) * colour_blue(filter) / 255);
}

/*
 * A step should send as few colours as it can. So all that is remembered has one style. So has all
 * the plain scenery in flat light, where it is not sent again for going out of sight.
 */
static void economise(const struct dungeon_theme *theme, struct scenery *scenery)
{
    static const int plain[] = {TILE_WALL, TILE_FLOOR, TILE_CORRIDOR, TILE_DOOR, SCENERY_LITTER};
    struct ink *remembered = scenery->tiles[LIGHT_MEMORY];
    memcpy(scenery->flat, scenery->tiles[LIGHT_MIDDLE], sizeof scenery->flat);
    for (int i = 0; i < COUNT_OF(plain); i++) {
        scenery->flat[plain[i]].style = theme->inks[DUNGEON_INK_FLAT].style;
        remembered[plain[i]].style = remembered[TILE_FLOOR].style;
    }
}

/*
 * Each colour that a step changes costs bytes, so the light falls off only in the background of
 * the ground. The way down and a safe place, once found, must catch the eye from anywhere.
 */
static void add_scenery(struct dungeon_theme *theme, const char *band, const struct ink *tiles)
{
    struct scenery *scenery = &theme->sceneries[theme->scenery_count++];
    text_copy(scenery->band, sizeof scenery->band, band);
    for (enum light light = 0; light < LIGHT_COUNT; light++) {
        enum light flat = light == LIGHT_MEMORY ? LIGHT_MEMORY : LIGHT_MIDDLE;
        for (int tile = 0; tile < SCENERY_INKS; tile++) {
            struct ink ink = tiles[tile];
            if (tile != TILE_EXIT && tile != TILE_SAFE) {
                ink.style.fg = shade(theme, ink.style.fg, flat);
                ink.style.bg = shade(theme, ink.style.bg, tile == TILE_WALL ? flat : light);
            }
            scenery->tiles[light][tile] = ink;
        }
    }
    economise(theme, scenery);
}

struct binder {
    struct dungeon_theme *theme;
    const struct palette *palette;
    struct ink plain[SCENERY_INKS];
    struct fault *fault;
    bool failed;
};

static bool bind_band(struct binder *binder, const char *band)
{
    if (binder->theme->scenery_count == SCENERIES_MOST) {
        return fault_set(binder->fault, "%s: there may be at most %d bands",
                         binder->palette->origin, SCENERIES_MOST - 1);
    }
    struct ink tiles[SCENERY_INKS];
    memcpy(tiles, binder->plain, sizeof tiles);
    for (int tile = 0; tile < SCENERY_INKS; tile++) {
        if (band_parts[tile] == NULL) {
            continue;
        }
        char name[CATALOG_KEY_BYTES];
        snprintf(name, sizeof name, "band.%s.%s", band, band_parts[tile]);
        if (!theme_bind_inks(binder->palette, &(const char *){name}, 1, &tiles[tile],
                             binder->fault)) {
            return false;
        }
    }
    tiles[TILE_DOOR].style.bg = tiles[TILE_FLOOR].style.bg;
    add_scenery(binder->theme, band, tiles);
    return true;
}

/* The theme has a band for each ink that is called "band.ID.wall". */
static void bind_if_band(void *context, const void *key, void *ink)
{
    (void)ink;
    struct binder *binder = context;
    char name[PALETTE_NAME_BYTES];
    text_copy(name, sizeof name, key);
    char *rest = name;
    bool is_band = strcmp(strsep(&rest, "."), "band") == 0;
    const char *band = strsep(&rest, ".");
    if (is_band && rest != NULL && strcmp(rest, "wall") == 0 && !binder->failed) {
        binder->failed = !bind_band(binder, band);
    }
}

static bool bind_features(struct dungeon_theme *theme, const struct palette *palette,
                          struct fault *fault)
{
    for (int kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        if (feature_names[kind] != NULL &&
            !theme_bind_inks(palette, &feature_names[kind], 1, &theme->features[kind], fault)) {
            return false;
        }
    }
    return theme_bind_inks(palette, chest_names, LOCK_COUNT, theme->chests, fault);
}

bool dungeon_theme_bind(struct dungeon_theme *theme, const struct palette *palette,
                        struct fault *fault)
{
    struct binder binder = {.theme = theme, .palette = palette, .fault = fault};
    if (!theme_bind_inks(palette, light_names, LIGHT_COUNT, theme->lights, fault) ||
        !theme_bind_inks(palette, tile_names, SCENERY_INKS, binder.plain, fault) ||
        !theme_bind_inks(palette, ink_names, DUNGEON_INK_COUNT, theme->inks, fault) ||
        !theme_bind_inks(palette, paint_names, PAINT_COUNT, theme->paints, fault) ||
        !bind_features(theme, palette, fault)) {
        return false;
    }
    theme->scenery_count = 0;
    add_scenery(theme, "", binder.plain);
    map_each(&palette->inks, bind_if_band, &binder);
    return !binder.failed;
}

const struct scenery *dungeon_theme_scenery(const struct dungeon_theme *theme, const char *band)
{
    for (int i = 1; band != NULL && i < theme->scenery_count; i++) {
        if (strcmp(theme->sceneries[i].band, band) == 0) {
            return &theme->sceneries[i];
        }
    }
    return &theme->sceneries[0];
}

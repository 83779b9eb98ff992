#include "roguehold/view/dungeon/dungeon_theme.h"

#include <stdio.h>

static const char *const light_names[LIGHT_COUNT] = {
    [LIGHT_NEAR] = "light.near",
    [LIGHT_MIDDLE] = "light.middle",
    [LIGHT_FAR] = "light.far",
    [LIGHT_MEMORY] = "light.memory",
};

static const char *const tile_names[TILE_COUNT] = {
    [TILE_ROCK] = "dungeon.rock",         [TILE_WALL] = "dungeon.wall",
    [TILE_FLOOR] = "dungeon.floor",       [TILE_DOOR] = "dungeon.door",
    [TILE_CORRIDOR] = "dungeon.corridor", [TILE_EXIT] = "dungeon.exit",
    [TILE_SAFE] = "dungeon.floor",
};

static const char *const ink_names[DUNGEON_INK_COUNT] = {
    [DUNGEON_INK_HERO] = "dungeon.hero",           [DUNGEON_INK_LOG] = "dungeon.log",
    [DUNGEON_INK_EFFECT] = "dungeon.effect",       [DUNGEON_INK_FOE] = "dungeon.foe",
    [DUNGEON_INK_NOTCH] = "dungeon.notch",         [DUNGEON_INK_NEEDLE] = "dungeon.needle",
    [DUNGEON_INK_ENGRAVING] = "dungeon.engraving", [DUNGEON_INK_STAR] = "dungeon.star",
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
 * Each colour that a step changes costs bytes, so the light falls off only in the background of
 * the ground. The way down, once found, must catch the eye from anywhere.
 */
static void shade_tiles(struct dungeon_theme *theme, const struct ink *tiles, enum light light)
{
    enum light flat = light == LIGHT_MEMORY ? LIGHT_MEMORY : LIGHT_MIDDLE;
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        struct ink ink = tiles[tile];
        if (tile != TILE_EXIT) {
            ink.style.fg = shade(theme, ink.style.fg, flat);
            ink.style.bg = shade(theme, ink.style.bg, tile == TILE_WALL ? flat : light);
        }
        theme->tiles[light][tile] = ink;
    }
}

bool dungeon_theme_bind(struct dungeon_theme *theme, const struct palette *palette,
                        struct fault *fault)
{
    struct ink tiles[TILE_COUNT];
    if (!theme_bind_inks(palette, light_names, LIGHT_COUNT, theme->lights, fault) ||
        !theme_bind_inks(palette, tile_names, TILE_COUNT, tiles, fault) ||
        !theme_bind_inks(palette, ink_names, DUNGEON_INK_COUNT, theme->inks, fault) ||
        !theme_bind_inks(palette, paint_names, PAINT_COUNT, theme->paints, fault)) {
        return false;
    }
    for (int light = 0; light < LIGHT_COUNT; light++) {
        shade_tiles(theme, tiles, (enum light)light);
    }
    return true;
}

struct audit {
    const struct catalog *words;
    const struct palette *palette;
    dungeon_theme_report *report;
    void *context;
    int problems;
};

/* `look` may be NULL. */
static void audit_entry(struct audit *audit, const char *group, const char *id,
                        const struct look *look)
{
    char key[CATALOG_KEY_BYTES];
    struct fault problem;
    snprintf(key, sizeof key, "%s.%s", group, id);
    if (catalog_find(audit->words, key) == NULL) {
        fault_set(&problem, "lang/%s: the %s \"%s\" has no name: add the message %s",
                  audit->words->code, group, id, key);
        audit->report(audit->context, problem.text);
        audit->problems++;
    }
    if (look != NULL && palette_find(audit->palette, look->colour) == NULL) {
        fault_set(&problem, "theme: no file defines the ink \"%s\", the colour of the %s \"%s\"",
                  look->colour, group, id);
        audit->report(audit->context, problem.text);
        audit->problems++;
    }
}

int dungeon_theme_audit(const struct rules *rules, const struct catalog *words,
                        const struct palette *palette, dungeon_theme_report *report, void *context)
{
    struct audit audit = {words, palette, report, context, 0};
    for (int i = 0; i < rules->monster_count; i++) {
        audit_entry(&audit, "monster", rules->monsters[i].id, &rules->monsters[i].look);
    }
    for (int i = 0; i < rules->item_count; i++) {
        audit_entry(&audit, "item", rules->items[i].id, &rules->items[i].look);
    }
    for (int i = 0; i < rules->mode_count; i++) {
        audit_entry(&audit, "mode", rules->modes[i].id, NULL);
    }
    return audit.problems;
}

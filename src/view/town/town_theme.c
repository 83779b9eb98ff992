#include "roguehold/view/town/town_theme.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

#define COLOUR_PREFIX "player."

static const char *const INK_NAMES[TOWN_INK_COUNT] = {
    [TOWN_INK_NORTH] = "town.facing.north",
    [TOWN_INK_EAST] = "town.facing.east",
    [TOWN_INK_SOUTH] = "town.facing.south",
    [TOWN_INK_WEST] = "town.facing.west",
    [TOWN_INK_SELF] = "town.self",
    [TOWN_INK_OTHER] = "town.other",
    [TOWN_INK_NAME] = "town.name",
    [TOWN_INK_LANDMARK] = "town.landmark",
    [TOWN_INK_TOAST] = "town.toast",
    [TOWN_INK_HUD] = "town.hud",
    [TOWN_INK_GREETING] = "town.greeting",
    [TOWN_INK_MARKER] = "town.marker",
    [TOWN_INK_BEING] = "town.being",
    [TOWN_INK_THING] = "town.thing",
    [TOWN_INK_BAR_FULL] = "town.bar.full",
    [TOWN_INK_BAR_LOST] = "town.bar.lost",
    [TOWN_INK_CLIFF] = "town.cliff",
    [TOWN_INK_OPEN_DOOR] = "town.open_door",
    [TOWN_INK_SUN] = "town.sun",
    [TOWN_INK_SHADOW] = "town.shadow",
    [TOWN_INK_MIST] = "town.mist",
    [TOWN_INK_HOVER] = "town.hover",
    [TOWN_INK_GOAL] = "town.goal",
    [TOWN_INK_ALLOWED] = "town.allowed",
    [TOWN_INK_REFUSED] = "town.refused",
    [TOWN_INK_STEP] = "town.step",
    [TOWN_INK_BLOW] = "town.blow",
    [TOWN_INK_PICK_UP] = "town.pick_up",
    [TOWN_INK_MINIMAP] = "town.minimap",
    [TOWN_INK_LINK] = "town.link",
    [TOWN_INK_LAGGING] = "town.lagging",
};

static const char *const STUFF_NAMES[STUFF_COUNT] = {
    [STUFF_LEAF] = "iso.leaf",           [STUFF_OTHER_LEAF] = "iso.other_leaf",
    [STUFF_NEEDLE] = "iso.needle",       [STUFF_WOOD] = "iso.wood",
    [STUFF_DARK_WOOD] = "iso.dark_wood", [STUFF_STONE] = "iso.stone",
    [STUFF_MORTAR] = "iso.mortar",       [STUFF_EARTH] = "iso.earth",
    [STUFF_ROCK] = "iso.rock",           [STUFF_HAIR] = "iso.hair",
    [STUFF_PLASTER] = "iso.plaster",     [STUFF_THATCH] = "iso.thatch",
    [STUFF_TILES] = "iso.tiles",         [STUFF_SLATE] = "iso.slate",
    [STUFF_LIGHT] = "iso.light",         [STUFF_FIRE] = "iso.fire",
    [STUFF_MAGIC] = "iso.magic",         [STUFF_FOAM] = "iso.foam",
    [STUFF_WHITE] = "iso.white",         [STUFF_RED] = "iso.red",
    [STUFF_BLUE] = "iso.blue",           [STUFF_PETAL] = "iso.petal",
    [STUFF_SKIN] = "iso.skin",           [STUFF_DARK] = "iso.dark",
};

/* "town.LAYER.KIND" draws both columns of a cell, unless there is a "town.LAYER.KIND.right". */
static bool bind_pair(const struct palette *palette, const char *layer, const char *kind,
                      struct ink pair[TOWN_TILE_COLUMNS], struct fault *fault)
{
    char name[PALETTE_NAME_BYTES];
    snprintf(name, sizeof name, "town.%s.%s", layer, kind);
    if (!theme_bind_inks(palette, (const char *const[]){name}, 1, &pair[0], fault)) {
        return false;
    }
    snprintf(name, sizeof name, "town.%s.%s.right", layer, kind);
    const struct ink *right = palette_find(palette, name);
    pair[1] = right != NULL ? *right : pair[0];
    return true;
}

static bool bind_tiles(struct town_theme *theme, const struct palette *palette, struct fault *fault)
{
    for (int kind = 0; kind < GROUND_COUNT; kind++) {
        const char *name = city_ground_name((enum city_ground)kind);
        char iso[PALETTE_NAME_BYTES];
        snprintf(iso, sizeof iso, "iso.ground.%s", name);
        if (!bind_pair(palette, "ground", name, theme->grounds[kind], fault) ||
            !theme_bind_inks(palette, (const char *const[]){iso}, 1, &theme->iso_grounds[kind],
                             fault)) {
            return false;
        }
    }
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const char *name = city_object_name((enum city_object)kind);
        if (!bind_pair(palette, "object", name, theme->objects[kind], fault)) {
            return false;
        }
    }
    return true;
}

/* Counts past the limit, so that the caller can tell that there were too many. */
static void collect_colour(void *context, const void *key, void *value)
{
    struct town_theme *theme = context;
    const char *name = key;
    if (strncmp(name, COLOUR_PREFIX, strlen(COLOUR_PREFIX)) != 0) {
        return;
    }
    if (theme->colour_count < TOWN_COLOURS_MOST) {
        struct town_colour *colour = &theme->colours[theme->colour_count];
        text_copy(colour->id, sizeof colour->id, name + strlen(COLOUR_PREFIX));
        colour->colour = ((const struct ink *)value)->style.fg;
    }
    theme->colour_count++;
}

static int compare_colours(const void *a, const void *b)
{
    return strcmp(((const struct town_colour *)a)->id, ((const struct town_colour *)b)->id);
}

static bool bind_colours(struct town_theme *theme, const struct palette *palette,
                         struct fault *fault)
{
    map_each(&palette->inks, collect_colour, theme);
    if (theme->colour_count < 1 || theme->colour_count > TOWN_COLOURS_MOST) {
        return fault_set(fault, "%s: expected from 1 to %d inks named \"%sID\", found %d",
                         palette->origin != NULL ? palette->origin : "theme", TOWN_COLOURS_MOST,
                         COLOUR_PREFIX, theme->colour_count);
    }
    qsort(theme->colours, (size_t)theme->colour_count, sizeof *theme->colours, compare_colours);
    return true;
}

bool town_theme_bind(struct town_theme *theme, const struct palette *palette, struct fault *fault)
{
    *theme = (struct town_theme){.palette = palette};
    return theme_bind_inks(palette, INK_NAMES, TOWN_INK_COUNT, theme->inks, fault) &&
           theme_bind_inks(palette, STUFF_NAMES + STUFF_LEAF, STUFF_COUNT - STUFF_LEAF,
                           theme->stuffs + STUFF_LEAF, fault) &&
           bind_tiles(theme, palette, fault) && bind_colours(theme, palette, fault);
}

const struct ink *town_theme_find(const struct town_theme *theme, const char *group, const char *id)
{
    char name[PALETTE_NAME_BYTES];
    snprintf(name, sizeof name, "%s.%s", group, id);
    return palette_find(theme->palette, name);
}

const struct town_colour *town_theme_colour(const struct town_theme *theme, const char *id,
                                            const char *name)
{
    for (int i = 0; id != NULL && *id != '\0' && i < theme->colour_count; i++) {
        if (strcmp(theme->colours[i].id, id) == 0) {
            return &theme->colours[i];
        }
    }
    uint32_t hash = 0;
    for (const char *byte = name; *byte != '\0'; byte++) {
        hash = hash * 31 + (uint8_t)*byte;
    }
    return &theme->colours[hash % (uint32_t)theme->colour_count];
}

/* The things that stand on a tile. */
#include "model.h"

enum {
    VARIANTS = 4
};

static const struct model OAK = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 14, 8},
    {SHAPE_PILLAR, STUFF_DARK_WOOD, -2, 0, 4, 10},
    {SHAPE_BALL, STUFF_LEAF, -10, 8, 20, 18},
}};

static const struct model TALL_OAK = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 14, 8},
    {SHAPE_PILLAR, STUFF_DARK_WOOD, -2, 0, 4, 12},
    {SHAPE_BALL, STUFF_LEAF, -10, 10, 20, 14},
    {SHAPE_BALL, STUFF_LEAF, -8, 18, 14, 12},
}};

static const struct model MAPLE = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 14, 8},
    {SHAPE_PILLAR, STUFF_DARK_WOOD, -2, 0, 4, 10},
    {SHAPE_BALL, STUFF_OTHER_LEAF, -8, 8, 16, 18},
}};

static const struct model PINE = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 14, 8},
    {SHAPE_PILLAR, STUFF_DARK_WOOD, -2, 0, 4, 6},
    {SHAPE_CONE, STUFF_NEEDLE, -8, 4, 16, 14},
    {SHAPE_CONE, STUFF_NEEDLE, -6, 12, 12, 12},
    {SHAPE_CONE, STUFF_NEEDLE, -4, 20, 8, 10},
}};

static const struct model SNOWY_PINE = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 14, 8},
    {SHAPE_PILLAR, STUFF_DARK_WOOD, -2, 0, 4, 6},
    {SHAPE_CONE, STUFF_NEEDLE, -8, 4, 16, 14},
    {SHAPE_CONE, STUFF_NEEDLE, -6, 12, 12, 12},
    {SHAPE_CONE, STUFF_WHITE, -4, 20, 8, 10},
}};

static const struct model BUSH = {{
    {SHAPE_BALL, STUFF_LEAF, -6, -2, 12, 10},
}};

static const struct model ROCK = {{
    {SHAPE_BALL, STUFF_ROCK, -6, -2, 12, 10},
    {SHAPE_BALL, STUFF_STONE, 0, -4, 8, 6},
}};

static const struct model FLOWERS = {{
    {SHAPE_BAR, STUFF_PETAL, -4, 0, 2, 2},
    {SHAPE_DETAIL, STUFF_LIGHT, 2, -2, 2, 2},
    {SHAPE_DETAIL, STUFF_LEAF, -4, -1, 1, 1},
}};

static const struct model DAISIES = {{
    {SHAPE_BAR, STUFF_WHITE, 0, 0, 2, 2},
    {SHAPE_DETAIL, STUFF_RED, -4, -2, 2, 2},
    {SHAPE_DETAIL, STUFF_LEAF, 0, -1, 1, 1},
}};

static const struct model REEDS = {{
    {SHAPE_BAR, STUFF_LEAF, -4, 0, 2, 6},
    {SHAPE_DETAIL, STUFF_DARK_WOOD, -4, 6, 2, 2},
    {SHAPE_BAR, STUFF_OTHER_LEAF, 2, -2, 2, 6},
    {SHAPE_DETAIL, STUFF_DARK_WOOD, 2, 4, 2, 2},
}};

static const struct model CROP = {{
    {SHAPE_BAR, STUFF_THATCH, -4, 0, 2, 6},
    {SHAPE_PILLAR, STUFF_THATCH, 0, -2, 4, 6},
}};

static const struct model FENCE = {{
    {SHAPE_BAR, STUFF_WOOD, -6, -2, 2, 8},
    {SHAPE_BAR, STUFF_WOOD, 4, -2, 2, 8},
    {SHAPE_BAR, STUFF_DARK_WOOD, -4, 2, 8, 2},
}};

static const struct model FOUNTAIN = {{
    {SHAPE_BOX, STUFF_STONE, -6, 0, 12, 4},
    {SHAPE_PILLAR, STUFF_STONE, -2, 4, 4, 8},
    {SHAPE_PILLAR, STUFF_STONE, -6, 10, 12, 2},
    {SHAPE_PILLAR, STUFF_FOAM, -2, 12, 4, 8},
    {SHAPE_BAR, STUFF_FOAM, -6, 16, 2, 2},
    {SHAPE_BAR, STUFF_FOAM, 4, 16, 2, 2},
    {SHAPE_BAR, STUFF_FOAM, -8, 8, 2, 4},
    {SHAPE_BAR, STUFF_FOAM, 6, 8, 2, 4},
}};

static const struct model FOUNTAIN_LOW = {{
    {SHAPE_BOX, STUFF_STONE, -6, 0, 12, 4},
    {SHAPE_PILLAR, STUFF_STONE, -2, 4, 4, 8},
    {SHAPE_PILLAR, STUFF_STONE, -6, 10, 12, 2},
    {SHAPE_PILLAR, STUFF_FOAM, -2, 12, 4, 6},
    {SHAPE_BAR, STUFF_FOAM, -4, 18, 2, 2},
    {SHAPE_BAR, STUFF_FOAM, 2, 18, 2, 2},
    {SHAPE_BAR, STUFF_FOAM, -8, 12, 2, 4},
    {SHAPE_BAR, STUFF_FOAM, 6, 12, 2, 4},
}};

static const struct model LAMP = {{
    {SHAPE_BAR, STUFF_DARK, 0, 0, 2, 12},
    {SHAPE_PILLAR, STUFF_LIGHT, -1, 12, 4, 4},
    {SHAPE_DETAIL, STUFF_DARK, -1, 16, 4, 1},
}};

static const struct model STATUE = {{
    {SHAPE_BOX, STUFF_STONE, -6, 0, 12, 4},
    {SHAPE_PILLAR, STUFF_WHITE, -2, 6, 4, 10},
    {SHAPE_PILLAR, STUFF_WHITE, -4, 10, 8, 4},
    {SHAPE_BALL, STUFF_WHITE, -2, 16, 4, 4},
}};

static const struct model STALL = {{
    {SHAPE_BOX, STUFF_WOOD, -8, 0, 16, 4},
    {SHAPE_BAR, STUFF_DARK_WOOD, -8, 4, 2, 8},
    {SHAPE_BAR, STUFF_DARK_WOOD, 6, 4, 2, 8},
    {SHAPE_BOX, STUFF_RED, -8, 12, 16, 2},
}};

static const struct model PALE_STALL = {{
    {SHAPE_BOX, STUFF_WOOD, -8, 0, 16, 4},
    {SHAPE_BAR, STUFF_DARK_WOOD, -8, 4, 2, 8},
    {SHAPE_BAR, STUFF_DARK_WOOD, 6, 4, 2, 8},
    {SHAPE_BOX, STUFF_WHITE, -8, 12, 16, 2},
}};

static const struct model TABLE = {{
    {SHAPE_BAR, STUFF_DARK_WOOD, -6, 0, 2, 4},
    {SHAPE_BAR, STUFF_DARK_WOOD, 4, 0, 2, 4},
    {SHAPE_BAR, STUFF_DARK_WOOD, 0, -2, 2, 4},
    {SHAPE_BOX, STUFF_WOOD, -8, 4, 16, 2},
}};

static const struct model SHELF = {{
    {SHAPE_BOX, STUFF_DARK_WOOD, -6, 0, 12, 12},
    {SHAPE_DETAIL, STUFF_RED, -4, 6, 2, 2},
    {SHAPE_DETAIL, STUFF_BLUE, -2, 2, 2, 2},
    {SHAPE_DETAIL, STUFF_LIGHT, 2, 4, 2, 2},
}};

static const struct model BED = {{
    {SHAPE_BOX, STUFF_BLUE, -8, 0, 16, 4},
    {SHAPE_BOX, STUFF_WHITE, -4, 5, 8, 1},
}};

static const struct model BARREL = {{
    {SHAPE_PILLAR, STUFF_WOOD, -4, -2, 8, 8},
    {SHAPE_DETAIL, STUFF_DARK_WOOD, -4, 2, 8, 2},
    {SHAPE_BALL, STUFF_DARK_WOOD, -4, 5, 8, 3},
}};

static const struct model HEARTH = {{
    {SHAPE_BOX, STUFF_STONE, -6, 0, 12, 4},
    {SHAPE_CONE, STUFF_FIRE, -4, 4, 8, 8},
    {SHAPE_BAR, STUFF_LIGHT, -2, 4, 2, 2},
}};

static const struct model HEARTH_LOW = {{
    {SHAPE_BOX, STUFF_STONE, -6, 0, 12, 4},
    {SHAPE_CONE, STUFF_FIRE, -4, 4, 8, 6},
    {SHAPE_BAR, STUFF_LIGHT, 0, 4, 2, 4},
}};

static const struct model BOAT = {{
    {SHAPE_BALL, STUFF_DARK_WOOD, -8, -2, 16, 6},
    {SHAPE_BAR, STUFF_WOOD, -6, 2, 12, 2},
    {SHAPE_BAR, STUFF_DARK_WOOD, 0, 2, 2, 18},
    {SHAPE_CONE, STUFF_WHITE, -6, 6, 12, 12},
}};

static const struct model COACH = {{
    {SHAPE_BOX, STUFF_RED, -8, 4, 16, 10},
    {SHAPE_BOX, STUFF_DARK_WOOD, -8, 14, 16, 2},
    {SHAPE_BAR, STUFF_LIGHT, -6, 8, 4, 4},
    {SHAPE_BALL, STUFF_DARK_WOOD, -8, -4, 8, 8},
    {SHAPE_DETAIL, STUFF_LIGHT, -5, -1, 2, 2},
}};

static const struct model CHIMNEY = {{
    {SHAPE_BOX, STUFF_STONE, -4, -2, 8, 8},
    {SHAPE_DETAIL, STUFF_DARK, -2, 5, 4, 2},
}};

/* Those that are missing are the first again. */
static const struct model *const PROPS[OBJECT_COUNT][VARIANTS] = {
    [OBJECT_TREE] = {&OAK, &TALL_OAK, &MAPLE},
    [OBJECT_PINE] = {&PINE},
    [OBJECT_BUSH] = {&BUSH},
    [OBJECT_ROCK] = {&ROCK},
    [OBJECT_FLOWERS] = {&FLOWERS, &DAISIES},
    [OBJECT_REEDS] = {&REEDS},
    [OBJECT_CROP] = {&CROP},
    [OBJECT_FENCE] = {&FENCE},
    [OBJECT_FOUNTAIN] = {&FOUNTAIN, &FOUNTAIN_LOW},
    [OBJECT_LAMP] = {&LAMP},
    [OBJECT_STATUE] = {&STATUE},
    [OBJECT_STALL] = {&STALL, &PALE_STALL},
    [OBJECT_TABLE] = {&TABLE},
    [OBJECT_SHELF] = {&SHELF},
    [OBJECT_BED] = {&BED},
    [OBJECT_BARREL] = {&BARREL},
    [OBJECT_HEARTH] = {&HEARTH, &HEARTH_LOW},
    [OBJECT_BOAT] = {&BOAT},
    [OBJECT_COACH] = {&COACH},
};

bool model_is_lively(enum city_object object)
{
    return object == OBJECT_FOUNTAIN || object == OBJECT_HEARTH;
}

const struct model *model_for_object(struct city_tile tile, struct point at, int phase)
{
    int variant = (int)(plot_noise(at.x, at.y) % VARIANTS);
    if (model_is_lively(tile.object) || tile.object == OBJECT_STALL) {
        variant = (tile.object == OBJECT_STALL ? at.x + at.y : phase) % 2;
    }
    if (tile.object == OBJECT_PINE && tile.ground == GROUND_SNOW) {
        return &SNOWY_PINE;
    }
    const struct model *model = PROPS[tile.object][variant];
    return model != NULL ? model : PROPS[tile.object][0];
}

const struct model *model_chimney(void)
{
    return &CHIMNEY;
}

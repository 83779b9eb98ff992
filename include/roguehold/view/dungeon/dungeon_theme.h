/* The dungeon's inks, from etc/theme/dungeon.json, with each tile shaded for each kind of light. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_DUNGEON_THEME_H
#define ROGUEHOLD_VIEW_DUNGEON_DUNGEON_THEME_H

#include "roguehold/base/catalog.h"
#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/view/theme.h"

enum light {
    LIGHT_NEAR,
    LIGHT_MIDDLE,
    LIGHT_FAR,
    LIGHT_MEMORY,
    LIGHT_COUNT
};

enum dungeon_ink {
    DUNGEON_INK_HERO,
    DUNGEON_INK_LOG,    /* behind the message rows */
    DUNGEON_INK_EFFECT, /* an elixir's bar */
    DUNGEON_INK_FOE,    /* a monster's bar */
    DUNGEON_INK_NOTCH,  /* the scale of adaptation, and */
    DUNGEON_INK_NEEDLE, /* where it stands */
    DUNGEON_INK_ENGRAVING,
    DUNGEON_INK_STAR,
    DUNGEON_INK_COUNT
};

/* What the pictures at the end of a run are painted with. */
enum paint {
    PAINT_STONE_LIGHT,
    PAINT_STONE,
    PAINT_STONE_DARK,
    PAINT_GRASS,
    PAINT_GRASS_DARK,
    PAINT_EARTH,
    PAINT_GOLD_LIGHT,
    PAINT_GOLD,
    PAINT_GOLD_DARK,
    PAINT_RUBY,
    PAINT_SKY,
    PAINT_MOON,
    PAINT_SHADOW,
    PAINT_COUNT
};

struct dungeon_theme {
    struct ink lights[LIGHT_COUNT];
    struct ink tiles[LIGHT_COUNT][TILE_COUNT];
    struct ink inks[DUNGEON_INK_COUNT];
    struct ink paints[PAINT_COUNT];
};

bool dungeon_theme_bind(struct dungeon_theme *theme, const struct palette *palette,
                        struct fault *fault);

/*
 * Reports each monster, item and mode that has no name in `words`, or a colour that the palette
 * lacks. Returns how many it reported.
 */
typedef void dungeon_theme_report(void *context, const char *problem);
int dungeon_theme_audit(const struct rules *rules, const struct catalog *words,
                        const struct palette *palette, dungeon_theme_report *report, void *context);

#endif

/* The dungeon's inks, from etc/theme/dungeon.json, with each tile shaded for each kind of light. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_DUNGEON_THEME_H
#define ROGUEHOLD_VIEW_DUNGEON_DUNGEON_THEME_H

#include "roguehold/base/catalog.h"
#include "roguehold/domain/dungeon/perception.h"
#include "roguehold/view/ui/theme.h"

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
    DUNGEON_INK_ALLY,      /* an adventurer's bar */
    DUNGEON_INK_COUNTDOWN, /* the wounded one's */
    DUNGEON_INK_DANGER,    /* a cell that a boss has marked */
    DUNGEON_INK_HALL_DOOR,
    DUNGEON_INK_WAY_BACK,
    DUNGEON_INK_FLAT, /* walls and ground in flat light */
    DUNGEON_INK_CURSOR,
    DUNGEON_INK_WAY, /* to the cursor */
    DUNGEON_INK_ALARM,
    DUNGEON_INK_HIT, /* these four are in the order of enum mark_kind */
    DUNGEON_INK_KILL,
    DUNGEON_INK_WOUND,
    DUNGEON_INK_HEAL,
    DUNGEON_INK_COUNT
};

/* What the pictures at the end of a run and in the shops are painted with. */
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
    PAINT_STAR,
    PAINT_COUNT
};

/* The pixel that stands for each in a sprite. */
#define PAINT_LEGEND "H#=wveOoxrbms."

enum {
    SCENERY_LITTER =
        TILE_COUNT, /* drawn on a floor cell here and there; without a band, plain floor */
    SCENERY_INKS,
    SCENERIES_MOST = 32
};

/* How one band of depths looks: the inks "band.ID.wall", ".floor", ".corridor" and ".litter". */
struct scenery {
    char band[RULES_ID_SIZE];
    struct ink tiles[LIGHT_COUNT][SCENERY_INKS];
    struct ink flat[SCENERY_INKS]; /* for flat light, in sight or not */
};

struct dungeon_theme {
    struct ink lights[LIGHT_COUNT];
    struct scenery sceneries[SCENERIES_MOST]; /* the first is for floors that have no band */
    int scenery_count;
    struct ink features[FEATURE_KIND_COUNT]; /* of the kinds whose look is not in the content */
    struct ink chests[LOCK_COUNT];
    struct ink inks[DUNGEON_INK_COUNT];
    struct ink paints[PAINT_COUNT];
};

bool dungeon_theme_bind(struct dungeon_theme *theme, const struct palette *palette,
                        struct fault *fault);

/* `band` may be NULL, or one that the theme lacks. */
const struct scenery *dungeon_theme_scenery(const struct dungeon_theme *theme, const char *band);

/*
 * Reports each thing of the content that has no name in `words`, or a colour that the palette
 * lacks. Returns how many it reported.
 */
typedef void dungeon_theme_report(void *context, const char *problem);
int dungeon_theme_audit(const struct rules *rules, const struct catalog *words,
                        const struct palette *palette, dungeon_theme_report *report, void *context);

#endif

/* The town's inks (etc/theme/town*.json), looked up once. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_THEME_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_THEME_H

#include "roguehold/domain/city/crowd.h"
#include "roguehold/view/ui/theme.h"

enum {
    TOWN_TILE_COLUMNS = 2, /* a terminal's cell is half as wide as it is tall */
    TOWN_COLOURS_MOST = 32,
};

enum town_ink {
    TOWN_INK_NORTH, /* these four show a facing, and are in the order of enum direction */
    TOWN_INK_EAST,
    TOWN_INK_SOUTH,
    TOWN_INK_WEST,
    TOWN_INK_SELF,
    TOWN_INK_OTHER,
    TOWN_INK_NAME,
    TOWN_INK_LANDMARK,
    TOWN_INK_TOAST,
    TOWN_INK_HUD,
    TOWN_INK_GREETING,
    TOWN_INK_MARKER, /* over the viewer's head, in the isometric view */
    TOWN_INK_BEING,  /* for a being or a thing that has no ink of its own */
    TOWN_INK_THING,
    TOWN_INK_BAR_FULL, /* a beast's health */
    TOWN_INK_BAR_LOST,
    TOWN_INK_CLIFF,
    TOWN_INK_OPEN_DOOR,
    TOWN_INK_SUN, /* these are mixed into the land's colours */
    TOWN_INK_SHADOW,
    TOWN_INK_MIST,
    TOWN_INK_HOVER,
    TOWN_INK_GOAL,
    TOWN_INK_ALLOWED,
    TOWN_INK_REFUSED,
    TOWN_INK_STEP, /* these three are particles, in the order of enum city_effect_kind */
    TOWN_INK_BLOW,
    TOWN_INK_PICK_UP,
    TOWN_INK_MINIMAP, /* its glyph marks the viewer, and its background is the rim */
    TOWN_INK_LINK,
    TOWN_INK_LAGGING,
    TOWN_INK_COUNT
};

/* What the things of the isometric view are made of. Each is lit in `fg` and shaded in `bg`. */
enum town_stuff {
    STUFF_OWN, /* these two are a being's colours, and not the theme's */
    STUFF_TRIM,
    STUFF_LEAF,
    STUFF_OTHER_LEAF,
    STUFF_NEEDLE,
    STUFF_WOOD,
    STUFF_DARK_WOOD,
    STUFF_STONE,
    STUFF_MORTAR,
    STUFF_EARTH,
    STUFF_ROCK,
    STUFF_HAIR,
    STUFF_PLASTER,
    STUFF_THATCH,
    STUFF_TILES,
    STUFF_SLATE,
    STUFF_LIGHT,
    STUFF_FIRE,
    STUFF_MAGIC,
    STUFF_FOAM,
    STUFF_WHITE,
    STUFF_RED,
    STUFF_BLUE,
    STUFF_PETAL,
    STUFF_SKIN,
    STUFF_DARK,
    STUFF_COUNT
};

/* A colour that a player can choose. Its name is the noun "colour.ID". */
struct town_colour {
    char id[FIGURE_COLOUR_BYTES];
    uint32_t colour;
};

struct town_theme {
    struct ink inks[TOWN_INK_COUNT];
    struct ink grounds[GROUND_COUNT][TOWN_TILE_COLUMNS];
    struct ink objects[OBJECT_COUNT][TOWN_TILE_COLUMNS];
    struct ink iso_grounds[GROUND_COUNT]; /* `fg` on top, and `bg` for its specks */
    struct ink stuffs[STUFF_COUNT];
    const struct palette *palette; /* for the inks of beings; must outlive the theme */
    struct town_colour colours[TOWN_COLOURS_MOST]; /* sorted by id; at least one */
    int colour_count;
};

bool town_theme_bind(struct town_theme *theme, const struct palette *palette, struct fault *fault);

/* The ink "GROUP.ID"; NULL if there is none. */
const struct ink *town_theme_find(const struct town_theme *theme, const char *group,
                                  const char *id);

/* The colour with that id. If it is NULL, empty or unknown, the name picks one, always the same. */
const struct town_colour *town_theme_colour(const struct town_theme *theme, const char *id,
                                            const char *name);

#endif

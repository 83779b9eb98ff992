/* The town's inks (etc/theme/town.json), looked up once. */
#ifndef ROGUEHOLD_VIEW_TOWN_TOWN_THEME_H
#define ROGUEHOLD_VIEW_TOWN_TOWN_THEME_H

#include "roguehold/domain/city/crowd.h"
#include "roguehold/view/theme.h"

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
    TOWN_INK_COUNT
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
    struct town_colour colours[TOWN_COLOURS_MOST]; /* sorted by id; at least one */
    int colour_count;
};

bool town_theme_bind(struct town_theme *theme, const struct palette *palette, struct fault *fault);

/* The colour with that id. If it is NULL, empty or unknown, the name picks one, always the same. */
const struct town_colour *town_theme_colour(const struct town_theme *theme, const char *id,
                                            const char *name);

#endif

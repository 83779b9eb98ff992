/* How the height of the land shows in its colour. The sun stands in the west. */
#ifndef ROGUEHOLD_VIEW_TOWN_LIGHT_H
#define ROGUEHOLD_VIEW_TOWN_LIGHT_H

#include "roguehold/term/profile.h"
#include "roguehold/view/town/town_theme.h"

enum tone_step {
    TONE_LIT,
    TONE_MIDDLE,
    TONE_SHADED,
    TONE_STEPS
};

/* How much of each is mixed into a colour, in per cent. */
struct light {
    int sun, shadow, mist;
};

/* The heights that light is reckoned from. */
struct light_datum {
    int usual;  /* the spawn point's, which has the theme's own colours */
    int lowest; /* of the land as it was made */
};

struct light_datum light_datum_of(const struct city *city);

/* High ground is brighter, what lies east of it is in its shadow, and mist fills the lowest. */
struct light light_at(const struct city *city, struct light_datum datum, struct point at);

/* The shadow of buildings, which only the isometric view shows. */
int light_wall_shadow(const struct city *city, struct point at);

uint32_t light_apply(const struct town_theme *theme, struct light light, uint32_t colour,
                     enum colour_depth depth, bool is_iso);

/* The nearest colour that such a terminal has, minding hue more than brightness. */
uint32_t light_snap(uint32_t colour, enum colour_depth depth);

void light_tones(uint32_t tones[TONE_STEPS], uint32_t lit, uint32_t shaded,
                 enum colour_depth depth);

#endif

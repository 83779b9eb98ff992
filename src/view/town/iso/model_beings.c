/* People, beasts, and what can be gathered or picked up. STUFF_OWN and STUFF_TRIM are theirs. */
#include "model.h"

static const struct model LEGS = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_DARK, -2, -2, 4, 4},
}};

static const struct model LEGS_APART = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_DARK, -4, -2, 2, 4},
    {SHAPE_BAR, STUFF_DARK, 2, 0, 2, 2},
}};

static const struct model LEGS_CROSSED = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_DARK, -4, 0, 2, 2},
    {SHAPE_BAR, STUFF_DARK, 2, -2, 2, 4},
}};

static const struct model TUNIC = {{
    {SHAPE_PILLAR, STUFF_OWN, -4, 2, 8, 6},
    {SHAPE_DETAIL, STUFF_SKIN, -4, 2, 2, 2},
    {SHAPE_DETAIL, STUFF_SKIN, 2, 2, 2, 2},
    {SHAPE_DETAIL, STUFF_DARK_WOOD, -2, 3, 4, 1},
}};

static const struct model ROBE = {{
    {SHAPE_PILLAR, STUFF_OWN, -4, 0, 8, 8},
    {SHAPE_DETAIL, STUFF_SKIN, 2, 4, 2, 2},
}};

static const struct model FACE = {{
    {SHAPE_PILLAR, STUFF_SKIN, -3, 8, 6, 5},
    {SHAPE_BAR, STUFF_TRIM, -3, 12, 6, 2},
    {SHAPE_DETAIL, STUFF_TRIM, -3, 9, 2, 3},
    {SHAPE_DETAIL, STUFF_DARK, 0, 10, 1, 1},
    {SHAPE_DETAIL, STUFF_DARK, 2, 10, 1, 1},
}};

static const struct model HAIR = {{
    {SHAPE_BAR, STUFF_TRIM, -3, 9, 6, 5},
    {SHAPE_BAR, STUFF_SKIN, -1, 8, 4, 1},
    {SHAPE_DETAIL, STUFF_SKIN, 2, 9, 1, 2},
}};

static const struct model FACE_IN_HAT = {{
    {SHAPE_PILLAR, STUFF_SKIN, -3, 8, 6, 4},
    {SHAPE_DETAIL, STUFF_DARK, 0, 10, 1, 1},
    {SHAPE_DETAIL, STUFF_DARK, 2, 10, 1, 1},
    {SHAPE_CONE, STUFF_TRIM, -4, 12, 8, 6},
}};

static const struct model BACK_IN_HAT = {{
    {SHAPE_BAR, STUFF_WHITE, -3, 8, 6, 4},
    {SHAPE_CONE, STUFF_TRIM, -4, 12, 8, 6},
}};

static const struct model CHILD = {{
    {SHAPE_PILLAR, STUFF_OWN, -2, 2, 4, 4},
    {SHAPE_PILLAR, STUFF_SKIN, -2, 6, 4, 3},
    {SHAPE_BAR, STUFF_TRIM, -2, 9, 4, 2},
}};

static const struct model PAWS = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_TRIM, -6, -2, 2, 4},
    {SHAPE_BAR, STUFF_TRIM, 2, -2, 2, 4},
}};

static const struct model PAWS_APART = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_TRIM, -8, -2, 2, 4},
    {SHAPE_BAR, STUFF_TRIM, 4, -2, 2, 4},
}};

static const struct model PAWS_CLOSE = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BAR, STUFF_TRIM, -4, -2, 2, 4},
    {SHAPE_BAR, STUFF_TRIM, 0, -2, 2, 4},
}};

static const struct model HOUND = {{
    {SHAPE_BAR, STUFF_TRIM, -10, 6, 4, 2},
    {SHAPE_PILLAR, STUFF_OWN, -6, 2, 10, 4},
    {SHAPE_PILLAR, STUFF_OWN, 2, 4, 6, 4},
    {SHAPE_BAR, STUFF_OWN, 8, 4, 2, 2},
    {SHAPE_BAR, STUFF_TRIM, 2, 8, 2, 2},
    {SHAPE_DETAIL, STUFF_FIRE, 4, 6, 2, 2},
}};

static const struct model BULK = {{
    {SHAPE_BAR, STUFF_TRIM, -10, 8, 2, 2},
    {SHAPE_BALL, STUFF_OWN, -8, 2, 14, 10},
    {SHAPE_PILLAR, STUFF_OWN, 4, 4, 6, 6},
    {SHAPE_BAR, STUFF_TRIM, 4, 10, 2, 4},
    {SHAPE_BAR, STUFF_SKIN, 10, 4, 4, 4},
    {SHAPE_DETAIL, STUFF_WHITE, 8, 2, 2, 4},
    {SHAPE_DETAIL, STUFF_DARK, 6, 8, 2, 2},
}};

static const struct model HARE = {{
    {SHAPE_BAR, STUFF_WHITE, -8, 2, 2, 2},
    {SHAPE_PILLAR, STUFF_OWN, -6, 0, 10, 4},
    {SHAPE_BAR, STUFF_TRIM, -6, -2, 4, 2},
    {SHAPE_BAR, STUFF_TRIM, 2, -2, 2, 2},
    {SHAPE_PILLAR, STUFF_OWN, 0, 4, 8, 4},
    {SHAPE_PILLAR, STUFF_OWN, 0, 8, 2, 4},
    {SHAPE_PILLAR, STUFF_OWN, 4, 8, 2, 4},
    {SHAPE_DETAIL, STUFF_DARK, 4, 6, 2, 2},
}};

static const struct model CRAB = {{
    {SHAPE_BALL, STUFF_OWN, -6, 0, 12, 6},
    {SHAPE_BAR, STUFF_OWN, -8, 4, 2, 4},
    {SHAPE_BAR, STUFF_OWN, 6, 4, 2, 4},
    {SHAPE_DETAIL, STUFF_WHITE, -3, 6, 2, 2},
    {SHAPE_DETAIL, STUFF_WHITE, 1, 6, 2, 2},
}};

static const struct model SERPENT = {{
    {SHAPE_SHADOW, STUFF_DARK, -6, -4, 12, 6},
    {SHAPE_BALL, STUFF_OWN, -8, -2, 12, 6},
    {SHAPE_PILLAR, STUFF_OWN, 2, 0, 4, 10},
    {SHAPE_BALL, STUFF_OWN, 2, 8, 8, 4},
    {SHAPE_DETAIL, STUFF_FIRE, 4, 10, 2, 2},
}};

static const struct model GIANT = {{
    {SHAPE_BALL, STUFF_OWN, -6, 2, 12, 14},
    {SHAPE_BAR, STUFF_OWN, -8, 4, 2, 8},
    {SHAPE_BAR, STUFF_OWN, 6, 4, 2, 8},
    {SHAPE_BALL, STUFF_OWN, -4, 14, 8, 6},
    {SHAPE_BAR, STUFF_TRIM, 0, 14, 4, 3},
}};

static const struct model SHRUB = {{
    {SHAPE_BALL, STUFF_LEAF, -6, -2, 12, 10},
    {SHAPE_BAR, STUFF_OWN, -4, 2, 2, 2},
    {SHAPE_BAR, STUFF_OWN, 2, 4, 2, 2},
    {SHAPE_BAR, STUFF_OWN, 0, 0, 2, 2},
}};

static const struct model LODE = {{
    {SHAPE_BALL, STUFF_ROCK, -6, -2, 12, 10},
    {SHAPE_BAR, STUFF_OWN, -4, 2, 4, 2},
    {SHAPE_BAR, STUFF_OWN, 2, 0, 2, 4},
}};

static const struct model LOG = {{
    {SHAPE_BAR, STUFF_TRIM, -8, -2, 14, 2},
    {SHAPE_BAR, STUFF_OWN, -6, 0, 14, 2},
    {SHAPE_BAR, STUFF_OWN, -4, 2, 8, 2},
    {SHAPE_BAR, STUFF_SKIN, 6, 0, 2, 2},
}};

static const struct model SPIRE = {{
    {SHAPE_CONE, STUFF_TRIM, -6, -2, 6, 10},
    {SHAPE_CONE, STUFF_OWN, -2, -2, 8, 16},
}};

static const struct model PARCEL = {{
    {SHAPE_SHADOW, STUFF_DARK, -4, -3, 10, 4},
    {SHAPE_BOX, STUFF_OWN, -4, 0, 8, 3},
    {SHAPE_DETAIL, STUFF_WHITE, -2, 2, 2, 2},
}};

#define ON_TWO_LEGS                                                                                \
    {                                                                                              \
        &LEGS, &LEGS_APART, &LEGS, &LEGS_CROSSED                                                   \
    }
#define ON_FOUR_LEGS                                                                               \
    {                                                                                              \
        &PAWS, &PAWS_APART, &PAWS, &PAWS_CLOSE                                                     \
    }

static const struct build BUILDS[] = {
    {'p', ON_TWO_LEGS, &TUNIC, &FACE, &HAIR},
    {'w', ON_TWO_LEGS, &ROBE, &FACE_IN_HAT, &BACK_IN_HAT},
    {'c', ON_TWO_LEGS, .body = &CHILD},
    {'g', ON_TWO_LEGS, .body = &GIANT},
    {'d', ON_FOUR_LEGS, .body = &HOUND},
    {'b', ON_FOUR_LEGS, .body = &BULK},
    {'x', ON_FOUR_LEGS, .body = &CRAB},
    {'h', .body = &HARE},
    {'s', .body = &SERPENT},
    {'%', .body = &SHRUB},
    {'o', .body = &LODE},
    {'=', .body = &LOG},
    {'^', .body = &SPIRE},
    {'*', .body = &PARCEL},
};

const struct build *model_build(uint32_t letter, char usual)
{
    const struct build *found = &BUILDS[0];
    for (int i = 0; i < COUNT_OF(BUILDS); i++) {
        if ((uint32_t)BUILDS[i].letter == letter) {
            return &BUILDS[i];
        }
        found = BUILDS[i].letter == usual ? &BUILDS[i] : found;
    }
    return found;
}

const struct build *model_speck(bool is_person)
{
    static const struct model PERSON = {{
        {SHAPE_PILLAR, STUFF_OWN, 0, 0, 4, 8},
        {SHAPE_PILLAR, STUFF_SKIN, 0, 8, 4, 4},
    }};
    static const struct model BEAST = {{{SHAPE_PILLAR, STUFF_RED, 0, 0, 8, 4}}};
    static const struct build SPECKS[] = {{.body = &BEAST}, {.body = &PERSON}};
    return &SPECKS[is_person];
}

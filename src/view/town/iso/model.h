/*
 * Sprites that are built from a few shaded shapes, and so can be painted at any zoom.
 *
 * Measures are sixteenths of a tile's width: `x` to the right of the model's foot, `z` above it.
 * Even ones fall on whole pixels at the usual zoom of a small window.
 */
#ifndef ROGUEHOLD_VIEW_TOWN_ISO_MODEL_H
#define ROGUEHOLD_VIEW_TOWN_ISO_MODEL_H

#include "raster.h"
#include "view/town/plot.h"

enum shape {
    SHAPE_END,
    SHAPE_BAR,    /* flat, in the middle tone */
    SHAPE_PILLAR, /* a bar that is lit on its left */
    SHAPE_DETAIL, /* a bar that is left out when it would be smaller than a pixel */
    SHAPE_BALL,
    SHAPE_CONE,
    SHAPE_BOX,    /* with a diamond for its top; `z` is the centre of its base */
    SHAPE_SHADOW, /* an oval that darkens the ground */
};

struct part {
    uint8_t shape;     /* enum shape */
    uint8_t stuff;     /* enum town_stuff */
    int8_t x, z, w, h; /* its left and its bottom, and its size */
};

enum {
    MODEL_PARTS_MOST = 12
};

struct model {
    struct part parts[MODEL_PARTS_MOST]; /* from back to front */
};

/* Where and how a model is painted. */
struct pose {
    const struct raster *raster;
    const uint32_t (*tones)[TONE_STEPS]; /* by stuff */
    uint32_t own[STUFF_TRIM + 1][TONE_STEPS];
    const uint32_t *silhouette; /* if not NULL, the tones of every part */
    struct point feet;
    int unit;
    bool is_mirrored;
    struct point owner;
    enum pixel_kind kind;
    int depth;         /* a being is hidden by what a cell with a greater x + y has painted, */
    int ghost_percent; /* but shows through this much */
};

void model_draw(const struct model *model, const struct pose *pose);

/* The pixels that it takes, not counting its shadow. */
struct rect model_bounds(const struct model *model, const struct pose *pose);

/* model_props.c. The place picks among variants. NULL for what is not a prop. */
const struct model *model_for_object(struct city_tile tile, struct point at, int phase);
bool model_is_lively(enum city_object object);
const struct model *model_chimney(void);

/* model_beings.c: what a being is put together from, all facing right. Any of them may be NULL. */
enum {
    MODEL_STRIDES = 4
};

struct build {
    char letter; /* by which the theme asks for it */
    const struct model *legs[MODEL_STRIDES];
    const struct model *body;
    const struct model *front, *back; /* the head, coming and going */
};

/* An unknown letter gets the build of `usual`. */
const struct build *model_build(uint32_t letter, char usual);

/* Someone at the farthest zoom. */
const struct build *model_speck(bool is_person);

#endif

#include "model.h"

enum {
    SHADOW_PERCENT = 30,
    ROUND = 64, /* the radius in which an oval is worked out */
};

/* A part being painted, in pixels. */
struct patch {
    const struct pose *pose;
    const uint32_t *tones;
    struct rect box;
};

/* Rounds to the nearest pixel, alike on both sides of zero. */
static int pixels_of(int measure, int unit)
{
    enum {
        BIAS = 1024
    };
    return (measure * unit + 2 + 4 * BIAS) / 4 - BIAS;
}

static struct rect box_of(const struct part *part, const struct pose *pose)
{
    int left = pixels_of(part->x, pose->unit);
    int bottom = pixels_of(part->z, pose->unit);
    int w = int_max(1, pixels_of(part->x + part->w, pose->unit) - left);
    int h = int_max(1, pixels_of(part->z + part->h, pose->unit) - bottom);
    if (part->shape == SHAPE_DETAIL && int_min(part->w, part->h) * pose->unit < 3) {
        w = 0;
    }
    return (struct rect){pose->feet.x + (pose->is_mirrored ? -left - w : left),
                         pose->feet.y - bottom - h, w, h};
}

static void paint_being(const struct pose *pose, int x, int top, int bottom, uint32_t colour)
{
    for (int y = top; y < bottom; y++) {
        if (!raster_holds(pose->raster, x, y)) {
            continue;
        }
        struct pixel *pixel = raster_at(pose->raster, x, y);
        if (pixel->kind != PIXEL_LAND || pixel->x + pixel->y <= pose->depth) {
            *pixel = pixel_of(colour, pose->owner, PIXEL_BEING);
        } else if (pose->ghost_percent > 0) {
            pixel->colour = colour_mix(pixel->colour, colour, pose->ghost_percent);
        }
    }
}

static inline void stroke(const struct patch *patch, int i, int top, int bottom,
                          enum tone_step tone)
{
    const struct pose *pose = patch->pose;
    if (pose->kind == PIXEL_BEING) {
        paint_being(pose, patch->box.x + i, top, bottom, patch->tones[tone]);
    } else {
        raster_stroke(pose->raster, patch->box.x + i, top, bottom,
                      pixel_of(patch->tones[tone], pose->owner, PIXEL_LAND));
    }
}

static void draw_bar(const struct patch *patch, int i)
{
    stroke(patch, i, patch->box.y, patch->box.y + patch->box.h, TONE_MIDDLE);
}

static void draw_pillar(const struct patch *patch, int i)
{
    struct rect box = patch->box;
    enum tone_step tone = 2 * i < box.w ? TONE_LIT : TONE_MIDDLE;
    stroke(patch, i, box.y, box.y + box.h,
           box.w > 2 && 4 * i >= 3 * box.w - 1 ? TONE_SHADED : tone);
}

/* The rows of an oval's column that are cut from both of its ends. */
static int oval_margin(struct rect box, int i)
{
    int across = (2 * i + 1 - box.w) * ROUND / box.w;
    int room = (ROUND * ROUND - across * across) * box.h * box.h;
    int margin = 0;
    while (2 * margin + 2 < box.h &&
           (box.h - 1 - 2 * margin) * (box.h - 1 - 2 * margin) * ROUND * ROUND > room) {
        margin++;
    }
    return margin;
}

/* Lit from the upper left. The edges between the tones are ragged, like leaves. */
static void draw_ball(const struct patch *patch, int i)
{
    struct rect box = patch->box;
    int margin = oval_margin(box, i);
    int top = box.y + margin;
    int bottom = box.y + box.h - margin;
    int slant = box.h * i / (2 * box.w) - (box.w > 4 ? i % 2 : 0);
    int lit_end = int_clamp(box.y + box.h / 2 - slant, top, bottom);
    int shade_start = int_clamp(box.y + box.h * 9 / 10 - slant, top, bottom);
    stroke(patch, i, top, lit_end, TONE_LIT);
    stroke(patch, i, lit_end, shade_start, TONE_MIDDLE);
    stroke(patch, i, shade_start, bottom, TONE_SHADED);
}

static void draw_cone(const struct patch *patch, int i)
{
    struct rect box = patch->box;
    int top = box.y + (abs(2 * i + 1 - box.w) - 1 + box.w % 2) * box.h / box.w;
    int bottom = box.y + box.h;
    int hem = box.h > 3 ? bottom - 1 : bottom;
    stroke(patch, i, top, hem, 2 * i < box.w ? TONE_LIT : TONE_MIDDLE);
    stroke(patch, i, int_max(top, hem), bottom, 2 * i < box.w ? TONE_MIDDLE : TONE_SHADED);
}

static void draw_box(const struct patch *patch, int i)
{
    struct rect box = patch->box;
    int half = (int_min(i, box.w - 1 - i) + 1) / 2;
    stroke(patch, i, box.y - half, box.y + half, TONE_LIT);
    stroke(patch, i, box.y + half, box.y + box.h + half, 2 * i < box.w ? TONE_MIDDLE : TONE_SHADED);
}

static void draw_shadow(const struct patch *patch, int i)
{
    const struct pose *pose = patch->pose;
    struct rect box = patch->box;
    int margin = oval_margin(box, i);
    for (int y = box.y + margin; y < box.y + box.h - margin; y++) {
        if (!raster_holds(pose->raster, box.x + i, y)) {
            continue;
        }
        struct pixel *pixel = raster_at(pose->raster, box.x + i, y);
        if (pixel->kind == PIXEL_LAND && pixel->x == pose->owner.x && pixel->y == pose->owner.y) {
            pixel->colour = colour_mix(pixel->colour, patch->tones[TONE_SHADED], SHADOW_PERCENT);
        }
    }
}

static const uint32_t *tones_of(const struct part *part, const struct pose *pose)
{
    if (pose->silhouette != NULL) {
        return pose->silhouette;
    }
    return part->stuff <= STUFF_TRIM ? pose->own[part->stuff] : pose->tones[part->stuff];
}

void model_draw(const struct model *model, const struct pose *pose)
{
    static void (*const DRAW_COLUMN[])(const struct patch *, int) = {
        [SHAPE_BAR] = draw_bar,       [SHAPE_PILLAR] = draw_pillar, [SHAPE_DETAIL] = draw_bar,
        [SHAPE_BALL] = draw_ball,     [SHAPE_CONE] = draw_cone,     [SHAPE_BOX] = draw_box,
        [SHAPE_SHADOW] = draw_shadow,
    };
    for (int n = 0; n < MODEL_PARTS_MOST && model->parts[n].shape != SHAPE_END; n++) {
        const struct part *part = &model->parts[n];
        const struct patch patch = {pose, tones_of(part, pose), box_of(part, pose)};
        if (patch.box.y - patch.box.w >= pose->raster->height) {
            continue;
        }
        int end = int_min(patch.box.w, pose->raster->width - patch.box.x);
        for (int i = int_max(0, -patch.box.x); i < end; i++) {
            DRAW_COLUMN[part->shape](&patch, i);
        }
    }
}

struct rect model_bounds(const struct model *model, const struct pose *pose)
{
    struct rect bounds = {0};
    for (int n = 0; n < MODEL_PARTS_MOST && model->parts[n].shape != SHAPE_END; n++) {
        if (model->parts[n].shape != SHAPE_SHADOW) {
            bounds = rect_union(bounds, box_of(&model->parts[n], pose));
        }
    }
    return bounds;
}

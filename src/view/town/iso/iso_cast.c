/* The beings of the isometric view, which glide from cell to cell; and the particles. */
#include "iso_private.h"
#include "view/town/light.h"

enum {
    GLIDE_START_PERCENT = 30, /* so that a step shows in its very first frame */
    CLEAR_GHOST_PERCENT = 75, /* how clearly the viewer or a beast shows through what is in front */
    GHOST_PERCENT = 50,       /* and anyone else */
    SHADE_PERCENT = 35,
    BAR_UNITS = 3,
    SPARKS_EACH = 6,
};

/* The last step of a player or a being. */
struct stride {
    struct stance stance;
    struct point from;
    int64_t moved_ms;
};

static struct stride stride_of(const struct actor *actor)
{
    if (actor->figure != NULL) {
        return (struct stride){actor->figure->stance, actor->figure->from, actor->figure->moved_ms};
    }
    return (struct stride){actor->being->stance, actor->being->from, actor->being->moved_ms};
}

static bool is_beast(const struct actor *actor)
{
    return actor->being != NULL && actor->being->kind == BEING_BEAST;
}

/* 100 once it has arrived. */
static int glide_percent(const struct town_frame *frame, struct stride stride)
{
    int64_t age_ms = frame->now_ms - stride.moved_ms;
    if (frame->view->preferences.animation == ANIMATION_OFF || age_ms >= frame->pace->glide_ms ||
        point_distance(stride.from, stride.stance.at) != 1) {
        return 100;
    }
    return GLIDE_START_PERCENT +
           (100 - GLIDE_START_PERCENT) * int_max(0, (int)age_ms) / frame->pace->glide_ms;
}

static struct point ground_at(const struct town_frame *frame, struct point at)
{
    return iso_ground(frame->lens, at, city_tile_at(frame->scene->city, at));
}

static void set_tones(const struct town_frame *frame, uint32_t tones[TONE_STEPS], uint32_t colour)
{
    uint32_t shaded = colour_mix(colour, town_colour(frame, TOWN_INK_SHADOW), SHADE_PERCENT);
    light_tones(tones, colour, shaded, frame->view->profile.depth);
}

/* A being takes its build and colours from "iso.being.ID", or else from its ink from above. */
static const struct build *dress(const struct town_frame *frame, const struct actor *actor,
                                 struct pose *pose)
{
    static const char USUAL[BEING_KINDS] = {
        [BEING_BEAST] = 'd', [BEING_PERSON] = 'p', [BEING_ITEM] = '*', [BEING_NODE] = 'o'};
    uint32_t hair = frame->theme->stuffs[STUFF_HAIR].style.fg;
    const struct being *being = actor->being;
    if (being == NULL) {
        set_tones(frame, pose->own[STUFF_OWN], town_figure_colour(frame, actor->figure));
        set_tones(frame, pose->own[STUFF_TRIM], hair);
        return model_build(0, 'p');
    }
    const struct ink *ink =
        being->kind != BEING_ITEM ? town_theme_find(frame->theme, "iso.being", being->id) : NULL;
    struct style style = ink != NULL ? ink->style : style_of(town_cast_ink(frame, being)->style.fg);
    set_tones(frame, pose->own[STUFF_OWN], style.fg);
    set_tones(frame, pose->own[STUFF_TRIM], style.bg != COLOUR_NONE ? style.bg : hair);
    return model_build(ink != NULL ? ink->glyph : 0, USUAL[being->kind]);
}

/* Returns the pixels that it takes. */
static struct rect draw_build(const struct build *build, const struct pose *pose,
                              struct stride stride, int percent)
{
    bool is_coming = stride.stance.facing == EAST || stride.stance.facing == SOUTH;
    int foot = (stride.stance.at.x + stride.stance.at.y) % 2;
    const struct model *models[] = {build->legs[percent < 100 ? 2 * foot + (percent < 80) : 0],
                                    build->body, is_coming ? build->front : build->back};
    struct rect bounds = {0};
    for (int i = 0; i < COUNT_OF(models); i++) {
        if (models[i] != NULL) {
            model_draw(models[i], pose);
            bounds = rect_union(bounds, model_bounds(models[i], pose));
        }
    }
    return bounds;
}

/* A dark line all round, so that a beast stands out from land of its own colour. */
static void draw_outline(const struct town_frame *frame, const struct build *build,
                         struct pose pose)
{
    pose.ghost_percent = 0;
    pose.silhouette = frame->sheet->tones[STUFF_DARK];
    const struct point feet = pose.feet;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        pose.feet = point_step(feet, (enum direction)way);
        model_draw(build->body, &pose);
    }
}

static struct rect draw_health_bar(const struct town_frame *frame, const struct pose *pose,
                                   const struct being *beast, struct rect body)
{
    int length = BAR_UNITS * pose->unit;
    struct rect bar = {pose->feet.x - length / 2, body.y - 3, length, 1};
    int full = town_cast_health(beast, length);
    for (int i = 0; i < length; i++) {
        uint32_t colour = town_colour(frame, i < full ? TOWN_INK_BAR_FULL : TOWN_INK_BAR_LOST);
        raster_stroke(pose->raster, bar.x + i, bar.y, bar.y + 1,
                      pixel_of(colour, pose->owner, PIXEL_BEING));
    }
    return rect_union(body, bar);
}

/* The cells of the screen that hold these pixels. */
static struct rect cells_of(const struct town_frame *frame, struct rect pixels)
{
    enum {
        BIAS = 1024 /* to round down above the picture's top too */
    };
    int scale = frame->lens.scale;
    int top = (pixels.y * scale + 2 * BIAS) / 2 - BIAS;
    int bottom = ((pixels.y + pixels.h) * scale + 1 + 2 * BIAS) / 2 - BIAS;
    return (struct rect){frame->area.x + pixels.x * scale, frame->area.y + top, pixels.w * scale,
                         bottom - top};
}

static struct pose pose_of(const struct town_frame *frame, const struct actor *actor, int percent)
{
    bool is_clear = actor->figure == frame->scene->self || is_beast(actor);
    struct stride stride = stride_of(actor);
    struct point from = percent < 100 ? stride.from : actor->at;
    struct point start = ground_at(frame, from);
    struct point end = ground_at(frame, actor->at);
    return (struct pose){
        .tones = frame->sheet->tones,
        .feet = {start.x + (end.x - start.x) * percent / 100,
                 start.y + (end.y - start.y) * percent / 100},
        .unit = frame->lens.unit,
        .is_mirrored = stride.stance.facing == SOUTH || stride.stance.facing == WEST,
        .owner = actor->at,
        .kind = PIXEL_BEING,
        .depth = int_max(from.x + from.y, actor->at.x + actor->at.y),
        .ghost_percent = is_clear ? CLEAR_GHOST_PERCENT : GHOST_PERCENT,
    };
}

/* From afar, whoever walks is a speck of their colour. Returns the pixels that it takes. */
static struct rect draw_body(const struct town_frame *frame, const struct actor *actor,
                             struct pose *pose, int percent)
{
    const struct build *build = dress(frame, actor, pose);
    if (frame->lens.is_far) {
        bool is_person = actor->figure != NULL || actor->being->kind == BEING_PERSON;
        build = model_speck(is_person);
        return is_person || is_beast(actor) ? draw_build(build, pose, stride_of(actor), percent)
                                            : (struct rect){0};
    }
    if (!is_beast(actor)) {
        return draw_build(build, pose, stride_of(actor), percent);
    }
    draw_outline(frame, build, *pose);
    struct rect body = draw_build(build, pose, stride_of(actor), percent);
    return draw_health_bar(frame, pose, actor->being, body);
}

static void draw_actor(struct town_frame *frame, const struct raster *raster, struct actor *actor)
{
    const struct figure *self = frame->scene->self;
    struct house house = plot_at(frame->sheet, actor->at)->house;
    if (house.w > 0 && !house_is_open_to(house, self->stance.at) && actor->figure != self) {
        return;
    }
    int percent = glide_percent(frame, stride_of(actor));
    struct pose pose = pose_of(frame, actor, percent);
    pose.raster = raster;
    struct rect body = draw_body(frame, actor, &pose, percent);
    struct rect shown = rect_overlap(body, (struct rect){0, 0, raster->width, raster->height});
    actor->place = shown.w > 0 && shown.h > 0 ? cells_of(frame, body) : (struct rect){0};
    if (actor->figure == self) {
        frame->self_place = actor->place;
    }
    if (percent < 100 && actor->place.w > 0) {
        town_want_frame(frame, frame->now_ms + frame->pace->frame_ms);
    }
}

/* The viewer comes last, so that no crowd can hide them. */
void iso_cast_draw(struct town_frame *frame, const struct raster *raster)
{
    struct actor *self = NULL;
    for (int i = 0; i < frame->cast_count; i++) {
        if (frame->cast[i].figure == frame->scene->self) {
            self = &frame->cast[i];
        } else {
            draw_actor(frame, raster, &frame->cast[i]);
        }
    }
    if (self != NULL) {
        draw_actor(frame, raster, self);
    }
}

/* Dust creeps along the ground, a blow's sparks fly out and fall, and a pick-up's glints rise. */
static void draw_spark(const struct town_frame *frame, const struct raster *raster,
                       struct spark spark)
{
    static const struct {
        int count, start, spread, rise, fall; /* in units */
    } FLIGHTS[] = {
        [EFFECT_STEP] = {2, 0, 2, 1, 0},
        [EFFECT_BLOW] = {SPARKS_EACH, 2, 4, 6, 4},
        [EFFECT_PICK_UP] = {SPARKS_EACH - 2, 1, 2, 5, 0},
    };
    const struct city_effect *effect = spark.effect;
    int unit = frame->lens.unit;
    int time = 25 + spark.percent * 3 / 4;
    struct point origin = ground_at(frame, effect->at);
    uint32_t colour = town_colour(frame, TOWN_INK_STEP + effect->kind);
    for (int i = 0, count = FLIGHTS[effect->kind].count; i < count; i++) {
        int vigour = 40 + (int)(plot_noise(i, (int)(effect->at_ms % INT32_MAX)) % 60);
        int x = (2 * i + 1 - count) * FLIGHTS[effect->kind].spread * unit * time / (100 * count);
        int z = FLIGHTS[effect->kind].start * unit +
                (FLIGHTS[effect->kind].rise * vigour - FLIGHTS[effect->kind].fall * time) * unit *
                    time / 10000;
        if (raster_holds(raster, origin.x + x, origin.y - z)) {
            raster_at(raster, origin.x + x, origin.y - z)->colour = colour;
        }
    }
}

void iso_cast_draw_sparks(struct town_frame *frame, const struct raster *raster)
{
    struct spark sparks[SPARKS_MOST];
    int count = town_sparks_find(frame, frame->outcome.watched, sparks);
    for (int i = 0; i < count; i++) {
        draw_spark(frame, raster, sparks[i]);
    }
}

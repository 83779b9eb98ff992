/* Paints the tiles that show, from back to front; then the beings among them. */
#include "iso_private.h"

enum {
    PHASES = 1 << 16,
    OVERHANG_UNITS = 4, /* how far sideways of its centre a tile, or someone leaving it, paints */
    EDGE_UNITS = 4,     /* and how far below height 0 */
    LABEL_UNITS = 6,    /* how far above a landmark its name is */
};

/* Water and fire run by a clock that stops a while after the last key. */
static int64_t ambient_ms(const struct town_frame *frame)
{
    int64_t stops_ms = frame->view->touched_ms + frame->pace->settle_ms;
    if (frame->view->preferences.animation != ANIMATION_FULL) {
        return 0;
    }
    return frame->now_ms < stops_ms ? frame->now_ms : stops_ms;
}

void iso_keep_moving(const struct iso_tile *tile)
{
    tile->frame->has_ambience = true;
}

static void want_next_phase(struct town_frame *frame)
{
    int64_t next_ms = (frame->now_ms / frame->pace->water_ms + 1) * frame->pace->water_ms;
    if (frame->has_ambience && frame->view->preferences.animation == ANIMATION_FULL &&
        next_ms <= frame->view->touched_ms + frame->pace->settle_ms) {
        town_want_frame(frame, next_ms);
    }
}

static void paint_tile(struct iso_tile *tile, struct point at)
{
    struct town_frame *frame = tile->frame;
    const struct city *city = frame->scene->city;
    tile->at = at;
    tile->centre = iso_ground(frame->lens, at, city->tiles[city_index(city, at)]);
    if (tile->centre.y - ISO_TALLEST_UNITS * tile->unit >= tile->raster->height) {
        return;
    }
    tile->plot = plot_at(frame->sheet, at);
    iso_land_draw(tile);
    if (tile->centre.y > -OVERHANG_UNITS * tile->unit) {
        town_cast_add(frame, at);
        frame->outcome.watched =
            rect_union(frame->outcome.watched, (struct rect){at.x, at.y, 1, 1});
    }
}

/* Each row of the picture is a diagonal of the map, on which x + y is the same. */
static void paint_tiles(struct town_frame *frame, const struct raster *raster)
{
    const struct city *city = frame->scene->city;
    struct point corner = frame->lens.corner;
    int unit = frame->lens.unit;
    struct iso_tile tile = {.frame = frame,
                            .raster = raster,
                            .unit = unit,
                            .phase = (int)(ambient_ms(frame) / frame->pace->water_ms % PHASES)};
    int first = iso_floor_divide(corner.y, unit) - EDGE_UNITS;
    int last =
        iso_floor_divide(corner.y + raster->height, unit) + CITY_HEIGHT_MOST + ISO_TALLEST_UNITS;
    int left = iso_floor_divide(corner.x - OVERHANG_UNITS * unit, 2 * unit);
    int right = iso_floor_divide(corner.x + raster->width + OVERHANG_UNITS * unit, 2 * unit);
    for (int sum = first; sum <= last; sum++) {
        int from = int_max(iso_floor_divide(sum + left + 1, 2), int_max(0, sum - city->height + 1));
        int to = int_min(iso_floor_divide(sum + right, 2), int_min(sum, city->width - 1));
        for (int x = from; x <= to; x++) {
            paint_tile(&tile, (struct point){x, sum - x});
        }
    }
}

static void paint(struct town_frame *frame, const struct raster *raster)
{
    (frame->lens.is_far ? iso_far_paint : paint_tiles)(frame, raster);
    iso_cast_draw(frame, raster);
}

/* Of a cell's two pixels, the one that shows a being counts; or else the upper. */
static bool owner_at(const struct raster *raster, int x, int upper_y, int lower_y,
                     struct point *cell)
{
    const struct pixel *upper = raster_at(raster, x, upper_y);
    const struct pixel *lower = raster_at(raster, x, lower_y);
    const struct pixel *pixel = lower->kind > upper->kind ? lower : upper;
    *cell = (struct point){pixel->x, pixel->y};
    return pixel->kind != PIXEL_VOID;
}

static void find_hover(struct town_frame *frame, const struct raster *raster)
{
    const struct town_eye *eye = frame->view->eye;
    int scale = frame->lens.scale;
    struct point at = {eye->pointer.x - frame->area.x, eye->pointer.y - frame->area.y};
    frame->has_hover =
        eye->has_pointer && rect_contains(frame->area, eye->pointer) &&
        owner_at(raster, at.x / scale, 2 * at.y / scale, (2 * at.y + 1) / scale, &frame->hover);
}

static void draw_marks(const struct town_frame *frame, const struct raster *raster)
{
    struct pixel last = {.kind = PIXEL_VOID};
    struct mark mark = {0};
    for (int i = 0; i < raster->width * raster->height; i++) {
        struct pixel *pixel = &raster->pixels[i];
        if (pixel->kind == PIXEL_VOID) {
            continue;
        }
        if (last.kind == PIXEL_VOID || pixel->x != last.x || pixel->y != last.y) {
            mark = town_marks_at(frame, (struct point){pixel->x, pixel->y});
            last = *pixel;
        }
        if (mark.percent > 0) {
            pixel->colour = colour_mix(pixel->colour, mark.colour, mark.percent);
        }
    }
}

void iso_draw(struct town_frame *frame)
{
    struct raster *raster = &frame->view->studio->raster;
    struct cell_grid *grid = frame->canvas->grid;
    iso_camera_follow(frame);
    int scale = frame->lens.scale;
    raster_reset(raster, (frame->area.w + scale - 1) / scale,
                 (2 * frame->area.h + scale - 1) / scale, grid->background);
    paint(frame, raster);
    find_hover(frame, raster);
    if (town_marks_any(frame)) {
        draw_marks(frame, raster);
    }
    iso_cast_draw_sparks(frame, raster);
    raster_show(raster, scale, grid, frame->area);
    want_next_phase(frame);
}

struct point iso_place(const struct town_frame *frame, struct point at)
{
    struct lens lens = frame->lens;
    struct point spot = iso_ground(lens, at, city_tile_at(frame->scene->city, at));
    int ground = iso_floor_divide(spot.y * lens.scale, 2);
    int above = int_max(ground - LABEL_UNITS * lens.unit * lens.scale / 2, int_min(ground, 0));
    return (struct point){frame->area.x + spot.x * lens.scale - 1, frame->area.y + above};
}

/* Paints the picture again, but only the two pixels in question: so it cannot disagree with it. */
bool iso_pick(struct town_frame *frame, struct point on_screen, struct point *cell)
{
    const struct iso_camera *camera = &frame->view->eye->camera;
    struct point at = {on_screen.x - frame->area.x, on_screen.y - frame->area.y};
    int upper_y = 2 * at.y / camera->scale;
    struct pixel pixels[2] = {{.kind = PIXEL_VOID}, {.kind = PIXEL_VOID}};
    const struct raster raster = {1, COUNT_OF(pixels), pixels, COUNT_OF(pixels)};
    frame->lens =
        (struct lens){camera->unit,
                      camera->scale,
                      {camera->corner.x + at.x / camera->scale, camera->corner.y + upper_y},
                      camera->is_far};
    paint(frame, &raster);
    return owner_at(&raster, 0, 0, (2 * at.y + 1) / camera->scale - upper_y, cell);
}

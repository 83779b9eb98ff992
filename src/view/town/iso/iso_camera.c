/* The isometric camera: how large things are drawn, and how it follows the viewer. */
#include "iso_private.h"

enum {
    OTHER_ROWS = 2,           /* the HUD and the keys */
    TALL_PIXELS = 110,        /* a picture of this height starts one step closer */
    EASED_SLACK_PERCENT = 10, /* how far from the middle the viewer may stray, of the whole size */
    STRAY_PERCENT = 28,       /* the same without easing, and at the edges of the map */
    TOOL_SLACK_PERCENT = 44,  /* a cursor that the mouse moves must not drag the map along */
    LAG_PERCENT = 20,         /* how far an easing camera may fall behind */
    FEET_PERCENT = 54,
    TALKING_FEET_PERCENT = 32, /* above a dialogue's box */
};

/* Where the pixels would be too many to paint in time, each is made larger. */
static int scale_for(const struct pace *pace, int columns, int rows)
{
    int scale = 1;
    while (2 * columns * rows > pace->pixels * scale * scale) {
        scale++;
    }
    return scale;
}

/* The camera for a window, not yet aimed. Its farthest step is half the size of the next. */
static struct iso_camera camera_for(const struct town_frame *frame, int columns, int rows)
{
    static const int UNITS[] = {1, 1, 2, 3, 4, 6};
    int scale = scale_for(frame->pace, columns, rows);
    struct point size = {columns / scale, 2 * rows / scale};
    int usual = size.y >= TALL_PIXELS ? 3 : 2;
    int step = int_clamp(usual + frame->view->preferences.zoom, 0, COUNT_OF(UNITS) - 1);
    return (struct iso_camera){
        .unit = UNITS[step], .is_far = step == 0, .scale = scale, .size = size};
}

/* The corner that would put a cell in the middle, if it were as high as another. */
static struct point corner_for(const struct town_frame *frame, const struct iso_camera *camera,
                               struct point at, struct point as_high_as)
{
    struct lens lens = {.unit = camera->unit, .is_far = camera->is_far};
    struct point spot = iso_ground(lens, at, city_tile_at(frame->scene->city, as_high_as));
    int feet_percent = frame->view->is_talking ? TALKING_FEET_PERCENT : FEET_PERCENT;
    return (struct point){spot.x - camera->size.x / 2,
                          spot.y - camera->size.y * feet_percent / 100};
}

/*
 * The map's edges run aslant, so they cannot be kept out of the window altogether. The camera stops
 * as far inside them as still leaves someone on the very edge in good view, towards a corner.
 */
static struct point stop_at_edges(const struct town_frame *frame, const struct iso_camera *camera,
                                  struct point at)
{
    const struct city *city = frame->scene->city;
    int pixels = int_min(camera->size.x / 2, camera->size.y) * STRAY_PERCENT / 100;
    int cells = pixels * (camera->is_far ? 2 : 1) / camera->unit;
    cells = int_min(cells, (int_min(city->width, city->height) - 1) / 2);
    return (struct point){int_clamp(at.x, cells, city->width - 1 - cells),
                          int_clamp(at.y, cells, city->height - 1 - cells)};
}

static bool is_eased(const struct town_frame *frame)
{
    return frame->view->preferences.easing && frame->view->preferences.animation == ANIMATION_FULL;
}

/* Where the camera would like its corner, and where that would centre what it follows. */
struct wish {
    struct point wanted, centred;
};

/* It follows the viewer, or a tool's cursor. */
static struct wish wish_of(const struct town_frame *frame, const struct iso_camera *camera)
{
    const struct scene *scene = frame->scene;
    struct point self = scene->self->stance.at;
    struct point at = scene->preview.is_shown ? scene->preview.cursor : self;
    return (struct wish){corner_for(frame, camera, stop_at_edges(frame, camera, at),
                                    stop_at_edges(frame, camera, self)),
                         corner_for(frame, camera, at, self)};
}

static bool has_mouse_tool(const struct town_frame *frame)
{
    return frame->scene->preview.is_shown && frame->view->eye->has_pointer;
}

/* At an edge an easing camera runs right up to its stop, and rests there. */
static int slack_percent(const struct town_frame *frame, struct wish wish)
{
    if (has_mouse_tool(frame)) {
        return TOOL_SLACK_PERCENT;
    }
    if (frame->view->is_talking) {
        return 0;
    }
    if (!is_eased(frame)) {
        return STRAY_PERCENT;
    }
    return point_equal(wish.wanted, wish.centred) ? EASED_SLACK_PERCENT : 0;
}

/* One axis of a wish, in pixels: how far the camera may be from each of its two corners. */
struct leeway {
    int wanted, slack;
    int centred, stray;
};

static int aim(const struct town_frame *frame, int goal, struct leeway way)
{
    if (is_eased(frame) || has_mouse_tool(frame)) {
        goal = int_clamp(goal, way.wanted - way.slack, way.wanted + way.slack);
    } else if (abs(way.wanted - goal) > way.slack || abs(way.centred - goal) > way.stray) {
        goal = way.wanted;
    }
    return int_clamp(goal, way.centred - way.stray, way.centred + way.stray);
}

/* `grain` is the fewest pixels that make whole cells, so that a pan can be sent as a scroll. */
static void aim_at(const struct town_frame *frame, struct iso_camera *camera, struct wish wish,
                   int grain)
{
    struct point size = camera->size;
    int slack = slack_percent(frame, wish);
    int stray = frame->view->is_talking ? 0 : int_max(slack, STRAY_PERCENT);
    camera->goal.x = aim(
        frame, camera->goal.x,
        (struct leeway){wish.wanted.x, size.x * slack / 100, wish.centred.x, size.x * stray / 100});
    camera->goal.y = aim(
        frame, camera->goal.y,
        (struct leeway){wish.wanted.y, size.y * slack / 100, wish.centred.y, size.y * stray / 100});
    camera->goal.y -= camera->goal.y % grain;
}

static int ease(int at, int goal, int size, int grain, int percent)
{
    int way = abs(goal - at);
    int left = int_min(way * (100 - percent) / 100, size * LAG_PERCENT / 100);
    left = way > size ? 0 : left - left % grain;
    return goal > at ? goal - left : goal + left;
}

static void move_on(struct town_frame *frame, struct iso_camera *camera, int grain)
{
    int64_t passed_ms = frame->now_ms - frame->view->eye->drawn_ms;
    if (point_equal(camera->corner, camera->goal)) {
        passed_ms = frame->pace->frame_ms;
    }
    int percent =
        is_eased(frame) ? (int)(100 * passed_ms / (passed_ms + frame->pace->ease_ms)) : 100;
    aim_at(frame, camera, wish_of(frame, camera), grain);
    camera->corner.x = ease(camera->corner.x, camera->goal.x, camera->size.x, 1, percent);
    camera->corner.y = ease(camera->corner.y, camera->goal.y, camera->size.y, grain, percent);
    if (!point_equal(camera->corner, camera->goal)) {
        town_want_frame(frame, frame->now_ms + frame->pace->frame_ms);
    }
}

/* The size is that of the whole window, so that the chat pane can come and go without a pan. */
void iso_camera_follow(struct town_frame *frame)
{
    struct cell_grid *grid = frame->canvas->grid;
    struct iso_camera *camera = &frame->view->eye->camera;
    const struct iso_camera fresh = camera_for(frame, grid->width, grid->height - OTHER_ROWS);
    int scale = fresh.scale;
    int grain = 1 + scale % 2;
    if (camera->unit != fresh.unit || camera->is_far != fresh.is_far || camera->scale != scale ||
        !point_equal(camera->size, fresh.size)) {
        *camera = fresh;
        struct wish wish = wish_of(frame, camera);
        camera->goal = wish.wanted;
        aim_at(frame, camera, wish, grain);
        camera->corner = camera->goal;
    } else {
        struct point was = camera->corner;
        move_on(frame, camera, grain);
        grid->drift = (struct drift){
            frame->area.y,
            frame->area.h,
            {(was.x - camera->corner.x) * scale, (was.y - camera->corner.y) * scale / 2}};
    }
    frame->lens = (struct lens){camera->unit, scale, camera->corner, camera->is_far};
}

/* The isometric camera: how large things are drawn, and how it follows the viewer. */
#include "iso_private.h"

enum {
    OTHER_ROWS = 2,           /* the HUD and the keys */
    TALL_PIXELS = 110,        /* a picture of this height starts one step closer */
    EASED_SLACK_PERCENT = 10, /* how far from the middle the viewer may stray, of the whole size */
    JUMPY_SLACK_PERCENT = 28,
    TOOL_SLACK_PERCENT = 44, /* a cursor that the mouse moves must not drag the map along */
    LAG_PERCENT = 20,        /* how far an easing camera may fall behind */
    FEET_PERCENT = 54,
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

static int unit_for(const struct town_frame *frame, struct point size)
{
    static const int UNITS[] = {1, 2, 3, 4, 6, 8};
    int usual = size.y >= TALL_PIXELS ? 2 : 1;
    int least = 2 * size.x * size.y > frame->pace->pixels ? 1 : 0;
    return UNITS[int_clamp(usual + frame->view->preferences.zoom, least, COUNT_OF(UNITS) - 1)];
}

/* The corner that would put the viewer, or a tool's cursor, in the middle. */
static struct point ideal_corner(const struct town_frame *frame, const struct iso_camera *camera)
{
    const struct scene *scene = frame->scene;
    struct point at = scene->preview.is_shown ? scene->preview.cursor : scene->self->stance.at;
    struct point flat = iso_project(at, camera->unit);
    int level = iso_level(city_tile_at(scene->city, scene->self->stance.at), camera->unit);
    return (struct point){flat.x - camera->size.x / 2,
                          flat.y - level - camera->size.y * FEET_PERCENT / 100};
}

static bool is_eased(const struct town_frame *frame)
{
    return frame->view->preferences.easing && frame->view->preferences.animation == ANIMATION_FULL;
}

/* `grain` is the fewest pixels that make whole cells, so that a pan can be sent as a scroll. */
static int aim(const struct town_frame *frame, int goal, int ideal, int size, int grain)
{
    bool has_tool = frame->scene->preview.is_shown && frame->view->eye->has_pointer;
    int percent = is_eased(frame) ? EASED_SLACK_PERCENT : JUMPY_SLACK_PERCENT;
    int slack = size * (has_tool ? TOOL_SLACK_PERCENT : percent) / 100;
    if (abs(ideal - goal) <= slack) {
        return goal;
    }
    goal = is_eased(frame) || has_tool ? int_clamp(goal, ideal - slack, ideal + slack) : ideal;
    return goal - goal % grain;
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
    struct point ideal = ideal_corner(frame, camera);
    camera->goal.x = aim(frame, camera->goal.x, ideal.x, camera->size.x, 1);
    camera->goal.y = aim(frame, camera->goal.y, ideal.y, camera->size.y, grain);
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
    int rows = grid->height - OTHER_ROWS;
    int scale = scale_for(frame->pace, grid->width, rows);
    int grain = 1 + scale % 2;
    struct point size = {grid->width / scale, 2 * rows / scale};
    int unit = unit_for(frame, size);
    if (camera->unit != unit || camera->scale != scale || !point_equal(camera->size, size)) {
        *camera = (struct iso_camera){.unit = unit, .scale = scale, .size = size};
        camera->goal = ideal_corner(frame, camera);
        camera->goal.y -= camera->goal.y % grain;
        camera->corner = camera->goal;
    } else {
        struct point was = camera->corner;
        move_on(frame, camera, grain);
        grid->drift = (struct drift){
            frame->area.y,
            frame->area.h,
            {(was.x - camera->corner.x) * scale, (was.y - camera->corner.y) * scale / 2}};
    }
    frame->lens = (struct lens){unit, scale, camera->corner};
}

/* The three layers of a city, seen from above. */
#include <string.h>

#include "roguehold/domain/city/door.h"
#include "town_private.h"

enum {
    PALE_GROUND = 128, /* a brightness */
    SHADE_PERCENT = 55,
};

struct point town_map_place(const struct town_frame *frame, struct point at)
{
    struct rect window = frame->scene->window;
    return (struct point){frame->area.x + (at.x - window.x) * TOWN_TILE_COLUMNS,
                          frame->area.y + at.y - window.y};
}

bool town_map_pick(const struct town_frame *frame, struct point on_screen, struct point *cell)
{
    struct rect window = frame->scene->window;
    *cell = (struct point){window.x + (on_screen.x - frame->area.x) / TOWN_TILE_COLUMNS,
                           window.y + on_screen.y - frame->area.y};
    return rect_contains(frame->area, on_screen) &&
           rect_contains(city_bounds(frame->scene->city), *cell);
}

static struct rect place_of(const struct town_frame *frame, struct point at)
{
    struct point spot = town_map_place(frame, at);
    return (struct rect){spot.x, spot.y, TOWN_TILE_COLUMNS, 1};
}

/* The grid is fresh, so there is no wide character to cut, and cells can simply be copied. */
static void draw_row(struct town_frame *frame, struct rect visible, int y)
{
    const struct scene *scene = frame->scene;
    struct point spot = town_map_place(frame, (struct point){visible.x, y});
    struct cell *cells = grid_row(frame->canvas->grid, spot.y);
    int end = frame->area.x + frame->area.w;
    for (struct point at = {visible.x, y}; at.x < visible.x + visible.w; at.x++) {
        const struct plot *plot = plot_at(frame->sheet, at);
        if (spot.x + TOWN_TILE_COLUMNS <= end) {
            memcpy(&cells[spot.x], plot->cells, sizeof plot->cells);
        } else {
            cells[spot.x] = plot->cells[0];
        }
        spot.x += TOWN_TILE_COLUMNS;
        if (plot->tile.object == OBJECT_DOOR && door_is_open(scene->crowd, scene->city, at)) {
            canvas_fill(frame->canvas, place_of(frame, at),
                        &frame->theme->inks[TOWN_INK_OPEN_DOOR]);
        }
    }
    town_cast_add_row(frame, (struct rect){visible.x, y, visible.w, 1});
}

/* Others are drawn in their colour, and the viewer on it, to be found at once in a crowd. */
static struct ink ink_of(const struct town_frame *frame, const struct actor *actor)
{
    if (actor->being != NULL) {
        return *town_cast_ink(frame, actor->being);
    }
    bool is_self = actor->figure == frame->scene->self;
    struct ink ink = frame->theme->inks[is_self ? TOWN_INK_SELF : TOWN_INK_OTHER];
    *(is_self ? &ink.style.bg : &ink.style.fg) = town_figure_colour(frame, actor->figure);
    return ink;
}

/* Beings and things are drawn in light colours, which snow would swallow. */
static void shade_if_pale(struct cell_grid *grid, struct rect place)
{
    for (int x = place.x; x < place.x + place.w; x++) {
        struct cell *cell = &grid_row(grid, place.y)[x];
        if (colour_brightness(cell->bg) >= PALE_GROUND) {
            cell->bg = colour_mix(cell->bg, colour_of(0, 0, 0), SHADE_PERCENT) & COLOUR_MASK;
        }
    }
}

static void draw_actor(const struct town_frame *frame, struct actor *actor)
{
    const struct being *being = actor->being;
    struct ink body = ink_of(frame, actor);
    struct ink beside = {body.style, ' ', ' '};
    if (being == NULL || being->kind == BEING_BEAST || being->kind == BEING_PERSON) {
        enum direction facing = being != NULL ? being->stance.facing : actor->figure->stance.facing;
        beside = frame->theme->inks[TOWN_INK_NORTH + facing];
        beside.style = body.style;
    }
    actor->place = place_of(frame, actor->at);
    shade_if_pale(frame->canvas->grid, rect_overlap(actor->place, frame->area));
    canvas_put(frame->canvas, actor->place.x, actor->place.y, &body);
    canvas_put(frame->canvas, actor->place.x + 1, actor->place.y, &beside);
}

/* Dust lies where it rose, a glint rises, and the sparks of a blow fly to both sides. */
static void draw_spark(const struct town_frame *frame, struct spark spark)
{
    const struct ink *ink = &frame->theme->inks[TOWN_INK_STEP + spark.effect->kind];
    struct point spot = town_map_place(frame, spark.effect->at);
    int way = 1 + spark.percent / 50;
    if (spark.effect->kind == EFFECT_BLOW) {
        canvas_put(frame->canvas, spot.x - way, spot.y, ink);
        canvas_put(frame->canvas, spot.x + 1 + way, spot.y, ink);
    } else {
        canvas_put(frame->canvas, spot.x, spot.y - (spark.effect->kind == EFFECT_STEP ? 0 : way),
                   ink);
    }
}

/* With sixteen colours a tint might not show, so the background is replaced. */
static void draw_mark(const struct town_frame *frame, struct point at)
{
    struct mark mark = town_marks_at(frame, at);
    struct cell_grid *grid = frame->canvas->grid;
    struct rect place = rect_overlap(place_of(frame, at), frame->area);
    for (int x = place.x; mark.percent > 0 && x < place.x + place.w; x++) {
        struct cell *cell = &grid_row(grid, place.y)[x];
        int percent = frame->view->profile.depth == COLOURS_16 ? 100 : mark.percent;
        cell->bg = colour_mix(cell->bg, mark.colour, percent) & COLOUR_MASK;
    }
}

static void draw_marks(const struct town_frame *frame, struct rect visible)
{
    for (int y = visible.y; y < visible.y + visible.h; y++) {
        for (int x = visible.x; x < visible.x + visible.w; x++) {
            draw_mark(frame, (struct point){x, y});
        }
    }
}

void town_map_draw(struct town_frame *frame)
{
    const struct scene *scene = frame->scene;
    struct rect window = scene->window;
    window.w = int_min(window.w, (frame->area.w + 1) / TOWN_TILE_COLUMNS);
    window.h = int_min(window.h, frame->area.h);
    struct rect visible = rect_overlap(window, city_bounds(scene->city));
    for (int y = visible.y; y < visible.y + visible.h; y++) {
        draw_row(frame, visible, y);
    }
    struct spark sparks[SPARKS_MOST];
    int count = town_sparks_find(frame, visible, sparks);
    for (int i = 0; i < count; i++) {
        draw_spark(frame, sparks[i]);
    }
    for (int i = 0; i < frame->cast_count; i++) {
        draw_actor(frame, &frame->cast[i]);
    }
    const struct town_eye *eye = frame->view->eye;
    frame->has_hover = eye->has_pointer && town_map_pick(frame, eye->pointer, &frame->hover);
    if (town_marks_any(frame)) {
        draw_marks(frame, visible);
    }
    frame->self_place = place_of(frame, scene->self->stance.at);
    frame->outcome.watched = visible;
}

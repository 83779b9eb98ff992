#include "column.h"
#include "describe.h"
#include "parts.h"
#include "terrain.h"

enum {
    NOTICE_ROWS = 6,
    LEAST_FRAME_ROWS = 24,
};

struct viewport {
    const struct dungeon_scene *scene;
    const struct canvas *canvas;
    struct terrain_order order;
};

/* Lengths and places along one axis, from the floor's edge. */
struct axis {
    int window, floor;
    int hero;
    int first, span; /* of the hero and the monsters in sight */
};

/*
 * The hero sees further than the margin, so a monster in sight may be outside the window. The
 * camera then goes to the middle of them all, if that shows it and keeps the hero off the margins.
 */
static int take_in_monsters(int camera, struct axis axis, int margin)
{
    int end = axis.first + axis.span;
    int middle = int_clamp(axis.first - (axis.window - axis.span) / 2,
                           axis.hero + margin + 1 - axis.window, axis.hero - margin);
    middle = int_clamp(middle, 0, axis.floor - axis.window);
    bool hides = axis.first < camera || end > camera + axis.window;
    return hides && axis.first >= middle && end <= middle + axis.window ? middle : camera;
}

/*
 * A floor that fits is centred and never moves. Otherwise the camera stays until the hero is in the
 * outer fifth of the window, since every move of it repaints the whole map.
 */
static int follow(int camera, struct axis axis)
{
    if (axis.floor <= axis.window) {
        return -((axis.window - axis.floor) / 2);
    }
    int margin = axis.window / 5;
    if (axis.hero < camera + margin || axis.hero >= camera + axis.window - margin) {
        camera = axis.hero - axis.window / 2;
    }
    return take_in_monsters(int_clamp(camera, 0, axis.floor - axis.window), axis, margin);
}

static void put(const struct viewport *viewport, struct point at, const struct ink *ink)
{
    struct point origin = viewport->order.origin;
    canvas_put(viewport->canvas, origin.x + at.x, origin.y + at.y, ink);
}

static void put_thing(const struct viewport *viewport, struct point at, struct ink ink)
{
    const struct dungeon_scene *scene = viewport->scene;
    if (grid_visibility(&scene->sight->grid, at) != CELL_LIT && ink.style.bg == COLOUR_NONE) {
        ink.style.fg = colour_mix(ink.style.fg, scene->theme->lights[LIGHT_MEMORY].style.fg, 50);
    }
    put(viewport, at, &ink);
}

/* Items go backwards, so that the top of a heap is the one that the legend lists first. */
static void draw_things(const struct viewport *viewport)
{
    const struct dungeon_scene *scene = viewport->scene;
    for (int i = 0; i < scene->sight->feature_count; i++) {
        const struct seen_feature *seen = &scene->sight->features[i];
        if (viewport->order.rows[seen->at.y].is_drawn) {
            put_thing(viewport, seen->at, describe_feature_ink(scene, viewport->canvas, seen));
        }
    }
    for (int i = scene->sight->item_count - 1; i >= 0; i--) {
        const struct seen_item *seen = &scene->sight->items[i];
        if (viewport->order.rows[seen->at.y].is_drawn) {
            put_thing(viewport, seen->at,
                      column_ink_of(viewport->canvas, &scene->rules->items[seen->item.type].look));
        }
    }
}

static void put_being(const struct viewport *viewport, struct point at, const struct look *look)
{
    struct ink ink = column_ink_of(viewport->canvas, look);
    ink.style.attributes = STYLE_BOLD;
    put(viewport, at, &ink);
}

static void draw_beings(const struct viewport *viewport)
{
    const struct dungeon_scene *scene = viewport->scene;
    for (int i = 0; i < scene->sight->adventurer_count; i++) {
        const struct seen_adventurer *seen = &scene->sight->adventurers[i];
        put_being(viewport, seen->at, &scene->rules->deep.adventurers[seen->type].look);
    }
    for (int i = 0; i < scene->sight->monster_count; i++) {
        const struct seen_monster *seen = &scene->sight->monsters[i];
        put_being(viewport, seen->at, &scene->rules->monsters[seen->type].look);
    }
    struct ink hero = scene->theme->inks[DUNGEON_INK_HERO];
    hero.style.attributes = viewport->order.has_flat_light ? 0 : hero.style.attributes;
    put(viewport, scene->sight->hero.at, &hero);
}

static void stamp_row(struct terrain_order *order, int y, uint64_t stamp)
{
    order->rows[y].stamp = stamp_add(order->rows[y].stamp, stamp);
}

static void stamp_things(struct terrain_order *order, const struct sight *sight)
{
    for (int i = 0; i < sight->feature_count; i++) {
        const struct seen_feature *seen = &sight->features[i];
        stamp_row(order, seen->at.y, STAMP(seen->at.x, seen->kind, seen->type));
    }
    for (int i = 0; i < sight->item_count; i++) {
        const struct seen_item *seen = &sight->items[i];
        stamp_row(order, seen->at.y, STAMP(seen->at.x, seen->item.type));
    }
    for (int i = 0; i < sight->adventurer_count; i++) {
        const struct seen_adventurer *seen = &sight->adventurers[i];
        stamp_row(order, seen->at.y, STAMP(seen->at.x, seen->type));
    }
    for (int i = 0; i < sight->monster_count; i++) {
        const struct seen_monster *seen = &sight->monsters[i];
        stamp_row(order, seen->at.y, STAMP(seen->at.x, seen->type));
    }
    stamp_row(order, sight->hero.at.y, STAMP(sight->hero.at.x));
}

/* A blow's figure goes on the row above or below it. */
static void stamp_marks(struct terrain_order *order, const struct dungeon_view *view,
                        const struct sight *sight)
{
    for (int i = 0; i < view->mark_count; i++) {
        int y = overlay_place_of(&view->marks[i], sight).y;
        for (int row = int_max(0, y - 1); row <= int_min(y + 1, GRID_HEIGHT_MAX - 1); row++) {
            stamp_row(order, row, STAMP(view->frames));
        }
    }
}

void viewport_aim(struct dungeon_view *view, const struct sight *sight)
{
    struct rect floor = sight->area;
    bool is_looking = view->stance == STANCE_LOOK;
    struct point focus = is_looking ? view->cursor : sight->hero.at;
    struct rect beings = {focus.x, focus.y, 1, 1};
    for (int i = 0; i < sight->monster_count && !is_looking; i++) {
        struct point at = sight->monsters[i].at;
        beings = rect_union(beings, (struct rect){at.x, at.y, 1, 1});
    }
    struct axis across = {view->map.w, floor.w, focus.x - floor.x, beings.x - floor.x, beings.w};
    struct axis down = {view->map.h, floor.h, focus.y - floor.y, beings.y - floor.y, beings.h};
    view->camera.x = floor.x + follow(view->camera.x - floor.x, across);
    view->camera.y = floor.y + follow(view->camera.y - floor.y, down);
}

void viewport_draw(const struct dungeon_view *view, const struct dungeon_scene *scene,
                   const struct canvas *canvas, uint64_t covers)
{
    struct viewport viewport = {
        scene,
        canvas,
        {viewport_place_of(view, (struct point){0, 0}), view->has_flat_light, .covers = covers}};
    stamp_things(&viewport.order, scene->sight);
    stamp_marks(&viewport.order, view, scene->sight);
    struct rect clip = grid_clip(canvas->grid, view->map);
    terrain_draw(scene, canvas, &viewport.order);
    draw_things(&viewport);
    draw_beings(&viewport);
    canvas->grid->clip = clip;
}

struct rect viewport_frame(const struct dungeon_view *view, const struct sight *sight)
{
    int height = int_min(view->map.h, int_max(sight->area.h + 2 * NOTICE_ROWS, LEAST_FRAME_ROWS));
    return (struct rect){view->map.x, view->map.y + (view->map.h - height) / 2, view->map.w,
                         height};
}

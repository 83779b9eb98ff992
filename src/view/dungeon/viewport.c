#include "column.h"
#include "parts.h"

struct viewport {
    const struct dungeon_scene *scene;
    const struct canvas *canvas;
    struct point origin; /* where the floor's top left cell is on the screen */
};

/*
 * Along one axis. A floor that fits is centred and never moves. Otherwise the camera stays until
 * the hero is in the outer fifth of the window, since every move of it repaints the whole map.
 */
static int follow(int camera, int hero, int window, int floor)
{
    if (floor <= window) {
        return -((window - floor) / 2);
    }
    int margin = window / 5;
    if (hero < camera + margin || hero >= camera + window - margin) {
        camera = hero - window / 2;
    }
    return int_clamp(camera, 0, floor - window);
}

/* A cell is about twice as tall as it is wide, so the bands count rows double to look round. */
static inline enum light light_at(const struct dungeon_scene *scene, struct point at)
{
    if (grid_visibility(&scene->sight->grid, at) != CELL_LIT) {
        return LIGHT_MEMORY;
    }
    int across = at.x - scene->sight->hero.at.x;
    int down = 2 * (at.y - scene->sight->hero.at.y);
    int squared = across * across + down * down;
    int band = scene->rules->hero.sight_radius / 4;
    if (squared <= band * (band + 1)) {
        return LIGHT_NEAR;
    }
    return squared <= 2 * band * (2 * band + 1) ? LIGHT_MIDDLE : LIGHT_FAR;
}

static void put(const struct viewport *viewport, struct point at, const struct ink *ink)
{
    canvas_put(viewport->canvas, viewport->origin.x + at.x, viewport->origin.y + at.y, ink);
}

/* NULL for a cell that the hero does not know. */
static const struct ink *ink_at(const struct dungeon_scene *scene, struct point at)
{
    if (grid_visibility(&scene->sight->grid, at) == CELL_UNKNOWN) {
        return NULL;
    }
    return &scene->theme->tiles[light_at(scene, at)][grid_tile(&scene->sight->grid, at)];
}

/* Like cells are drawn as one run. */
static void draw_row(const struct viewport *viewport, int y, int from, int to)
{
    const struct ink *ink = NULL;
    int start = from;
    for (int x = from; x <= to; x++) {
        const struct ink *next = x < to ? ink_at(viewport->scene, (struct point){x, y}) : NULL;
        if (next != ink && ink != NULL) {
            struct rect run = {viewport->origin.x + start, viewport->origin.y + y, x - start, 1};
            canvas_fill(viewport->canvas, run, ink);
        }
        start = next != ink ? x : start;
        ink = next;
    }
}

/* Backwards, so that the top of a heap is the one that the legend lists first. */
static void draw_items(const struct viewport *viewport)
{
    const struct dungeon_scene *scene = viewport->scene;
    for (int i = scene->sight->item_count - 1; i >= 0; i--) {
        const struct seen_item *seen = &scene->sight->items[i];
        struct ink ink =
            column_ink_of(viewport->canvas, &scene->rules->items[seen->item.type].look);
        if (light_at(scene, seen->at) == LIGHT_MEMORY) {
            ink.style.fg =
                colour_mix(ink.style.fg, scene->theme->lights[LIGHT_MEMORY].style.fg, 50);
        }
        put(viewport, seen->at, &ink);
    }
}

static void draw_beings(const struct viewport *viewport)
{
    const struct dungeon_scene *scene = viewport->scene;
    for (int i = 0; i < scene->sight->monster_count; i++) {
        const struct seen_monster *seen = &scene->sight->monsters[i];
        struct ink ink = column_ink_of(viewport->canvas, &scene->rules->monsters[seen->type].look);
        ink.style.attributes = STYLE_BOLD;
        put(viewport, seen->at, &ink);
    }
    put(viewport, scene->sight->hero.at, &scene->theme->inks[DUNGEON_INK_HERO]);
}

void viewport_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area,
                   struct point *camera)
{
    const struct sight *sight = scene->sight;
    struct rect floor = {0, 0, sight->grid.width, sight->grid.height};
    camera->x = follow(camera->x, sight->hero.at.x, area.w, floor.w);
    camera->y = follow(camera->y, sight->hero.at.y, area.h, floor.h);

    struct viewport viewport = {scene, canvas, {area.x - camera->x, area.y - camera->y}};
    struct rect clip = grid_clip(canvas->grid, area);
    struct rect cells = rect_overlap(floor, (struct rect){camera->x, camera->y, area.w, area.h});
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        draw_row(&viewport, y, cells.x, cells.x + cells.w);
    }
    draw_items(&viewport);
    draw_beings(&viewport);
    canvas->grid->clip = clip;
}

#include "column.h"
#include "describe.h"
#include "parts.h"

enum {
    LITTER_ONE_IN = 11,
    LAMP_COLUMNS = 7,
    LAMP_ROWS = 3,
    NOTICE_ROWS = 6,
    LEAST_FRAME_ROWS = 24,
};

struct viewport {
    const struct dungeon_scene *scene;
    const struct canvas *canvas;
    const struct scenery *scenery;
    struct point origin; /* where the floor's top left cell is on the screen */
    bool is_flat;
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

/*
 * A cell is about twice as tall as it is wide, so the bands count rows double to look round. They
 * centre on the block of cells that the hero is in, so that most steps leave them where they are.
 */
static inline enum light light_at(const struct dungeon_scene *scene, struct point at)
{
    if (grid_visibility(&scene->sight->grid, at) != CELL_LIT) {
        return LIGHT_MEMORY;
    }
    struct point hero = scene->sight->hero.at;
    int across = at.x - (hero.x - hero.x % LAMP_COLUMNS + LAMP_COLUMNS / 2);
    int down = 2 * (at.y - (hero.y - hero.y % LAMP_ROWS)) - (LAMP_ROWS - 1);
    int squared = across * across + down * down;
    int band = scene->rules->hero.sight_radius / 3;
    if (squared <= band * (band + 1)) {
        return LIGHT_NEAR;
    }
    return squared <= 2 * band * (2 * band + 1) ? LIGHT_MIDDLE : LIGHT_FAR;
}

static void put(const struct viewport *viewport, struct point at, const struct ink *ink)
{
    canvas_put(viewport->canvas, viewport->origin.x + at.x, viewport->origin.y + at.y, ink);
}

/* A fixed scatter that tells nothing of the seed. */
static bool has_litter(const struct sight *sight, struct point at)
{
    uint32_t mixed = (uint32_t)(at.x + GRID_WIDTH_MAX * (at.y + GRID_HEIGHT_MAX * sight->floor));
    mixed *= 0x9e3779b1U;
    mixed = (mixed ^ mixed >> 15) * 0x85ebca6bU;
    return (mixed >> 16) % LITTER_ONE_IN == 0;
}

/* Sight grazes walls beyond the last ground that it reaches, and those would float in the dark. */
static bool borders_known_ground(const struct grid *grid, struct point wall)
{
    for (int y = wall.y - 1; y <= wall.y + 1; y++) {
        for (int x = wall.x - 1; x <= wall.x + 1; x++) {
            struct point near = {x, y};
            if (grid_is_open(grid, near) && grid_visibility(grid, near) != CELL_UNKNOWN) {
                return true;
            }
        }
    }
    return false;
}

/* NULL for a cell that is not drawn. */
static const struct ink *ink_at(const struct viewport *viewport, struct point at)
{
    const struct dungeon_scene *scene = viewport->scene;
    const struct sight *sight = scene->sight;
    if (grid_visibility(&sight->grid, at) == CELL_UNKNOWN) {
        return NULL;
    }
    if (grid_is_marked(&sight->grid, at)) {
        return &scene->theme->inks[DUNGEON_INK_DANGER];
    }
    int tile = (int)grid_tile(&sight->grid, at);
    if (tile == TILE_WALL && !borders_known_ground(&sight->grid, at)) {
        return NULL;
    }
    if (tile == TILE_EXIT && describe_exit_is_door(sight)) {
        return &scene->theme->inks[DUNGEON_INK_HALL_DOOR];
    }
    if (tile == TILE_DOOR && sight->in_hall) {
        return &scene->theme->inks[DUNGEON_INK_WAY_BACK];
    }
    if (tile == TILE_FLOOR && has_litter(sight, at)) {
        tile = SCENERY_LITTER;
    }
    if (viewport->is_flat) {
        return &viewport->scenery->flat[tile];
    }
    return &viewport->scenery->tiles[light_at(scene, at)][tile];
}

/* Like cells are drawn as one run. */
static void draw_row(const struct viewport *viewport, int y, int from, int to)
{
    const struct ink *ink = NULL;
    int start = from;
    for (int x = from; x <= to; x++) {
        const struct ink *next = x < to ? ink_at(viewport, (struct point){x, y}) : NULL;
        if (next != ink && ink != NULL) {
            struct rect run = {viewport->origin.x + start, viewport->origin.y + y, x - start, 1};
            canvas_fill(viewport->canvas, run, ink);
        }
        start = next != ink ? x : start;
        ink = next;
    }
}

static void put_thing(const struct viewport *viewport, struct point at, struct ink ink)
{
    const struct dungeon_scene *scene = viewport->scene;
    if (light_at(scene, at) == LIGHT_MEMORY && ink.style.bg == COLOUR_NONE) {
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
        put_thing(viewport, seen->at, describe_feature_ink(scene, viewport->canvas, seen));
    }
    for (int i = scene->sight->item_count - 1; i >= 0; i--) {
        const struct seen_item *seen = &scene->sight->items[i];
        put_thing(viewport, seen->at,
                  column_ink_of(viewport->canvas, &scene->rules->items[seen->item.type].look));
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
    hero.style.attributes = viewport->is_flat ? 0 : hero.style.attributes;
    put(viewport, scene->sight->hero.at, &hero);
}

void viewport_draw(struct dungeon_view *view, const struct dungeon_scene *scene,
                   const struct canvas *canvas)
{
    const struct sight *sight = scene->sight;
    struct rect floor = sight->area;
    struct rect area = view->map;
    struct point *camera = &view->camera;
    struct point focus = view->stance == STANCE_LOOK ? view->cursor : sight->hero.at;
    camera->x = floor.x + follow(camera->x - floor.x, focus.x - floor.x, area.w, floor.w);
    camera->y = floor.y + follow(camera->y - floor.y, focus.y - floor.y, area.h, floor.h);

    const char *band =
        sight->in_hall ? "hall" : rules_band(scene->rules, sight->mode, sight->floor);
    struct viewport viewport = {scene,
                                canvas,
                                dungeon_theme_scenery(scene->theme, band),
                                {area.x - camera->x, area.y - camera->y},
                                view->has_flat_light};
    struct rect clip = grid_clip(canvas->grid, area);
    struct rect cells = rect_overlap(floor, (struct rect){camera->x, camera->y, area.w, area.h});
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        draw_row(&viewport, y, cells.x, cells.x + cells.w);
    }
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

/*
 * This is most of a frame's cells, so what can be is worked out ahead: the look of each tile in
 * each light once a frame, and which walls show once a row.
 */
#include "terrain.h"

#include "describe.h"
#include "roguehold/term/patch.h"

enum {
    LITTER_ONE_IN = 11,
    LAMP_COLUMNS = 7,
    LAMP_ROWS = 3,
};

/* The bands of light centre on the hero's block of cells, so that most steps do not move them. */
struct lamp {
    struct point at;
    int near, middle; /* how far each band reaches, squared */
};

struct terrain {
    const struct sight *sight;
    struct lamp lamp;
    struct cell looks[LIGHT_COUNT][SCENERY_INKS];
    struct cell danger;
};

static struct lamp lamp_of(const struct dungeon_scene *scene)
{
    struct point hero = scene->sight->hero.at;
    int band = scene->rules->hero.sight_radius / 3;
    return (struct lamp){
        .at = {hero.x - hero.x % LAMP_COLUMNS + LAMP_COLUMNS / 2,
               hero.y - hero.y % LAMP_ROWS + LAMP_ROWS / 2},
        .near = band * (band + 1),
        .middle = 2 * band * (2 * band + 1),
    };
}

/* A cell is about twice as tall as it is wide, so the bands count rows double to look round. */
static enum light light_at(struct lamp lamp, struct point at)
{
    int across = at.x - lamp.at.x;
    int down = 2 * (at.y - lamp.at.y);
    int squared = across * across + down * down;
    return squared <= lamp.near ? LIGHT_NEAR : squared <= lamp.middle ? LIGHT_MIDDLE : LIGHT_FAR;
}

/* A fixed scatter that tells nothing of the seed. */
static bool has_litter(int floor, struct point at)
{
    uint32_t mixed = (uint32_t)(at.x + GRID_WIDTH_MAX * (at.y + GRID_HEIGHT_MAX * floor));
    mixed *= 0x9e3779b1U;
    mixed = (mixed ^ mixed >> 15) * 0x85ebca6bU;
    return (mixed >> 16) % LITTER_ONE_IN == 0;
}

static void set_look(struct cell *look, const struct canvas *canvas, const struct ink *ink)
{
    *look = (struct cell){.bg = canvas->grid->background & COLOUR_MASK};
    cell_set(look, canvas_glyph(canvas, ink), ink->style);
}

static void mix_looks(struct terrain *terrain, const struct dungeon_scene *scene,
                      const struct canvas *canvas, bool has_flat_light)
{
    const struct sight *sight = scene->sight;
    const struct ink *inks = scene->theme->inks;
    const struct scenery *scenery = dungeon_theme_scenery(
        scene->theme,
        sight->in_hall ? "hall" : rules_band(scene->rules, sight->mode, sight->floor));
    for (int light = 0; light < LIGHT_COUNT; light++) {
        struct cell *looks = terrain->looks[light];
        const struct ink *tiles = has_flat_light ? scenery->flat : scenery->tiles[light];
        for (int tile = 0; tile < SCENERY_INKS; tile++) {
            set_look(&looks[tile], canvas, &tiles[tile]);
        }
        if (describe_exit_is_door(sight)) {
            set_look(&looks[TILE_EXIT], canvas, &inks[DUNGEON_INK_HALL_DOOR]);
        }
        if (sight->in_hall) {
            set_look(&looks[TILE_DOOR], canvas, &inks[DUNGEON_INK_WAY_BACK]);
        }
    }
    set_look(&terrain->danger, canvas, &inks[DUNGEON_INK_DANGER]);
}

/* 1 or 0, to be joined with `|`. */
static uint8_t is_known_ground(uint8_t cell)
{
    return (cell & (GRID_SEEN | GRID_TILE_BITS)) >= (GRID_SEEN | TILE_FLOOR);
}

/*
 * Copies a row without the walls that border no known ground: sight grazes those, and they would
 * float in the dark. False if nothing is left. With a fixed length and no branch, both loops become
 * vector instructions.
 */
static bool trim_row(const struct grid *grid, int y, uint8_t *restrict shown)
{
    const uint8_t *above = grid->cells[int_max(y - 1, 0)];
    const uint8_t *row = grid->cells[y];
    const uint8_t *below = grid->cells[int_min(y + 1, grid->height - 1)];
    uint8_t ground[1 + GRID_WIDTH_MAX + 1];
    ground[0] = ground[1 + GRID_WIDTH_MAX] = 0;
    for (int x = 0; x < GRID_WIDTH_MAX; x++) {
        ground[1 + x] =
            is_known_ground(above[x]) | is_known_ground(row[x]) | is_known_ground(below[x]);
    }
    uint8_t any = 0;
    for (int x = 0; x < GRID_WIDTH_MAX; x++) {
        uint8_t holds = ground[x] | ground[x + 1] | ground[x + 2];
        holds |= (row[x] & (GRID_TILE_BITS | GRID_MARKED)) != TILE_WALL;
        shown[x] = holds != 0 ? row[x] : 0;
        any |= shown[x];
    }
    return any != 0;
}

static const struct cell *look_of(const struct terrain *terrain, uint8_t cell, struct point at)
{
    if (cell & GRID_MARKED) {
        return &terrain->danger;
    }
    int tile = cell & GRID_TILE_BITS;
    if (tile == TILE_FLOOR) {
        tile = has_litter(terrain->sight->floor, at) ? SCENERY_LITTER : TILE_FLOOR;
    }
    return &terrain->looks[cell & GRID_LIT ? light_at(terrain->lamp, at) : LIGHT_MEMORY][tile];
}

static bool is_lit(const uint8_t *row)
{
    uint8_t flags = 0;
    for (int x = 0; x < GRID_WIDTH_MAX; x++) {
        flags |= row[x];
    }
    return (flags & GRID_LIT) != 0;
}

static void draw_row(const struct terrain *terrain, const uint8_t *shown, struct rect cells,
                     struct cell *row)
{
    for (int x = cells.x; x < cells.x + cells.w; x++) {
        if (shown[x] & GRID_SEEN) {
            row[x - cells.x] = *look_of(terrain, shown[x], (struct point){x, cells.y});
        }
    }
}

void terrain_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                  struct terrain_order *order)
{
    const struct sight *sight = scene->sight;
    struct terrain terrain;
    terrain.sight = sight;
    terrain.lamp = lamp_of(scene);
    mix_looks(&terrain, scene, canvas, order->has_flat_light);
    struct rect clip = canvas->grid->clip;
    struct point origin = order->origin;
    struct rect cells = rect_overlap(
        sight->area, (struct rect){clip.x - origin.x, clip.y - origin.y, clip.w, clip.h});
    uint64_t setting = STAMP((int64_t)order->covers, origin.x, origin.y, order->has_flat_light,
                             sight->mode, sight->systems, sight->floor, sight->in_hall);
    uint64_t light = order->has_flat_light ? 0 : STAMP(terrain.lamp.at.x, terrain.lamp.at.y);
    for (int y = clip.y - origin.y; y < clip.y + clip.h - origin.y; y++) {
        struct rect strip = {clip.x, origin.y + y, clip.w, 1};
        if (y < cells.y || y >= cells.y + cells.h) {
            patch_renews(canvas->grid, LANE_RIGHT, strip, setting);
            continue;
        }
        uint8_t shown[GRID_WIDTH_MAX];
        uint64_t stamp = stamp_add(setting, order->rows[y].stamp);
        bool has_any = trim_row(&sight->grid, y, shown);
        if (has_any) {
            stamp =
                stamp_add_words(stamp_add(stamp, is_lit(shown) ? light : 0), shown, sizeof shown);
        }
        order->rows[y].is_drawn = patch_renews(canvas->grid, LANE_RIGHT, strip, stamp);
        if (order->rows[y].is_drawn && has_any) {
            draw_row(&terrain, shown, (struct rect){cells.x, y, cells.w, 1},
                     grid_row(canvas->grid, strip.y) + origin.x + cells.x);
        }
    }
}

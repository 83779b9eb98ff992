/* The three layers of a city, seen from above. */
#include "town_private.h"

enum {
    SCATTER = 5 /* one column of ground in this many shows its glyph */
};

/* Looks random, but depends on the place alone: the texture never flickers. */
static bool shows_texture(struct point at, int column)
{
    uint32_t hash = (uint32_t)(at.x * TOWN_TILE_COLUMNS + column) * 0x9e3779b1U;
    hash = (hash ^ (hash >> 15) ^ (uint32_t)at.y * 0x7feb352dU) * 0x846ca68bU;
    return (hash >> 16) % SCATTER == 0;
}

/* Ground that blocks the way, or crosses it, is drawn in full, to be told apart without colour. */
static bool is_patterned(enum city_ground ground)
{
    return ground == GROUND_WATER || ground == GROUND_DEEP_WATER || ground == GROUND_BRIDGE;
}

static void draw_tile(const struct town_frame *frame, struct point at)
{
    struct city_tile tile = city_tile_at(frame->scene->city, at);
    struct point spot = town_to_screen(frame, at);
    for (int column = 0; column < TOWN_TILE_COLUMNS; column++) {
        const struct ink *ground = &frame->theme->grounds[tile.ground][column];
        const struct ink *ink = ground;
        bool shown = shows_texture(at, column) || (column == 0 && is_patterned(tile.ground));
        if (tile.object != OBJECT_NONE) {
            ink = &frame->theme->objects[tile.object][column];
            shown = true;
        }
        struct style style = ink->style;
        if (style.bg == COLOUR_NONE) {
            style.bg = ground->style.bg;
        }
        uint32_t glyph = shown ? canvas_glyph(frame->canvas, ink) : ' ';
        grid_put(frame->canvas->grid, spot.x + column, spot.y, glyph, style);
    }
}

/* Others are drawn in their colour, and the viewer on it, to be found at once in a crowd. */
static void draw_figure(const struct town_frame *frame, const struct figure *figure,
                        enum town_ink ink)
{
    struct point spot = town_to_screen(frame, figure->stance.at);
    struct ink body = frame->theme->inks[ink];
    struct ink facing = frame->theme->inks[TOWN_INK_NORTH + figure->stance.facing];
    if (ink == TOWN_INK_SELF) {
        body.style.bg = town_figure_colour(frame, figure);
    } else {
        body.style.fg = town_figure_colour(frame, figure);
    }
    facing.style = body.style;
    canvas_put(frame->canvas, spot.x, spot.y, &body);
    canvas_put(frame->canvas, spot.x + 1, spot.y, &facing);
}

void town_map_draw(const struct town_frame *frame)
{
    const struct scene *scene = frame->scene;
    struct rect visible = rect_overlap(scene->window, city_bounds(scene->city));
    for (int y = visible.y; y < visible.y + visible.h; y++) {
        for (int x = visible.x; x < visible.x + visible.w; x++) {
            struct point at = {x, y};
            const struct figure *other = crowd_at(scene->crowd, at, scene->self);
            draw_tile(frame, at);
            if (other != NULL) {
                draw_figure(frame, other, TOWN_INK_OTHER);
            }
        }
    }
    draw_figure(frame, scene->self, TOWN_INK_SELF);
}

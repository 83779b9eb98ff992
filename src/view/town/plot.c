#include "plot.h"

#include <string.h>

#include "roguehold/base/compass.h"
#include "roguehold/base/memory.h"

enum {
    SCATTER = 5,          /* one column of ground in this many shows its glyph */
    CONTOUR_STEPS = 2,    /* of height, from one line to the next */
    CONTOUR_PERCENT = 45, /* from the ground towards the line's own colour */
    BANK_PERCENT = 22,    /* darker than the top, on the south; twice that on the east */
    DEPTH_PERCENT = 10    /* darker, for each step of a water's depth */
};

struct plot_sheet *plot_sheet_new(const struct town_theme *theme, const struct plot_key *key)
{
    struct plot_sheet *sheet = memory_new(sizeof *sheet);
    sheet->key = *key;
    sheet->theme = theme;
    for (int i = STUFF_LEAF; i < STUFF_COUNT; i++) {
        struct style style = theme->stuffs[i].style;
        light_tones(sheet->tones[i], style.fg, style.bg == COLOUR_NONE ? style.fg : style.bg,
                    key->depth);
    }
    for (int way = 0; key->depth != COLOURS_24_BIT && way < DIRECTION_COUNT; way++) {
        sheet->ledges[way] = town_theme_find(theme, "town.ledge", compass_names[way]);
    }
    return sheet;
}

void plot_sheet_free(struct plot_sheet *sheet)
{
    if (sheet != NULL) {
        free(sheet->tiles);
        free(sheet->plots);
        free(sheet);
    }
}

static bool looks_alike(struct city_tile a, struct city_tile b)
{
    a.is_reachable = b.is_reachable;
    return memcmp(&a, &b, sizeof a) == 0;
}

/* The least area that holds every tile that looks different now. */
static struct rect take_changes(struct plot_sheet *sheet, const struct city *city)
{
    struct rect changed = {0};
    size_t row_bytes = (size_t)city->width * sizeof *city->tiles;
    for (int y = 0; y < city->height; y++) {
        struct city_tile *old = sheet->tiles + (ptrdiff_t)y * city->width;
        const struct city_tile *new = city->tiles + (ptrdiff_t)y * city->width;
        if (memcmp(old, new, row_bytes) == 0) {
            continue;
        }
        for (int x = 0; x < city->width; x++) {
            changed = looks_alike(old[x], new[x]) ? changed
                                                  : rect_union(changed, (struct rect){x, y, 1, 1});
        }
        memcpy(old, new, row_bytes);
    }
    return changed;
}

static void start_afresh(struct plot_sheet *sheet, const struct city *city)
{
    size_t count = (size_t)city->width * (size_t)city->height;
    free(sheet->plots);
    sheet->plots = memory_new_array(count, sizeof *sheet->plots);
    sheet->tiles = memory_resize(sheet->tiles, count, sizeof *sheet->tiles);
    memcpy(sheet->tiles, city->tiles, count * sizeof *sheet->tiles);
    sheet->size = (struct point){city->width, city->height};
    sheet->datum = light_datum_of(city);
    memset(sheet->has_overview, 0, sizeof sheet->has_overview);
}

void plot_sheet_use(struct plot_sheet *sheet, const struct city *city)
{
    bool is_known =
        !sheet->key.is_preview && sheet->city == city && sheet->version == city->version;
    struct light_datum datum = light_datum_of(city);
    sheet->city = city;
    sheet->version = city->version;
    if (!point_equal(sheet->size, (struct point){city->width, city->height}) ||
        memcmp(&datum, &sheet->datum, sizeof datum) != 0) {
        start_afresh(sheet, city);
        return;
    }
    struct rect changed = is_known ? (struct rect){0} : take_changes(sheet, city);
    if (changed.w == 0) {
        return;
    }
    changed = rect_overlap(rect_grow(changed, HOUSE_SIDE_MOST), city_bounds(city));
    for (int i = 0; i < changed.w * changed.h; i++) {
        sheet->plots[(changed.y + i / changed.w) * city->width + changed.x + i % changed.w]
            .is_known = false;
    }
    memset(sheet->has_overview, 0, sizeof sheet->has_overview);
}

/* Sixteen colours have no shades: a change of light would be a change of hue. */
static uint32_t shade(struct plot_sheet *sheet, struct light light, uint32_t colour)
{
    if (sheet->key.depth == COLOURS_16) {
        return colour;
    }
    uint64_t recipe =
        (uint64_t)(1 << 24 | light.sun << 16 | light.shadow << 8 | light.mist) << 32 | colour;
    struct plot_shade *known = &sheet->shades[(recipe * 0x9e3779b97f4a7c15U >> 40) % PLOT_SHADES];
    if (known->recipe != recipe) {
        *known = (struct plot_shade){
            recipe, light_apply(sheet->theme, light, colour, sheet->key.depth, sheet->key.is_iso)};
    }
    return known->colour;
}

/* Ground that blocks the way, or crosses it, is drawn in full, to be told apart without colour. */
static bool is_patterned(struct city_tile tile)
{
    return city_is_water(tile.ground) || tile.ground == GROUND_BRIDGE;
}

/* Few colours have too few shades for height, so they get contour lines as well.
 */
static const struct ink *ledge_at(const struct plot_sheet *sheet, struct point at, int column)
{
    const enum direction ways[] = {SOUTH, NORTH, column == 0 ? WEST : EAST};
    int height = city_tile_at(sheet->city, at).height;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const struct ink *ink = sheet->ledges[ways[i]];
        struct city_tile next = city_tile_at(sheet->city, point_step(at, ways[i]));
        if (ink != NULL && next.depth == 0 &&
            next.height / CONTOUR_STEPS < height / CONTOUR_STEPS) {
            return ink;
        }
    }
    return NULL;
}

static struct cell cell_from_above(struct plot_sheet *sheet, struct point at, struct city_tile tile,
                                   struct light light, int column)
{
    const struct ink *ground = &sheet->theme->grounds[tile.ground][column];
    const struct ink *ink = ground;
    if (tile.object != OBJECT_NONE) {
        ink = &sheet->theme->objects[tile.object][column];
    } else if (tile.is_cliff && !city_is_water(tile.ground)) {
        ink = &sheet->theme->inks[TOWN_INK_CLIFF];
    }
    bool shown = ink != ground || (column == 0 && is_patterned(tile)) ||
                 plot_noise(at.x * TOWN_TILE_COLUMNS + column, at.y) % SCATTER == 0;
    uint32_t glyph = sheet->key.unicode ? ink->glyph : ink->ascii;
    struct style style = ink->style;
    style.bg = shade(sheet, light, style.bg == COLOUR_NONE ? ground->style.bg : style.bg);
    if (ink == ground) {
        style.fg = shade(sheet, light, style.fg);
    }
    const struct ink *ledge =
        ink == ground && !is_patterned(tile) ? ledge_at(sheet, at, column) : NULL;
    if (ledge != NULL) {
        shown = true;
        style.fg = colour_mix(style.bg, ledge->style.fg, CONTOUR_PERCENT);
        glyph = sheet->key.unicode ? ledge->glyph : ledge->ascii;
    }
    struct cell cell = {0};
    cell_set(&cell, shown ? glyph : ' ', style);
    return cell;
}

static void survey_iso(struct plot_sheet *sheet, struct point at, struct light light,
                       struct plot *plot)
{
    struct style style = sheet->theme->iso_grounds[plot->tile.ground].style;
    plot->house = house_at(sheet->city, at);
    light.shadow = int_max(light.shadow, light_wall_shadow(sheet->city, at));
    plot->top = shade(sheet, light, style.fg);
    plot->speck = shade(sheet, light, style.bg == COLOUR_NONE ? style.fg : style.bg);
    for (int side = 0; side < COUNT_OF(plot->banks); side++) {
        light.shadow += BANK_PERCENT;
        plot->banks[side] = shade(sheet, light, style.fg);
    }
}

static struct light light_of(const struct plot_sheet *sheet, struct point at, struct city_tile tile)
{
    struct light light = light_at(sheet->city, sheet->datum, at);
    light.shadow += int_max(0, tile.depth - 1) * DEPTH_PERCENT;
    return light;
}

uint32_t plot_ground_colour(struct plot_sheet *sheet, struct point at)
{
    struct city_tile tile = sheet->city->tiles[city_index(sheet->city, at)];
    return shade(sheet, light_of(sheet, at, tile), sheet->theme->iso_grounds[tile.ground].style.fg);
}

void plot_survey(struct plot_sheet *sheet, struct point at, struct plot *plot)
{
    plot->is_known = true;
    plot->tile = city_tile_at(sheet->city, at);
    struct light light = light_of(sheet, at, plot->tile);
    if (sheet->key.is_iso) {
        survey_iso(sheet, at, light, plot);
        return;
    }
    for (int column = 0; column < TOWN_TILE_COLUMNS; column++) {
        plot->cells[column] = cell_from_above(sheet, at, plot->tile, light, column);
    }
}

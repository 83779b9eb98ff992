/* Whatever is built and fills its tile: the walls of houses, ramparts, and the dungeon gate. */
#include "iso_private.h"
#include "roguehold/domain/city/door.h"

enum {
    FACE_COLUMNS = 4,
    FACE_ROWS_MOST = 14,
    ROWS_A_UNIT = 2,
    STUB_ROWS = 2, /* what is left of a front wall while the roof is off */
};

/* The side of a block, from the top down. See stuff_of() for the letters. */
struct face {
    int rows;
    const char *art[FACE_ROWS_MOST];
};

static const struct face WALL = {8,
                                 {"pppp", "pppp", "pppp", "pppp", "pppp", "pppp", "pppp", "ssss"}};
static const struct face CORNER = {
    8, {"pppw", "pppw", "pppw", "pppw", "pppw", "pppw", "pppw", "ssss"}};
static const struct face WINDOW = {
    8, {"pppp", "pppp", "pwwp", "pllp", "pllp", "pwwp", "pppp", "ssss"}};
static const struct face DOOR = {8,
                                 {"pppp", "pppp", "wwww", "wddw", "wddw", "wdlw", "wddw", "wddw"}};
static const struct face OPEN_DOOR = {
    8, {"pppp", "pppp", "wwww", "wkkw", "wkkw", "wkkw", "wkkw", "wkkw"}};
static const struct face RAMPART = {
    8, {"ssss", "ssss", "mmmm", "ssss", "ssss", "mmmm", "ssss", "ssss"}};
static const struct face MERLON = {
    10, {"ssss", "ssss", "ssss", "ssss", "mmmm", "ssss", "ssss", "mmmm", "ssss", "ssss"}};
static const struct face TOWER = {14,
                                  {"ssss", "ssss", "mmmm", "ssss", "ssss", "mmmm", "ssss", "ssss",
                                   "mmmm", "ssss", "ssss", "mmmm", "ssss", "ssss"}};
static const struct face GATE = {14,
                                 {"ssss", "ssss", "mmmm", "ssss", "kkkk", "gggg", "gggg", "gggg",
                                  "gggg", "gggg", "gggg", "gggg", "gggg", "gggg"}};

static const struct face JAMB = {14,
                                 {"ssss", "ssss", "mmmm", "ssss", "ssss", "sssk", "sskg", "skgg",
                                  "skgg", "skgg", "skgg", "skgg", "skgg", "skgg"}};
static const struct face OTHER_JAMB = {14,
                                       {"ssss", "ssss", "mmmm", "ssss", "ssss", "ksss", "gkss",
                                        "ggks", "ggks", "ggks", "ggks", "ggks", "ggks", "ggks"}};

static enum town_stuff stuff_of(char letter)
{
    static const uint8_t STUFFS['z' + 1] = {
        ['p'] = STUFF_PLASTER, ['w'] = STUFF_DARK_WOOD, ['d'] = STUFF_WOOD, ['l'] = STUFF_LIGHT,
        ['s'] = STUFF_STONE,   ['m'] = STUFF_MORTAR,    ['k'] = STUFF_DARK, ['g'] = STUFF_MAGIC,
    };
    return STUFFS[(int)letter];
}

static int height_of(int rows, int unit)
{
    return rows * unit / ROWS_A_UNIT;
}

/* The gate's light ripples upwards; all else is lit by the side that it is on. */
static uint32_t colour_at(const struct iso_tile *tile, char letter, enum direction way, int column,
                          int row)
{
    if (letter == 'g') {
        int ripple = (row + tile->phase +
                      (int)plot_noise(tile->at.x * FACE_COLUMNS + column, tile->at.y) % 3) %
                     6;
        return iso_tone(tile, STUFF_MAGIC,
                        ripple == 0  ? TONE_LIT
                        : ripple < 3 ? TONE_MIDDLE
                                     : TONE_SHADED);
    }
    return iso_tone(tile,
                    letter == 'p' && tile->plot->house.is_stone ? STUFF_STONE : stuff_of(letter),
                    way == SOUTH ? TONE_MIDDLE : TONE_SHADED);
}

/* The lowest `rows` of a face, on the south or the east side. */
static void draw_face(const struct iso_tile *tile, const struct face *face, int rows,
                      enum direction way)
{
    int unit = tile->unit;
    for (int i = 0; i < 2 * unit; i++) {
        int column = (2 * i + 1) * FACE_COLUMNS / (4 * unit);
        int across = way == SOUTH ? i : 4 * unit - 1 - i;
        int x = tile->centre.x - 2 * unit + across;
        int foot = tile->centre.y + iso_half(4 * unit, across);
        for (int row = 0; row < rows; row++) {
            char letter = face->art[face->rows - 1 - row][column];
            iso_stroke(tile, x, foot - height_of(row + 1, unit), foot - height_of(row, unit),
                       colour_at(tile, letter, way, column, -row + FACE_ROWS_MOST));
        }
    }
}

static void draw_block(const struct iso_tile *tile, const struct face *south,
                       const struct face *east, int rows, enum town_stuff top)
{
    int width = 4 * tile->unit;
    int y = tile->centre.y - height_of(rows, tile->unit);
    draw_face(tile, south, rows, SOUTH);
    draw_face(tile, east, rows, EAST);
    for (int i = 1; i < width - 1; i++) {
        iso_stroke(tile, tile->centre.x - width / 2 + i, y - iso_half(width, i),
                   y + iso_half(width, i), iso_tone(tile, top, TONE_LIT));
    }
}

static const struct face *face_of(const struct iso_tile *tile)
{
    const struct scene *scene = tile->frame->scene;
    enum city_object object = tile->plot->tile.object;
    if (object == OBJECT_DOOR) {
        return door_is_open(scene->crowd, scene->city, tile->at) ? &OPEN_DOOR : &DOOR;
    }
    if (object == OBJECT_RAMPART) {
        return &RAMPART;
    }
    bool is_window = house_is_roof(object) && (tile->at.x + tile->at.y) % 2 == 0;
    return object == OBJECT_WINDOW || is_window ? &WINDOW : &WALL;
}

static void draw_roofed(const struct iso_tile *tile, bool is_south, bool is_east)
{
    const struct face *face =
        is_south && is_east && !tile->plot->house.is_stone ? &CORNER : face_of(tile);
    if (is_south) {
        draw_face(tile, face, face->rows, SOUTH);
    }
    if (is_east) {
        draw_face(tile, face, face->rows, EAST);
    }
    iso_roof_draw(tile);
}

/* With its roof off, a house keeps its back walls, and the front ones are cut down to see over. */
static bool draw_house(const struct iso_tile *tile)
{
    struct house house = tile->plot->house;
    bool is_south = tile->at.y == house.y + house.h - 1;
    bool is_east = tile->at.x == house.x + house.w - 1;
    enum city_object object = tile->plot->tile.object;
    if (!house_is_open_to(house, tile->frame->scene->self->stance.at)) {
        draw_roofed(tile, is_south, is_east);
        return true;
    }
    if (house_is_wall(object) && object != OBJECT_DOOR) {
        const struct face *face = face_of(tile);
        draw_block(tile, face, face, is_south || is_east ? STUB_ROWS : face->rows,
                   house.is_stone ? STUFF_STONE : STUFF_DARK_WOOD);
    }
    return house_is_wall(object);
}

static bool is_gate(const struct iso_tile *tile, enum direction way)
{
    return city_tile_at(tile->frame->scene->city, point_step(tile->at, way)).object == OBJECT_GATE;
}

/* A row of gates is one arch. `first` is the way along the face to its outer end on the screen. */
static const struct face *gate_face(const struct iso_tile *tile, enum direction first)
{
    bool has_before = is_gate(tile, first);
    bool has_after = is_gate(tile, direction_opposite(first));
    if (has_before != has_after) {
        return has_after ? &JAMB : &OTHER_JAMB;
    }
    bool is_end = !has_before && first == NORTH && (is_gate(tile, WEST) || is_gate(tile, EAST));
    return is_end ? &TOWER : &GATE;
}

bool iso_walls_draw(const struct iso_tile *tile)
{
    enum city_object object = tile->plot->tile.object;
    if (tile->plot->house.w > 0) {
        return draw_house(tile);
    }
    if (object == OBJECT_RAMPART) {
        const struct face *face = (tile->at.x + tile->at.y) % 2 == 0 ? &MERLON : &RAMPART;
        draw_block(tile, face, face, face->rows, STUFF_STONE);
    } else if (object == OBJECT_GATE) {
        iso_keep_moving(tile);
        draw_block(tile, gate_face(tile, WEST), gate_face(tile, NORTH), GATE.rows, STUFF_STONE);
    } else if (house_is_wall(object)) {
        const struct face *face = face_of(tile);
        draw_block(tile, face, face, face->rows,
                   object == OBJECT_THATCH  ? STUFF_THATCH
                   : object == OBJECT_TILES ? STUFF_TILES
                                            : STUFF_WOOD);
    } else {
        return false;
    }
    return true;
}

/* Writes a map file, laid out for a person to edit: one row of the map to a line. */
#include "city_file_private.h"
#include "roguehold/base/compass.h"
#include "roguehold/base/memory.h"

static const char GROUND_SYMBOLS[GROUND_COUNT] = {
    [GROUND_GRASS] = '.',  [GROUND_MOSS] = ',',       [GROUND_SAND] = 's',  [GROUND_SOIL] = '_',
    [GROUND_MARSH] = ';',  [GROUND_STONE] = 'r',      [GROUND_SNOW] = '*',  [GROUND_ROAD] = ':',
    [GROUND_PAVING] = 'p', [GROUND_MOSAIC] = 'm',     [GROUND_FLOOR] = 'f', [GROUND_BRIDGE] = 'b',
    [GROUND_WATER] = '~',  [GROUND_DEEP_WATER] = '=',
};

static const char OBJECT_SYMBOLS[OBJECT_COUNT] = {
    [OBJECT_NONE] = ' ',     [OBJECT_GATE] = 'G',    [OBJECT_RAMPART] = '#', [OBJECT_WALL] = 'H',
    [OBJECT_WINDOW] = 'w',   [OBJECT_DOOR] = '+',    [OBJECT_THATCH] = 'A',  [OBJECT_TILES] = 'R',
    [OBJECT_FENCE] = '-',    [OBJECT_TREE] = 'T',    [OBJECT_PINE] = '^',    [OBJECT_BUSH] = '%',
    [OBJECT_ROCK] = '0',     [OBJECT_FLOWERS] = '*', [OBJECT_REEDS] = '|',   [OBJECT_CROP] = 'y',
    [OBJECT_FOUNTAIN] = 'F', [OBJECT_LAMP] = 'i',    [OBJECT_STATUE] = '&',  [OBJECT_STALL] = 'S',
    [OBJECT_TABLE] = 't',    [OBJECT_SHELF] = 'K',   [OBJECT_BED] = 'B',     [OBJECT_BARREL] = 'o',
    [OBJECT_HEARTH] = 'h',   [OBJECT_BOAT] = 'U',    [OBJECT_COACH] = 'C',
};

typedef char symbol_at(const struct city *city, struct point at);

static char ground_symbol(const struct city *city, struct point at)
{
    return GROUND_SYMBOLS[city_tile_at(city, at).ground];
}

static char object_symbol(const struct city *city, struct point at)
{
    return OBJECT_SYMBOLS[city_tile_at(city, at).object];
}

static char height_symbol(const struct city *city, struct point at)
{
    int height = city_tile_at(city, at).height;
    return (char)(height == city_relief_at(&city->relief, at) ? CITY_FILE_NOISE
                                                              : CITY_FILE_DIGITS[height]);
}

static void print_rows(const struct city *city, const char *key, symbol_at *symbol,
                       struct buffer *text)
{
    buffer_add_format(text, ",\n  \"%s\": [", key);
    for (int y = 0; y < city->height; y++) {
        buffer_add_string(text, y > 0 ? ",\n    \"" : "\n    \"");
        for (int x = 0; x < city->width; x++) {
            buffer_add_byte(text, (uint8_t)symbol(city, (struct point){x, y}));
        }
        buffer_add_byte(text, '"');
    }
    buffer_add_string(text, "\n  ]");
}

static void print_legend_entry(int index, char symbol, const char *name, struct buffer *text)
{
    enum {
        ENTRIES_A_LINE = 5
    };
    buffer_add_format(text, "%s%s\"%c\": \"%s\"", index > 0 ? "," : "",
                      index % ENTRIES_A_LINE == 0 ? "\n      " : " ", symbol, name);
}

static void print_legend(struct buffer *text)
{
    buffer_add_string(text, ",\n  \"legend\": {\n    \"ground\": {");
    for (int i = 0; i < GROUND_COUNT; i++) {
        print_legend_entry(i, GROUND_SYMBOLS[i], city_ground_name((enum city_ground)i), text);
    }
    buffer_add_string(text, "\n    },\n    \"objects\": {");
    for (int i = 0; i < OBJECT_COUNT; i++) {
        print_legend_entry(i, OBJECT_SYMBOLS[i], city_object_name((enum city_object)i), text);
    }
    buffer_add_string(text, "\n    }\n  }");
}

static void print_rect(struct rect rect, struct buffer *text)
{
    buffer_add_format(text, "{\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}", rect.x, rect.y, rect.w,
                      rect.h);
}

static void print_landmark(const struct landmark *landmark, struct buffer *text)
{
    buffer_add_format(text, "{\"id\": \"%s\", \"x\": %d, \"y\": %d", landmark->id, landmark->at.x,
                      landmark->at.y);
    if (landmark->room.w > 0) {
        buffer_add_string(text, ", \"room\": ");
        print_rect(landmark->room, text);
    }
    buffer_add_byte(text, '}');
}

static void print_places(const struct city *city, struct buffer *text)
{
    buffer_add_format(text, ",\n  \"spawn\": {\"x\": %d, \"y\": %d, \"facing\": \"%s\"}",
                      city->spawn.at.x, city->spawn.at.y, compass_names[city->spawn.facing]);
    buffer_add_string(text, ",\n  \"town\": [");
    for (int i = 0; i < city->town_count; i++) {
        buffer_add_string(text, i > 0 ? ",\n    " : "\n    ");
        print_rect(city->town[i], text);
    }
    buffer_add_string(text, "\n  ],\n  \"landmarks\": [");
    for (int i = 0; i < city->landmark_count; i++) {
        buffer_add_string(text, i > 0 ? ",\n    " : "\n    ");
        print_landmark(&city->landmarks[i], text);
    }
    buffer_add_string(text, "\n  ]");
}

static void print_head(const struct city *city, struct buffer *text)
{
    json_t *comment = memory_require(json_string(city->comment));
    char *quoted = memory_require(json_dumps(comment, JSON_ENCODE_ANY));
    buffer_add_format(text, "{\n  \"comment\": %s,\n  \"format\": %d,\n  \"id\": \"%s\"", quoted,
                      CITY_FILE_FORMAT, city->id);
    free(quoted);
    json_decref(comment);
    if (city->is_start) {
        buffer_add_string(text, ",\n  \"start\": true");
    }
    if (city->is_open_to_all) {
        buffer_add_string(text, ",\n  \"open\": true");
    }
    if (city->built_until != 0) {
        buffer_add_format(text, ",\n  \"built_until\": %lld", (long long)city->built_until);
    }
    buffer_add_format(text, ",\n  \"width\": %d,\n  \"height\": %d", city->width, city->height);
    buffer_add_format(
        text, ",\n  \"relief\": {\"seed\": %d, \"scale\": %d, \"lowest\": %d, \"highest\": %d}",
        city->relief.seed, city->relief.scale, city->relief.lowest, city->relief.highest);
}

void city_file_print(const struct city *city, struct buffer *text)
{
    print_head(city, text);
    print_places(city, text);
    print_legend(text);
    print_rows(city, "ground", ground_symbol, text);
    print_rows(city, "objects", object_symbol, text);
    print_rows(city, "heights", height_symbol, text);
    buffer_add_string(text, "\n}\n");
}

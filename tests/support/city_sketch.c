#include "support/city_sketch.h"

#include <string.h>

static const struct city_tile TILES[128] = {
    ['#'] = {.ground = GROUND_GRASS, .object = OBJECT_WALL},
    ['T'] = {.ground = GROUND_GRASS, .object = OBJECT_TREE},
    ['+'] = {.ground = GROUND_FLOOR, .object = OBJECT_DOOR},
    ['>'] = {.ground = GROUND_PAVING, .object = OBJECT_GATE},
    ['~'] = {.ground = GROUND_WATER, .object = OBJECT_NONE},
    ['='] = {.ground = GROUND_BRIDGE, .object = OBJECT_NONE},
};

struct city *city_sketch(const char *rows)
{
    int width = (int)strcspn(rows, "\n");
    struct city *city = city_new(width, (int)strlen(rows) / (width + 1));
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = {i % width, i / width};
        int symbol = (unsigned char)rows[at.y * (width + 1) + at.x];
        city->tiles[i] = TILES[symbol];
        if (symbol >= '1' && symbol <= '9') {
            city->tiles[i].height = (uint8_t)(symbol - '0');
        } else if (symbol == '@') {
            city->spawn.at = at;
        }
    }
    city_survey(city);
    return city;
}

#include "support/city_sketch.h"

#include <string.h>

static const struct city_tile TILES[128] = {
    ['#'] = {GROUND_GRASS, OBJECT_WALL}, ['T'] = {GROUND_GRASS, OBJECT_TREE},
    ['+'] = {GROUND_FLOOR, OBJECT_DOOR}, ['>'] = {GROUND_PAVING, OBJECT_GATE},
    ['~'] = {GROUND_WATER, OBJECT_NONE}, ['='] = {GROUND_BRIDGE, OBJECT_NONE},
};

struct city *city_sketch(const char *rows)
{
    int width = (int)strcspn(rows, "\n");
    struct city *city = city_new(width, (int)strlen(rows) / (width + 1));
    for (int i = 0; i < city->width * city->height; i++) {
        struct point at = {i % width, i / width};
        int symbol = (unsigned char)rows[at.y * (width + 1) + at.x];
        city->tiles[i] = TILES[symbol];
        if (symbol == '@') {
            city->spawn.at = at;
        }
    }
    return city;
}

/* Reads a map's layers, each of which is rows of text. */
#include <string.h>

#include "city_file_private.h"
#include "roguehold/base/text.h"

enum {
    LEGEND_MOST = 128,
    LAYER_KINDS_MOST = 64,
};

_Static_assert((int)GROUND_COUNT <= LAYER_KINDS_MOST && (int)OBJECT_COUNT <= LAYER_KINDS_MOST,
               "a layer has room for the name of every kind");

/* A layer of the map: rows of text, and a legend from their characters to kinds. */
struct layer {
    const char *key;
    size_t offset; /* of its byte in struct city_tile */
    const char *names[LAYER_KINDS_MOST];
    int name_count;
    uint32_t symbols[LEGEND_MOST];
    uint8_t kinds[LEGEND_MOST];
    int symbol_count;
};

static void read_legend_entry(struct node entry, void *context)
{
    struct layer *layer = context;
    const char *key = entry.key;
    if (text_length(key) != 1) {
        node_fail(entry, "a legend's key must be one character");
    } else if (layer->symbol_count == LEGEND_MOST) {
        node_fail(entry, "a legend holds at most %d characters", LEGEND_MOST);
    } else {
        layer->symbols[layer->symbol_count] = text_next(&key);
        layer->kinds[layer->symbol_count++] =
            (uint8_t)node_choice(entry, layer->names, layer->name_count);
    }
}

/* -1 if the legend does not have it. */
static int kind_of(const struct layer *layer, uint32_t symbol)
{
    for (int i = 0; i < layer->symbol_count; i++) {
        if (layer->symbols[i] == symbol) {
            return layer->kinds[i];
        }
    }
    return -1;
}

/* Empty after a fault. */
static const char *row_text(struct node row, const struct city *city)
{
    int length = text_length(node_string(row));
    if (length != city->width) {
        node_fail(row, "expected %d characters, the map's width, found %d", city->width, length);
    }
    return node_failed(row) ? "" : node_string(row);
}

/* 0 after a fault. */
static int row_count(struct node rows, const struct city *city)
{
    int count = node_count(rows, 0, INT32_MAX);
    if (count != city->height) {
        node_fail(rows, "expected %d rows, the map's height, found %d", city->height, count);
    }
    return node_failed(rows) ? 0 : count;
}

static void read_row(struct node row, const struct layer *layer, struct city *city, int y)
{
    const char *text = row_text(row, city);
    for (int x = 0; *text != '\0'; x++) {
        const char *symbol = text;
        int kind = kind_of(layer, text_next(&text));
        if (kind < 0) {
            node_fail(row, "\"%.*s\" at x = %d is not in legend.%s", (int)(text - symbol), symbol,
                      x, layer->key);
            return;
        }
        uint8_t *tile = (uint8_t *)&city->tiles[city_index(city, (struct point){x, y})];
        tile[layer->offset] = (uint8_t)kind;
    }
}

static void read_layer(struct node root, struct layer *layer, struct city *city)
{
    node_each(node_get(node_get(root, "legend"), layer->key), read_legend_entry, layer);
    struct node rows = node_get(root, layer->key);
    for (int y = 0; y < row_count(rows, city); y++) {
        read_row(node_at(rows, y), layer, city, y);
    }
}

static void read_height_row(struct node row, struct city *city, int y)
{
    static const char DIGITS[] = CITY_FILE_DIGITS;
    const char *text = row_text(row, city);
    for (int x = 0; *text != '\0'; x++) {
        const char *symbol = text;
        uint32_t code = text_lower(text_next(&text));
        const char *digit = code < 0x80 ? strchr(DIGITS, (int)code) : NULL;
        if (digit != NULL) {
            city->tiles[city_index(city, (struct point){x, y})].height = (uint8_t)(digit - DIGITS);
        } else if (code != CITY_FILE_NOISE) {
            node_fail(row, "\"%.*s\" at x = %d is not a height: expected one of %s, or %c",
                      (int)(text - symbol), symbol, x, DIGITS, CITY_FILE_NOISE);
            return;
        }
    }
}

static void read_heights(struct node rows, struct city *city)
{
    for (int i = 0; i < city->width * city->height; i++) {
        city->tiles[i].height =
            (uint8_t)city_relief_at(&city->relief, rect_cell(city_bounds(city), i));
    }
    for (int y = 0; node_exists(rows) && y < row_count(rows, city); y++) {
        read_height_row(node_at(rows, y), city, y);
    }
}

void city_file_read_layers(struct node root, struct city *city)
{
    struct layer ground = {.key = "ground", .offset = offsetof(struct city_tile, ground)};
    for (int kind = 0; kind < GROUND_COUNT; kind++) {
        ground.names[ground.name_count++] = city_ground_name((enum city_ground)kind);
    }
    read_layer(root, &ground, city);

    struct layer objects = {.key = "objects", .offset = offsetof(struct city_tile, object)};
    for (int kind = 0; kind < OBJECT_COUNT; kind++) {
        objects.names[objects.name_count++] = city_object_name((enum city_object)kind);
    }
    read_layer(root, &objects, city);
    read_heights(node_get(root, "heights"), city);
}

#include "roguehold/data/city_file.h"

#include <string.h>

#include "roguehold/base/text.h"
#include "roguehold/data/document.h"
#include "roguehold/data/reader.h"

enum {
    FORMAT = 1,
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

struct loading {
    struct city_atlas *atlas;
    bool has_start;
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

static void read_row(struct node row, const struct layer *layer, struct city *city, int y)
{
    const char *text = node_string(row);
    if (text_length(text) != city->width) {
        node_fail(row, "expected %d characters, the map's width, found %d", city->width,
                  text_length(text));
    }
    for (int x = 0; x < city->width && !node_failed(row); x++) {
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
    int count = node_count(rows, 0, INT32_MAX);
    if (count != city->height) {
        node_fail(rows, "expected %d rows, the map's height, found %d", city->height, count);
    }
    for (int y = 0; y < city->height && !node_failed(rows); y++) {
        read_row(node_at(rows, y), layer, city, y);
    }
}

static void read_layers(struct node root, struct city *city)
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
}

static struct point read_point(struct node object, const struct city *city)
{
    int x = node_int(node_get(object, "x"), 0, city->width - 1);
    int y = node_int(node_get(object, "y"), 0, city->height - 1);
    return (struct point){x, y};
}

static void read_spawn(struct node spawn, struct city *city)
{
    static const char *const FACINGS[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    city->spawn.at = read_point(spawn, city);
    city->spawn.facing =
        (enum direction)node_choice(node_get(spawn, "facing"), FACINGS, DIRECTION_COUNT);
    if (!city_is_open(city, city->spawn.at)) {
        struct city_tile tile = city_tile_at(city, city->spawn.at);
        node_fail(spawn, "nobody can stand at %d, %d (ground: %s, object: %s)", city->spawn.at.x,
                  city->spawn.at.y, city_ground_name(tile.ground), city_object_name(tile.object));
    }
}

static void read_landmarks(struct node list, struct city *city)
{
    city->landmark_count = node_exists(list) ? node_count(list, 0, CITY_LANDMARKS) : 0;
    for (int i = 0; i < city->landmark_count; i++) {
        struct node entry = node_at(list, i);
        node_id(node_get(entry, "id"), city->landmarks[i].id, sizeof city->landmarks[i].id);
        city->landmarks[i].at = read_point(entry, city);
    }
}

static void check_gates(struct node objects, const struct city *city)
{
    int gates = 0;
    for (int i = 0; i < city->width * city->height && !node_failed(objects); i++) {
        struct point at = {i % city->width, i / city->width};
        if (city->tiles[i].object != OBJECT_GATE) {
            continue;
        }
        gates++;
        if (!city_can_approach(city, at)) {
            node_fail(node_at(objects, at.y),
                      "the gate at %d, %d cannot be reached from the spawn point", at.x, at.y);
        }
    }
    if (gates == 0) {
        node_fail(objects, "the map has no gate to the dungeon");
    }
}

/* The city is the atlas's last. */
static void read_identity(struct node root, struct loading *loading, struct city *city)
{
    struct city_atlas *atlas = loading->atlas;
    struct node id = node_get(root, "id");
    node_id(id, city->id, sizeof city->id);
    for (int i = 0; i < atlas->count - 1; i++) {
        if (strcmp(atlas->cities[i]->id, city->id) == 0) {
            node_fail(id, "another file already has a city \"%s\"", city->id);
        }
    }
    struct node start = node_get(root, "start");
    if (!node_bool_or(start, false)) {
        return;
    }
    if (loading->has_start) {
        node_fail(start, "\"%s\" is already the starting city", atlas->cities[atlas->start]->id);
    }
    loading->has_start = true;
    atlas->start = atlas->count - 1;
}

static void read_city(struct node root, void *context)
{
    struct loading *loading = context;
    node_int(node_get(root, "format"), FORMAT, FORMAT);
    int width = node_int(node_get(root, "width"), 8, CITY_SIDE_MOST);
    int height = node_int(node_get(root, "height"), 8, CITY_SIDE_MOST);
    struct city *city = city_new(width, height);
    loading->atlas->cities[loading->atlas->count++] = city;

    read_identity(root, loading, city);
    read_layers(root, city);
    read_spawn(node_get(root, "spawn"), city);
    read_landmarks(node_get(root, "landmarks"), city);
    city_survey(city);
    check_gates(node_get(root, "objects"), city);
}

static bool load_file(void *context, const char *directory, const char *name, struct fault *fault)
{
    struct loading *loading = context;
    if (!document_is_json(name)) {
        return true;
    }
    struct path path = path_join(directory, name);
    if (loading->atlas->count == CITY_ATLAS_MOST) {
        return fault_set(fault, "%s: a server holds at most %d cities", path.text, CITY_ATLAS_MOST);
    }
    return reader_load(path.text, read_city, loading, fault);
}

bool city_file_load_all(const char *directory, struct city_atlas *atlas, struct fault *fault)
{
    *atlas = (struct city_atlas){0};
    struct loading loading = {.atlas = atlas};
    bool loaded = document_each(directory, load_file, &loading, fault);
    if (loaded && !loading.has_start) {
        loaded = fault_set(fault, "%s: no map here has \"start\": true", directory);
    }
    if (!loaded) {
        city_atlas_release(atlas);
    }
    return loaded;
}

#include <string.h>

#include "city_file_private.h"
#include "roguehold/base/compass.h"
#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"
#include "roguehold/domain/city/flaw.h"

struct loading {
    struct city_atlas *atlas;
    const char *file;
    bool has_start;
};

static struct point read_point(struct node object, const struct city *city)
{
    int x = node_int(node_get(object, "x"), 0, city->width - 1);
    int y = node_int(node_get(object, "y"), 0, city->height - 1);
    return (struct point){x, y};
}

static struct rect read_rect(struct node object, const struct city *city)
{
    struct point corner = read_point(object, city);
    int width = node_int(node_get(object, "w"), 1, city->width - corner.x);
    int height = node_int(node_get(object, "h"), 1, city->height - corner.y);
    return (struct rect){corner.x, corner.y, width, height};
}

static void read_spawn(struct node spawn, struct city *city)
{
    city->spawn.at = read_point(spawn, city);
    city->spawn.facing =
        (enum direction)node_choice(node_get(spawn, "facing"), compass_names, DIRECTION_COUNT);
}

static void read_relief(struct node node, struct city_relief *relief)
{
    if (node_exists(node)) {
        relief->seed = node_int(node_get(node, "seed"), 0, INT32_MAX);
        relief->scale = node_int(node_get(node, "scale"), 1, CITY_SIDE_MOST);
        relief->lowest = node_int(node_get(node, "lowest"), 0, CITY_HEIGHT_MOST);
        relief->highest = node_int(node_get(node, "highest"), relief->lowest, CITY_HEIGHT_MOST);
    }
}

static void read_town(struct node list, struct city *city)
{
    city->town_count = node_count(list, 1, CITY_TOWN_PARTS);
    for (int i = 0; i < city->town_count; i++) {
        city->town[i] = read_rect(node_at(list, i), city);
    }
}

static void read_landmarks(struct node list, struct city *city)
{
    city->landmark_count = node_exists(list) ? node_count(list, 0, CITY_LANDMARKS) : 0;
    for (int i = 0; i < city->landmark_count; i++) {
        struct node entry = node_at(list, i);
        node_id(node_get(entry, "id"), city->landmarks[i].id, sizeof city->landmarks[i].id);
        city->landmarks[i].at = read_point(entry, city);
        struct node room = node_get(entry, "room");
        city->landmarks[i].room = node_exists(room) ? read_rect(room, city) : (struct rect){0};
    }
}

static void refuse_flaw(struct node root, const struct city *city, struct flaw flaw)
{
    struct point at = flaw.at;
    struct city_tile tile = city_tile_at(city, at);
    if (flaw.kind == FLAW_SPAWN_BLOCKED) {
        node_fail(node_get(root, "spawn"), "nobody can stand at %d, %d (ground: %s, object: %s%s)",
                  at.x, at.y, city_ground_name(tile.ground), city_object_name(tile.object),
                  tile.is_cliff ? ", on the brink of a cliff" : "");
    } else if (flaw.kind == FLAW_SPAWN_IN_WILDS) {
        node_fail(node_get(root, "spawn"), "%d, %d is outside the town", at.x, at.y);
    } else if (flaw.kind == FLAW_NO_GATE) {
        node_fail(node_get(root, "objects"), "the map has no gate to the dungeon");
    } else if (flaw.kind == FLAW_OUT_OF_REACH) {
        node_fail(node_at(node_get(root, "objects"), at.y),
                  "the %s at %d, %d cannot be reached from the spawn point",
                  city_object_name(tile.object), at.x, at.y);
    } else if (flaw.kind == FLAW_LANDMARK) {
        node_fail(node_at(node_get(root, "landmarks"), flaw.landmark),
                  "\"%s\" at %d, %d cannot be reached from the spawn point",
                  city->landmarks[flaw.landmark].id, at.x, at.y);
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
    city->is_open_to_all = node_bool_or(node_get(root, "open"), false);
    struct node start = node_get(root, "start");
    if (!node_bool_or(start, false)) {
        return;
    }
    if (loading->has_start) {
        node_fail(start, "\"%s\" is already the starting city", atlas->cities[atlas->start]->id);
    }
    loading->has_start = city->is_start = true;
    atlas->start = atlas->count - 1;
}

/* What the game has no use for, but must write back when it saves the map. */
static void read_history(struct node root, const char *file, struct city *city)
{
    text_copy(city->file, sizeof city->file, file);
    const char *comment = json_string_value(node_get(root, "comment").value);
    text_copy(city->comment, sizeof city->comment, comment != NULL ? comment : "");
    struct node built_until = node_get(root, "built_until");
    city->built_until = node_exists(built_until) ? node_int64(built_until, 0, INT64_MAX / 2) : 0;
}

static void read_city(struct node root, void *context)
{
    struct loading *loading = context;
    node_int(node_get(root, "format"), CITY_FILE_FORMAT, CITY_FILE_FORMAT);
    int width = node_int(node_get(root, "width"), CITY_SIDE_LEAST, CITY_SIDE_MOST);
    int height = node_int(node_get(root, "height"), CITY_SIDE_LEAST, CITY_SIDE_MOST);
    struct city *city = city_new(width, height);
    loading->atlas->cities[loading->atlas->count++] = city;

    read_identity(root, loading, city);
    read_history(root, loading->file, city);
    read_relief(node_get(root, "relief"), &city->relief);
    city_file_read_layers(root, city);
    read_spawn(node_get(root, "spawn"), city);
    read_town(node_get(root, "town"), city);
    read_landmarks(node_get(root, "landmarks"), city);
    if (!node_failed(root)) {
        city_survey(city);
        refuse_flaw(root, city, flaw_find(city));
    }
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
    loading->file = name;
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

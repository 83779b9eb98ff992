/* The files are gathered into one object, keyed by file name. That bundle is what gets stored. */
#include "roguehold/data/content/content.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content_private.h"
#include "roguehold/base/digest.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"

/* A file may refer to the ids of those above it. */
static const struct part {
    const char *name;
    void (*read)(struct node root, struct rules *rules);
} parts[] = {
    {"items.json", content_read_items},
    {"monsters.json", content_read_monsters},
    {"hero.json", content_read_hero},
    {"combat.json", content_read_combat},
    {"adaptation.json", content_read_adaptation},
    {"halls.json", content_read_halls},
    {"features.json", content_read_features},
    {"adventurers.json", content_read_adventurers},
    {"cities.json", content_read_cities},
    {"floors.json", content_read_floors},
    {"modes.json", content_read_modes},
};

static const char stored_name[] = "stored content";

/* NULL on a fault. */
static const struct part *find_part(const char *place, const char *name, struct fault *fault)
{
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (strcasecmp(parts[i].name, name) == 0) {
            return &parts[i];
        }
    }
    struct buffer known = {0};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        buffer_add_format(&known, "%s%s", i > 0 ? ", " : "", parts[i].name);
    }
    fault_set(fault, "%s/%s: unknown file; expected only %s", place, name, buffer_string(&known));
    buffer_release(&known);
    return NULL;
}

static bool read_part(const struct part *part, const char *place, json_t *bundle,
                      struct rules *rules, struct fault *fault)
{
    struct path path = path_join(place, part->name);
    json_t *root = json_object_get(bundle, part->name);
    if (root == NULL) {
        return fault_set(fault, "%s: the file is missing", path.text);
    }
    struct reader reader;
    part->read(reader_start(&reader, path.text, root, fault), rules);
    return reader_finish(&reader);
}

static struct content *read_bundle(const char *place, json_t *bundle, struct fault *fault)
{
    for (void *each = json_object_iter(bundle); each; each = json_object_iter_next(bundle, each)) {
        if (find_part(place, json_object_iter_key(each), fault) == NULL) {
            return NULL;
        }
    }
    struct content *content = memory_new(sizeof *content);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!read_part(&parts[i], place, bundle, &content->rules, fault)) {
            content_free(content);
            return NULL;
        }
    }
    content->text = memory_require(json_dumps(bundle, JSON_COMPACT | JSON_SORT_KEYS));
    struct digest digest = digest_of(content->text);
    memcpy(content->hash, digest.text, sizeof content->hash);
    return content;
}

static bool gather_file(void *bundle, const char *directory, const char *name, struct fault *fault)
{
    if (!document_is_json(name)) {
        return true;
    }
    struct path path = path_join(directory, name);
    const struct part *part = find_part(directory, name, fault);
    if (part == NULL) {
        return false;
    }
    if (json_object_get(bundle, part->name) != NULL) {
        return fault_set(fault, "%s: another file has this name in other letter case", path.text);
    }
    json_t *root = document_read_json(path.text, fault);
    if (root != NULL) {
        json_object_set_new(bundle, part->name, root);
    }
    return root != NULL;
}

struct content *content_load(const char *etc_directory, struct fault *fault)
{
    struct path directory = path_join(etc_directory, "dungeon");
    json_t *bundle = memory_require(json_object());
    struct content *content = document_each(directory.text, gather_file, bundle, fault)
                                  ? read_bundle(directory.text, bundle, fault)
                                  : NULL;
    json_decref(bundle);
    return content;
}

struct content *content_parse(const char *text, struct fault *fault)
{
    json_t *bundle = document_parse_json(stored_name, text, fault);
    struct content *content = bundle != NULL ? read_bundle(stored_name, bundle, fault) : NULL;
    json_decref(bundle);
    return content;
}

/* The casts are sound: all content is on the heap, and `const` is a promise about the rules. */
const struct content *content_share(const struct content *content)
{
    atomic_fetch_add(&((struct content *)content)->shares, 1);
    return content;
}

void content_free(const struct content *content)
{
    struct content *owned = (struct content *)content;
    if (owned != NULL && atomic_fetch_sub(&owned->shares, 1) == 0) {
        free(owned->text);
        free(owned);
    }
}

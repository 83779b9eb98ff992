#include "roguehold/base/map.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

enum {
    FIRST_BUCKETS = 16
};

struct map_entry {
    struct map_entry *next;
    void *value;
    uint64_t hash;
    size_t length;
    char key[];
};

static uint64_t hash_of(const struct map *map, const void *key, size_t length)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, key, length, map->hash_key);
    return hash;
}

/* The pointer that leads to the key's entry, or to NULL where that entry would go. */
static struct map_entry **find(const struct map *map, const void *key, size_t length)
{
    struct map_entry **slot = &map->buckets[hash_of(map, key, length) & (map->bucket_count - 1)];
    while (*slot != NULL && ((*slot)->length != length || memcmp((*slot)->key, key, length) != 0)) {
        slot = &(*slot)->next;
    }
    return slot;
}

static void grow(struct map *map)
{
    size_t count = map->bucket_count > 0 ? map->bucket_count * 2 : FIRST_BUCKETS;
    struct map_entry **buckets = memory_new_array(count, sizeof(struct map_entry *));
    if (map->bucket_count == 0) {
        randombytes_buf(map->hash_key, sizeof map->hash_key);
    }
    for (size_t i = 0; i < map->bucket_count; i++) {
        while (map->buckets[i] != NULL) {
            struct map_entry *entry = map->buckets[i];
            map->buckets[i] = entry->next;
            entry->next = buckets[entry->hash & (count - 1)];
            buckets[entry->hash & (count - 1)] = entry;
        }
    }
    free(map->buckets);
    map->buckets = buckets;
    map->bucket_count = count;
}

void *map_get(const struct map *map, const void *key, size_t length)
{
    struct map_entry *entry = map->count > 0 ? *find(map, key, length) : NULL;
    return entry != NULL ? entry->value : NULL;
}

void *map_put(struct map *map, const void *key, size_t length, void *value)
{
    if (map->count >= map->bucket_count) {
        grow(map);
    }
    struct map_entry **slot = find(map, key, length);
    if (*slot == NULL) {
        *slot = memory_new(sizeof **slot + length + 1);
        (*slot)->hash = hash_of(map, key, length);
        (*slot)->length = length;
        memcpy((*slot)->key, key, length);
        map->count++;
    }
    void *before = (*slot)->value;
    (*slot)->value = value;
    return before;
}

void *map_remove(struct map *map, const void *key, size_t length)
{
    struct map_entry **slot = map->count > 0 ? find(map, key, length) : NULL;
    if (slot == NULL || *slot == NULL) {
        return NULL;
    }
    struct map_entry *entry = *slot;
    void *value = entry->value;
    *slot = entry->next;
    free(entry);
    map->count--;
    return value;
}

void map_each(const struct map *map, map_visit *visit, void *context)
{
    for (size_t i = 0; i < map->bucket_count; i++) {
        struct map_entry *next;
        for (struct map_entry *entry = map->buckets[i]; entry != NULL; entry = next) {
            next = entry->next;
            visit(context, entry->key, entry->value);
        }
    }
}

void map_release(struct map *map, void (*release_value)(void *value))
{
    for (size_t i = 0; i < map->bucket_count; i++) {
        while (map->buckets[i] != NULL) {
            struct map_entry *entry = map->buckets[i];
            map->buckets[i] = entry->next;
            if (release_value != NULL) {
                release_value(entry->value);
            }
            free(entry);
        }
    }
    free(map->buckets);
    *map = (struct map){0};
}

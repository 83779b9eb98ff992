/*
 * A hash table from bytes to a pointer. It copies its keys and does not own its values.
 * A zeroed map is empty.
 *
 * Each map hashes with a random key of its own, so that a peer cannot choose names or addresses
 * that collide. The order of a walk therefore differs from run to run.
 */
#ifndef ROGUEHOLD_BASE_MAP_H
#define ROGUEHOLD_BASE_MAP_H

#include <stddef.h>
#include <stdint.h>

struct map_entry;

struct map {
    struct map_entry **buckets;
    size_t bucket_count; /* 0 or a power of two */
    size_t count;
    uint8_t hash_key[16];
};

/* NULL if the key is absent. */
void *map_get(const struct map *map, const void *key, size_t length);

/* Both return the value that the key had before, or NULL. */
void *map_put(struct map *map, const void *key, size_t length, void *value);
void *map_remove(struct map *map, const void *key, size_t length);

/* Visits every entry; each key is followed by a NUL. A visit may remove its own entry only. */
typedef void map_visit(void *context, const void *key, void *value);
void map_each(const struct map *map, map_visit *visit, void *context);

/* Empties the map, passing each value to `release_value` unless that is NULL. */
void map_release(struct map *map, void (*release_value)(void *value));

#endif

/* The numbers in a JSON document, for tests that try each at its extremes. */
#ifndef ROGUEHOLD_TESTS_LEAVES_H
#define ROGUEHOLD_TESTS_LEAVES_H

#include <jansson.h>

#include "roguehold/base/rng.h"

enum {
    LEAVES_MAX = 4096
};

struct leaves {
    json_t *numbers[LEAVES_MAX]; /* borrowed */
    int count;
};

void leaves_collect(json_t *json, struct leaves *leaves);

/* One number that was changed, and what it was. */
struct mutation {
    json_t *leaf;
    json_int_t before;
};

/* Sets any one of the numbers to any one of the `count` values. */
struct mutation leaves_mutate(const struct leaves *leaves, struct rng *rng, const int *values,
                              int count);
void leaves_undo(struct mutation mutation);

/* Sets the value at a path such as "monsters/0/speed" to some JSON text, or removes it for NULL. */
void leaves_set(json_t *root, const char *path, const char *text);

#endif

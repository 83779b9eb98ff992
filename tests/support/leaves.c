#include "support/leaves.h"

#include <stdlib.h>

#include "support/testing.h"

void leaves_collect(json_t *json, struct leaves *leaves)
{
    if (json_is_integer(json)) {
        assert_true(leaves->count < LEAVES_MAX);
        leaves->numbers[leaves->count++] = json;
    }
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each)) {
        leaves_collect(json_object_iter_value(each), leaves);
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        leaves_collect(json_array_get(json, i), leaves);
    }
}

struct mutation leaves_mutate(const struct leaves *leaves, struct rng *rng, const int *values,
                              int count)
{
    json_t *leaf = leaves->numbers[rng_below(rng, leaves->count)];
    struct mutation mutation = {leaf, json_integer_value(leaf)};
    json_integer_set(leaf, values[rng_below(rng, count)]);
    return mutation;
}

void leaves_undo(struct mutation mutation)
{
    json_integer_set(mutation.leaf, mutation.before);
}

void leaves_set(json_t *root, const char *path, const char *text)
{
    size_t length = strcspn(path, "/");
    size_t index = strtoul(path, NULL, 10);
    if (path[length] == '/') {
        leaves_set(json_is_array(root) ? json_array_get(root, index)
                                       : json_object_getn(root, path, length),
                   path + length + 1, text);
    } else if (text == NULL) {
        assert_int_equal(json_object_del(root, path), 0);
    } else {
        json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
        assert_int_equal(json_is_array(root) ? json_array_set_new(root, index, value)
                                             : json_object_set_new(root, path, value),
                         0);
    }
}

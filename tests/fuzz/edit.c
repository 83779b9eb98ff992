#include "edit.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "roguehold/base/memory.h"

/* A value, and where it hangs. */
struct spot {
    json_t *value;
    json_t *parent;
    const char *key; /* NULL in an array */
    size_t index;
};

static size_t count_children(json_t *json)
{
    return json_object_size(json) + json_array_size(json);
}

/* Counts `*skip` down over all the values below, and stops at the one where it runs out. */
static bool find_below(json_t *json, size_t *skip, struct spot *spot)
{
    void *member = json_object_iter(json);
    for (size_t i = 0; i < count_children(json); i++) {
        *spot =
            (struct spot){member != NULL ? json_object_iter_value(member) : json_array_get(json, i),
                          json, json_object_iter_key(member), i};
        if ((*skip)-- == 0 || find_below(spot->value, skip, spot)) {
            return true;
        }
        member = json_object_iter_next(json, member);
    }
    return false;
}

static struct spot step_down(json_t *json, const char *step)
{
    char *end;
    struct spot spot = {json_object_get(json, step), json, step, strtoul(step, &end, 10)};
    if (json_is_array(json) && end != step && *end == '\0') {
        spot = (struct spot){json_array_get(json, spot.index), json, NULL, spot.index};
    }
    if (spot.value == NULL) {
        size_t left = SIZE_MAX;
        find_below(json, &left, &spot);
        size_t count = SIZE_MAX - left;
        REQUIRE(count > 0);
        size_t skip = fuzz_hash(step, strlen(step)) % count;
        find_below(json, &skip, &spot);
    }
    return spot;
}

static struct spot find(json_t *root, char *path)
{
    struct spot spot = {.value = root};
    while (path != NULL && count_children(spot.value) > 0) {
        spot = step_down(spot.value, strsep(&path, "/"));
    }
    return spot;
}

static json_t *awkward(json_t *old, const char *choice)
{
    static const json_int_t numbers[] = {
        -1,  0,   1,   2,    3,    7,     50,     99,      100,       101,
        255, 256, 999, 1000, 9999, 10000, 100000, 1000000, 999999999, INT32_MAX,
    };
    static const char *const strings[] = {
        "",     " ", "测",      "e\u0301", "\u0301", "\033[2J",
        "a\nb", "{", "{count}", "`",       "%s%n",   "#000000",
    };
    uint64_t hash = fuzz_hash(choice, strlen(choice));
    if (json_is_number(old)) {
        return json_integer(numbers[hash % COUNT_OF(numbers)]);
    }
    if (json_is_string(old)) {
        return json_string(strings[hash % COUNT_OF(strings)]);
    }
    if (json_is_boolean(old)) {
        return json_boolean(json_is_false(old));
    }
    return json_is_array(old) ? json_array() : json_object();
}

static json_t *overwritten(json_t *old, const char *argument)
{
    const char *before = json_is_string(old) ? json_string_value(old) : "";
    char *text;
    size_t start = strtoul(argument, &text, 10) % (strlen(before) + 1);
    text += *text == ' ';
    size_t end = size_min(start + strlen(text), strlen(before));
    return json_sprintf("%.*s%s%s", (int)start, before, text, before + end);
}

/* NULL if the argument makes no value. */
static json_t *value_for(json_t *root, json_t *old, char verb, char *argument)
{
    if (verb == '=') {
        json_t *value = json_loads(argument, JSON_DECODE_ANY, NULL);
        return value != NULL ? value : json_string(argument);
    }
    if (verb == '<') {
        return json_deep_copy(find(root, argument).value);
    }
    return verb == '!' ? awkward(old, argument) : overwritten(old, argument);
}

static bool apply(json_t *root, char *line)
{
    char *mark = line + strcspn(line, "=!<~+");
    char verb = *mark;
    *mark = '\0';
    struct spot spot = find(root, line);
    if (verb == '+') {
        return json_array_insert_new(spot.parent, spot.index, json_deep_copy(spot.value)) == 0;
    }
    if (verb == '\0') {
        return (spot.key != NULL ? json_object_del(spot.parent, spot.key)
                                 : json_array_remove(spot.parent, spot.index)) == 0;
    }
    json_t *value = value_for(root, spot.value, verb, mark + 1);
    return (spot.key != NULL ? json_object_set_new(spot.parent, spot.key, value)
                             : json_array_set_new(spot.parent, spot.index, value)) == 0;
}

int edit_each(json_t **document, char *lines, bool (*accepts)(void *context, json_t *document),
              void *context)
{
    int kept = 0;
    for (int i = 0; i < EDITS_MOST && lines != NULL && *lines != '\0'; i++) {
        json_t *copy = memory_require(json_deep_copy(*document));
        if (apply(copy, strsep(&lines, "\n")) && accepts(context, copy)) {
            json_decref(*document);
            *document = json_incref(copy);
            kept++;
        }
        json_decref(copy);
    }
    return kept;
}

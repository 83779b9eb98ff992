/* The reader's walk: moving through objects and arrays, and saying where a fault is. */
#include "roguehold/data/json/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "reader_private.h"
#include "roguehold/base/buffer.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/json/document.h"

static const char comment_key[] = "comment";

static void add_step(struct buffer *place, const char *key, size_t index)
{
    if (key != NULL) {
        buffer_add_format(place, "%s%s", place->length > 0 ? "." : "", key);
    } else {
        buffer_add_format(place, "[%zu]", index);
    }
}

static bool find_place(json_t *value, const json_t *target, struct buffer *place);

static bool find_place_below(json_t *child, const char *key, size_t index, const json_t *target,
                             struct buffer *place)
{
    size_t length = place->length;
    add_step(place, key, index);
    if (find_place(child, target, place)) {
        return true;
    }
    place->length = length;
    place->bytes[length] = '\0';
    return false;
}

/* Nodes carry no path, which keeps them cheap. A fault is rare, and can afford a search. */
static bool find_place(json_t *value, const json_t *target, struct buffer *place)
{
    if (value == target) {
        return true;
    }
    const char *key;
    json_t *child;
    json_object_foreach (value, key, child) {
        if (find_place_below(child, key, 0, target, place)) {
            return true;
        }
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (find_place_below(json_array_get(value, i), NULL, i, target, place)) {
            return true;
        }
    }
    return false;
}

void node_fail(struct node node, const char *format, ...)
{
    struct reader *reader = node.reader;
    if (reader->failed) {
        return;
    }
    reader->failed = true;

    struct fault raw;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    va_end(arguments);

    struct buffer place = {0};
    if (node.parent != NULL) {
        find_place(reader->root, node.parent, &place);
        add_step(&place, node.key, (size_t)node.index);
        fault_prefix(&raw, "%s", buffer_string(&place));
    }
    buffer_release(&place);
    fault_prefix(&raw, "%s", reader->file);
    text_clean(reader->fault->text, sizeof reader->fault->text, raw.text);
}

bool node_failed(struct node node)
{
    return node.reader->failed;
}

/* The keys that were asked of an object, each ended by a NUL; NULL if it was never looked into. */
static struct buffer *asked_of(const struct reader *reader, const json_t *object)
{
    uintptr_t address = (uintptr_t)object;
    return map_get(&reader->asked, &address, sizeof address);
}

static void note_asked(struct reader *reader, const json_t *object, const char *key)
{
    struct buffer *asked = asked_of(reader, object);
    if (asked == NULL) {
        uintptr_t address = (uintptr_t)object;
        asked = memory_new(sizeof *asked);
        map_put(&reader->asked, &address, sizeof address, asked);
    }
    buffer_add(asked, key, strlen(key) + 1);
}

/* The asked key that is nearest to `key`. Its distance is 0 if `key` itself was asked for. */
static struct text_guess nearest_asked(const struct buffer *asked, const char *key)
{
    struct text_guess guess = {.word = key};
    const char *start = (const char *)asked->bytes;
    for (const char *each = start; each < start + asked->length; each += strlen(each) + 1) {
        if (strcasecmp(each, key) == 0) {
            return (struct text_guess){.word = key, .best = each};
        }
    }
    for (const char *each = start; each < start + asked->length; each += strlen(each) + 1) {
        text_guess_offer(&guess, each);
    }
    guess.distance = int_max(guess.distance, 1);
    return guess;
}

/* A required key that is missing is most often there, misspelt. */
static void fail_missing(struct node node, const char *expected)
{
    struct text_guess guess = {.word = node.key};
    const struct buffer *asked = node.key != NULL ? asked_of(node.reader, node.parent) : NULL;
    const char *key;
    json_t *value;
    json_object_foreach (node.parent, key, value) {
        if (asked != NULL && nearest_asked(asked, key).distance > 0) {
            text_guess_offer(&guess, key);
        }
    }
    if (text_guess_is_close(&guess)) {
        node_fail(node, "missing (is \"%s\" misspelt?); expected %s", guess.best, expected);
    } else {
        node_fail(node, "missing; expected %s", expected);
    }
}

void reader_expected(struct node node, const char *format, ...)
{
    if (node_failed(node)) {
        return;
    }
    char expected[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);

    if (node.value == NULL) {
        fail_missing(node, expected);
    } else if (json_is_array(node.value)) {
        node_fail(node, "expected %s, found a list of %zu", expected, json_array_size(node.value));
    } else if (json_is_object(node.value)) {
        node_fail(node, "expected %s, found an object", expected);
    } else {
        char *whole = memory_require(json_dumps(node.value, JSON_ENCODE_ANY));
        char found[64];
        bool fits = text_copy(found, sizeof found, whole);
        node_fail(node, "expected %s, found %s%s", expected, found, fits ? "" : "...");
        free(whole);
    }
}

static bool expect_object(struct node node)
{
    if (!json_is_object(node.value)) {
        reader_expected(node, "an object in { }");
    }
    return !node_failed(node);
}

struct node node_get(struct node object, const char *key)
{
    struct node member = {.reader = object.reader, .parent = object.value, .key = key};
    if (!expect_object(object)) {
        return member;
    }
    note_asked(object.reader, object.value, key);
    const char *spelling;
    json_t *value;
    json_object_foreach (object.value, spelling, value) {
        if (strcasecmp(spelling, key) != 0) {
            continue;
        }
        if (member.value != NULL) {
            node_fail(member, "given twice, also as \"%s\"", spelling);
        }
        member.key = spelling;
        member.value = value;
    }
    return member;
}

bool node_exists(struct node node)
{
    return node.value != NULL && !node_failed(node);
}

int node_count(struct node array, int least, int most)
{
    size_t count = json_array_size(array.value);
    if (!json_is_array(array.value) || count < (size_t)least || count > (size_t)most) {
        if (least == most) {
            reader_expected(array, "a list of %d in [ ]", least);
        } else {
            reader_expected(array, "a list of %d to %d in [ ]", least, most);
        }
    }
    return node_failed(array) ? 0 : (int)count;
}

struct node node_at(struct node array, int index)
{
    if (!json_is_array(array.value)) {
        reader_expected(array, "a list in [ ]");
    }
    return (struct node){.reader = array.reader,
                         .value = json_array_get(array.value, (size_t)index),
                         .parent = array.value,
                         .index = index};
}

void node_each(struct node object, reader_function *visit, void *context)
{
    if (!expect_object(object)) {
        return;
    }
    struct node member = {.reader = object.reader, .parent = object.value};
    json_object_foreach (object.value, member.key, member.value) {
        if (asked_of(object.reader, object.value) != NULL) {
            note_asked(object.reader, object.value, member.key);
        }
        if (!node_failed(object) && strcasecmp(member.key, comment_key) != 0) {
            visit(member, context);
        }
    }
}

static void refuse_unknown_keys(struct reader *reader, json_t *value)
{
    const struct buffer *asked = json_is_object(value) ? asked_of(reader, value) : NULL;
    struct node member = {.reader = reader, .parent = value};
    json_object_foreach (value, member.key, member.value) {
        if (asked != NULL && !reader->failed && strcasecmp(member.key, comment_key) != 0) {
            struct text_guess guess = nearest_asked(asked, member.key);
            if (guess.distance > 0) {
                node_fail(member, "unknown key; the nearest is \"%s\"", guess.best);
            }
        }
        refuse_unknown_keys(reader, member.value);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        refuse_unknown_keys(reader, json_array_get(value, i));
    }
}

struct node reader_start(struct reader *reader, const char *file, json_t *root, struct fault *fault)
{
    *reader = (struct reader){.file = file, .root = root, .fault = fault};
    return (struct node){.reader = reader, .value = root};
}

static void free_asked(void *asked)
{
    buffer_release(asked);
    free(asked);
}

bool reader_finish(struct reader *reader)
{
    refuse_unknown_keys(reader, reader->root);
    map_release(&reader->asked, free_asked);
    return !reader->failed;
}

bool reader_load(const char *path, reader_function *read, void *context, struct fault *fault)
{
    json_t *root = document_read_json(path, fault);
    if (root == NULL) {
        return false;
    }
    struct reader reader;
    read(reader_start(&reader, path, root, fault), context);
    bool sound = reader_finish(&reader);
    json_decref(root);
    return sound;
}

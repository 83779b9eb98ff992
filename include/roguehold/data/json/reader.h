/*
 * Walks a JSON document, checking each value, so that a fault names the file, the place and what
 * was expected:
 *
 *     etc/dungeon/monsters.json: monsters[2].health: expected a whole number from 1 to 999, found 0
 *
 * The first fault sticks. After it every call does nothing and returns a harmless value (the lowest
 * number allowed, an empty string, no elements), so a loader reads straight through and asks
 * reader_finish() once at the end.
 *
 * Keys and choices match in any letter case. reader_finish() also refuses any key that nobody asked
 * for in an object that was looked into, so a misspelt optional key is never ignored. A key named
 * "comment" is allowed everywhere.
 */
#ifndef ROGUEHOLD_DATA_JSON_READER_H
#define ROGUEHOLD_DATA_JSON_READER_H

#include <jansson.h>
#include <stdint.h>

#include "roguehold/base/fault.h"
#include "roguehold/base/map.h"

struct reader {
    const char *file;
    json_t *root;
    struct fault *fault;
    bool failed;
    struct map asked; /* by object: the keys that were asked of it */
};

/* A place in the document. Cheap to copy; valid until reader_finish(). */
struct node {
    struct reader *reader;
    json_t *value;   /* NULL if the document has nothing here */
    json_t *parent;  /* NULL for the root */
    const char *key; /* its key, if the parent is an object */
    int index;       /* its index, if the parent is an array */
};

/* Borrows `root`, and returns its node. */
struct node reader_start(struct reader *reader, const char *file, json_t *root,
                         struct fault *fault);

/* True if the whole document was right. Must be called, to release the reader. */
bool reader_finish(struct reader *reader);

/* Reads a file, hands its root to `read`, and finishes. */
typedef void reader_function(struct node root, void *context);
bool reader_load(const char *path, reader_function *read, void *context, struct fault *fault);

/* An object's member. It is no fault for it to be absent until its value is asked for. */
struct node node_get(struct node object, const char *key);
bool node_exists(struct node node);

/* An array's length, which must be in least..most, and its elements. */
int node_count(struct node array, int least, int most);
struct node node_at(struct node array, int index);

/* Visits every member of an object whose keys are free; the key is in `member.key`. */
void node_each(struct node object, reader_function *visit, void *context);

int node_int(struct node node, int lowest, int highest);
int node_int_or(struct node node, int lowest, int highest, int absent);
int64_t node_int64(struct node node, int64_t lowest, int64_t highest);
bool node_bool(struct node node);
bool node_bool_or(struct node node, bool absent);

/* Lives as long as the document. */
const char *node_string(struct node node);

/* A string that must fit in `size` bytes. */
void node_copy(struct node node, char *out, size_t size);

/* A name for other files to refer to: letters, digits and underscores. Stored in lower case. */
void node_id(struct node node, char *out, size_t size);

/* Which of `names` the string is; 0 after a fault. */
int node_choice(struct node node, const char *const *names, int count);

/* A string of exactly one character that is one cell wide. */
uint32_t node_glyph(struct node node);

/* "#rrggbb", as 0xrrggbb. */
uint32_t node_colour(struct node node);

/* Reports a fault of the caller's own at this place. */
void node_fail(struct node node, const char *format, ...) PRINTF_LIKE(2, 3);
bool node_failed(struct node node);

#endif

/*
 * A form is a place in a snapshot that is being either written or read. Each field is described
 * once, by one call that serves both ways, so saving and loading cannot drift apart.
 *
 * Reading follows the reader's rule: the first fault sticks, and every later call stores a harmless
 * value that is within its bounds. Writing never changes a value.
 */
#ifndef ROGUEHOLD_DATA_RUNS_RUN_JSON_FORM_H
#define ROGUEHOLD_DATA_RUNS_RUN_JSON_FORM_H

#include "data/json/draft.h"
#include "roguehold/data/json/reader.h"
#include "roguehold/domain/dungeon/ids.h"
#include "roguehold/domain/dungeon/run.h"

struct form {
    const struct rules *rules;
    struct draft *draft; /* NULL while reading */
    int out;             /* the object or list in it that is being written */
    struct node in;      /* the one being read */
};

/* In a list, `key` is NULL and `index` counts up from 0. */
struct field {
    struct form parent;
    const char *key;
    int index;
};

struct field form_key(struct form object, const char *key);
struct field form_at(struct form list, int index);

struct form form_object(struct field field);
struct form form_list(struct field field, int *count, int least, int most);

/* False, and null in the snapshot, if the thing is absent. `present` counts only while writing. */
bool form_optional(struct field field, bool present);

/* The same, but an absent thing's key is left out. */
bool form_present(struct field field, bool present);

void form_int(struct field field, int *value, int lowest, int highest);
void form_bool(struct field field, bool *value);

/* As a string of digits, because many JSON readers round numbers beyond 53 bits. */
void form_uint64(struct field field, uint64_t *value);

/* These return the value, because an enumeration cannot be passed as an int pointer. */
int form_choice(struct field field, int value, const char *const *names, int count);
const char *form_string(struct field field, const char *value);

/* An index into a table of the content, by its id. */
void form_id(struct field field, enum ids table, int *index);
void form_optional_monster_type(struct field field, int *type);

void form_item(struct form object, struct item *item);
void form_stats(struct field field, int stats[STAT_COUNT]);

/* The keys "x" and "y" of a cell that can be walked on. */
void form_place(struct form object, const struct grid *grid, struct point *at);

/* While reading, a fault at this place unless `holds`. */
void form_require(struct field field, bool holds, const char *expected);

/* The parts of a snapshot. A run without systems has none of what is `deep`. */
void form_floor(struct form object, bool deep, struct floor *floor);
void form_floor_features(struct form object, struct floor *floor);
void form_marks(struct field field, struct grid *grid, struct rect area);
void form_deep(struct form object, struct run *run);

#endif

/*
 * A JSON document that is built only to be printed, as jansson would with JSON_COMPACT and
 * JSON_SORT_KEYS. jansson allocates for every value and hashes every key, which for snapshots came
 * to a tenth of all that the server does.
 *
 * A value is known by its number. The first that is added, with any parent, is the whole document.
 * A zeroed draft is empty.
 */
#ifndef ROGUEHOLD_DATA_JSON_DRAFT_H
#define ROGUEHOLD_DATA_JSON_DRAFT_H

#include "roguehold/base/buffer.h"

struct draft {
    struct draft_value *values;
    int count, capacity;
    struct buffer text; /* of the values that hold no others, as they will be printed */
};

/* In a list `key` is NULL. In an object it is borrowed, and must not be there already. */
struct draft_place {
    struct draft *draft;
    int parent;
    const char *key;
};

int draft_object(struct draft_place place);
int draft_list(struct draft_place place);

/* `text` is UTF-8. */
void draft_string(struct draft_place place, const char *text);

/* `word` is JSON already: a number, true, false or null. */
void draft_word(struct draft_place place, const char *word);

/* Returns the text, to be released with free(), and leaves the draft empty. */
char *draft_finish(struct draft *draft);

#endif

/*
 * Edits to a JSON document, one a line. An input that is edits, and not a whole document, nearly
 * always gets past the JSON parser, and stays good when etc/ or the engine changes.
 *
 *     PLACE=VALUE     sets it to some JSON, or else to that text as a string
 *     PLACE!ANYTHING  sets it to one of a table of awkward values of its type
 *     PLACE<PLACE     copies another value over it
 *     PLACE~N TEXT    writes over a string from its Nth byte
 *     PLACE+          repeats an element of an array
 *     PLACE           removes it
 *
 * A place is a path such as "monsters.json/0/speed". A step that names nothing picks, by its hash,
 * one of all the values below.
 */
#ifndef ROGUEHOLD_TESTS_FUZZ_EDIT_H
#define ROGUEHOLD_TESTS_FUZZ_EDIT_H

#include <jansson.h>
#include <stdbool.h>

enum {
    EDITS_MOST = 12
};

/*
 * Tries the lines in turn, cutting them up in place. An edit is kept only if `accepts` takes the
 * result, so the document grows ever stranger. Returns how many were kept.
 */
int edit_each(json_t **document, char *lines, bool (*accepts)(void *context, json_t *document),
              void *context);

#endif

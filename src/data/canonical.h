/* One spelling for each JSON value, so that equal values have equal hashes. */
#ifndef ROGUEHOLD_DATA_CANONICAL_H
#define ROGUEHOLD_DATA_CANONICAL_H

#include <jansson.h>

enum {
    CANONICAL_HASH_SIZE = 65
};

/* With sorted keys and no spacing. Release it with free(). */
char *canonical_text(const json_t *json);

/* BLAKE2b-256, in hex. */
void canonical_hash(const char *text, char hash[CANONICAL_HASH_SIZE]);

#endif

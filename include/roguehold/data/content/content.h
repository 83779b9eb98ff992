/*
 * The files of etc/dungeon/, checked and turned into rules. Whatever is accepted is safe to play.
 * These functions share no state, so any thread may call them.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_CONTENT_H
#define ROGUEHOLD_DATA_CONTENT_CONTENT_H

#include <stdatomic.h>

#include "roguehold/base/fault.h"
#include "roguehold/domain/dungeon/rules.h"

struct content {
    struct rules rules;
    char hash[65];     /* BLAKE2b-256 of `text`, in hex */
    char *text;        /* all the files as one JSON object, with sorted keys and no spacing */
    atomic_int shares; /* its owners, less one; all else never changes */
};

/* Both return NULL on a fault, which names the file, the place and the cause. */
struct content *content_load(const char *etc_directory, struct fault *fault);

/* From the `text` of content that was stored. */
struct content *content_parse(const char *text, struct fault *fault);

/*
 * Makes the caller one more owner. A reload gives the server's content up, so whoever keeps a
 * pointer to it from one callback to the next needs a share. Returns its argument.
 */
const struct content *content_share(const struct content *content);

/* Gives up the caller's share, and frees it if that was the last. Accepts NULL. */
void content_free(const struct content *content);

#endif

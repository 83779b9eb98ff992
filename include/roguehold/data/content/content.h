/*
 * The files of etc/dungeon/, checked and turned into rules. Whatever is accepted is safe to play.
 * These functions share no state, so any thread may call them.
 */
#ifndef ROGUEHOLD_DATA_CONTENT_CONTENT_H
#define ROGUEHOLD_DATA_CONTENT_CONTENT_H

#include "roguehold/base/fault.h"
#include "roguehold/domain/dungeon/rules.h"

struct content {
    struct rules rules;
    char hash[65]; /* BLAKE2b-256 of `text`, in hex */
    char *text;    /* all the files as one JSON object, with sorted keys and no spacing */
};

/* Both return NULL on a fault, which names the file, the place and the cause. */
struct content *content_load(const char *etc_directory, struct fault *fault);

/* From the `text` of content that was stored. */
struct content *content_parse(const char *text, struct fault *fault);

/* Accepts NULL. */
void content_free(struct content *content);

#endif

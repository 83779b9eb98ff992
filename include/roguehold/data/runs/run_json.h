/*
 * A run as versioned JSON, with content named by id, so that it opens under later rules.
 * These functions share no state, so any thread may call them.
 */
#ifndef ROGUEHOLD_DATA_RUNS_RUN_JSON_H
#define ROGUEHOLD_DATA_RUNS_RUN_JSON_H

#include <jansson.h>

#include "roguehold/base/fault.h"
#include "roguehold/domain/dungeon/run.h"

enum {
    RUN_JSON_VERSION = 1,
    RUN_HASH_SIZE = 65
};

/* A new reference. It holds the seed and every secret of the floor. */
json_t *run_json_encode(const struct rules *rules, const struct run *run);

/* Borrows `json`. Whatever is accepted is safe to play; after a fault `run` is unchanged. */
bool run_json_decode(const struct rules *rules, json_t *json, struct run *run, struct fault *fault);

/* The same, as compact text. Release it with free(). */
char *run_json_print(const struct rules *rules, const struct run *run);
bool run_json_parse(const struct rules *rules, const char *text, struct run *run,
                    struct fault *fault);

/* BLAKE2b-256 of the whole state in hex, the same on every compiler and machine. */
void run_json_hash(const struct rules *rules, const struct run *run, char hash[RUN_HASH_SIZE]);

#endif

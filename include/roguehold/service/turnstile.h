/*
 * Lets only a few of each key's requests through at a time, and keeps the rest in order. With an
 * address as the key, one that sends a thousand passwords waits for itself, and nobody else does.
 */
#ifndef ROGUEHOLD_SERVICE_TURNSTILE_H
#define ROGUEHOLD_SERVICE_TURNSTILE_H

#include <stdbool.h>
#include <sys/queue.h>

#include "roguehold/base/map.h"

/* A zeroed one is empty. It holds memory only for keys that have requests. */
struct turnstile {
    struct map lanes;
};

/* Embedded in a request. A zeroed one has not entered. */
struct turnstile_pass {
    struct turnstile_lane *lane;
    bool is_through;
    TAILQ_ENTRY(turnstile_pass) in_lane;
};

/* Returns whether it goes through at once. */
bool turnstile_enter(struct turnstile *turnstile, struct turnstile_pass *pass, const char *key,
                     int width);

/* Returns the pass that goes through in its place, or NULL. */
struct turnstile_pass *turnstile_leave(struct turnstile *turnstile, struct turnstile_pass *pass);

void turnstile_release(struct turnstile *turnstile);

#endif

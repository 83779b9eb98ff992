/*
 * Lets only a few of each key's requests through at a time, and keeps the rest in order. With an
 * address as the key, one that sends a thousand passwords waits for itself, and nobody else does.
 */
#ifndef ROGUEHOLD_SERVICE_ACCOUNTS_FAIR_QUEUE_H
#define ROGUEHOLD_SERVICE_ACCOUNTS_FAIR_QUEUE_H

#include <stdbool.h>
#include <sys/queue.h>

#include "roguehold/base/map.h"

/* A zeroed one is empty. It holds memory only for keys that have requests. */
struct fair_queue {
    struct map lanes;
};

/* Embedded in a request. A zeroed one has not entered. */
struct fair_queue_pass {
    struct fair_queue_lane *lane;
    bool is_through;
    TAILQ_ENTRY(fair_queue_pass) in_lane;
};

/* Returns whether it goes through at once. */
bool fair_queue_enter(struct fair_queue *fair_queue, struct fair_queue_pass *pass, const char *key,
                      int width);

/* Returns the pass that goes through in its place, or NULL. */
struct fair_queue_pass *fair_queue_leave(struct fair_queue *fair_queue,
                                         struct fair_queue_pass *pass);

void fair_queue_release(struct fair_queue *fair_queue);

#endif

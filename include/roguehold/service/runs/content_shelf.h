/*
 * The dungeon content of the runs that are in memory. Runs that began under the same content use
 * one copy of it, which goes with the last of them. A zeroed shelf is empty.
 */
#ifndef ROGUEHOLD_SERVICE_RUNS_CONTENT_SHELF_H
#define ROGUEHOLD_SERVICE_RUNS_CONTENT_SHELF_H

#include "roguehold/base/map.h"
#include "roguehold/data/content/content.h"

struct content_shelf {
    struct map by_hash;
};

/* The shelf's copy of that content, good until it is given back. */
const struct content *content_shelf_borrow(struct content_shelf *shelf,
                                           const struct content *content);
void content_shelf_give_back(struct content_shelf *shelf, const struct content *content);

/* All must have been given back. */
void content_shelf_release(struct content_shelf *shelf);

#endif

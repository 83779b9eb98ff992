/* All that is stored of one player, as one JSON document. docs/playing.md describes it. */
#ifndef ROGUEHOLD_DATA_EXPORT_H
#define ROGUEHOLD_DATA_EXPORT_H

#include "roguehold/data/content.h"
#include "roguehold/data/database.h"

enum {
    EXPORT_VERSION = 1
};

/*
 * A living hero's whole state gives its dungeon away, so it is included only `with_heroes`, and
 * only for a run that export_unrank() has taken off the leaderboards. Release the text with free();
 * it is NULL if the database holds text that is not UTF-8.
 */
char *export_print(struct database *database, int64_t account, const struct content *current,
                   bool with_heroes);

/* Passes over a daily, whose dungeon is everyone else's too. */
void export_unrank(struct database *database, int64_t account);

#endif

/* All that is stored of one player, as one JSON document. docs/backups.md describes it. */
#ifndef ROGUEHOLD_DATA_BACKUP_EXPORT_H
#define ROGUEHOLD_DATA_BACKUP_EXPORT_H

#include "roguehold/data/content/content.h"
#include "roguehold/data/database.h"

#define EXPORT_FORMAT "roguehold-export"

enum {
    EXPORT_VERSION = 1
};

/* A living hero's whole state gives its dungeon away. */
enum export_scope {
    EXPORT_PLAIN,
    EXPORT_HEROES,   /* and the states of runs that are unranked, though never of a daily */
    EXPORT_COMPLETE, /* the operator's: every state and seed, and what the player logs in with */
};

/* Release the text with free(). It is NULL if the database holds text that is not UTF-8. */
char *export_print(struct database *database, int64_t account, const struct content *current,
                   enum export_scope scope);

/* Passes over a daily, whose dungeon is everyone else's too. */
void export_unrank(struct database *database, int64_t account);

/* A statistic's key in the document. */
const char *export_statistic_key(int index);

#endif

/*
 * Backups. One is a single SQLite file: a copy of the database, with one more table that holds the
 * SSH host key. These functions wait for the disk, so the loop never calls them.
 */
#ifndef ROGUEHOLD_DATA_BACKUP_BACKUP_H
#define ROGUEHOLD_DATA_BACKUP_BACKUP_H

#include "roguehold/data/json/document.h"

struct backup_order {
    const char *state_dir;
    const char *path;
    bool may_replace;

    /* If not NULL, asked now and then. True gives the backup up. */
    bool (*is_cancelled)(void *context);
    void *context;
};

struct backup_facts {
    int64_t bytes;
    int64_t accounts, runs;
    bool has_host_key;
};

/* Only reads the state directory, where a server may be running. A failure leaves no file. */
bool backup_take(const struct backup_order *order, struct backup_facts *facts, struct fault *fault);

/*
 * Refuses while a server runs, and changes nothing unless the file is sound. What it replaces goes
 * into a new directory, `aside`, which is empty text if there was nothing.
 */
bool backup_restore(const char *state_dir, const char *path, struct backup_facts *facts,
                    struct path *aside, struct fault *fault);

/* The backups that a server takes by itself: those in one directory with one start to their names.
 */
struct backup_series {
    struct path directory;
    const char *prefix;
    int keep;
};

/* When the latest was taken, by its name; 0 if there is none. One dated after `now` is ignored. */
int64_t backup_series_latest(const struct backup_series *series, int64_t now);

/* Takes one, puts its name in `path` and, only then, deletes the oldest. `order.path` is not read.
 */
bool backup_series_add(const struct backup_series *series, struct backup_order order, int64_t now,
                       struct path *path, struct backup_facts *facts, struct fault *fault);

#endif

/* What taking a backup and restoring one share. */
#ifndef ROGUEHOLD_DATA_BACKUP_BACKUP_PRIVATE_H
#define ROGUEHOLD_DATA_BACKUP_BACKUP_PRIVATE_H

#include <sqlite3.h>

#include "roguehold/data/backup/backup.h"

/* A draft is named after the file that it will become, with this and six letters more. */
#define BACKUP_DRAFT_MARK ".part-"

enum {
    BACKUP_PATIENCE_MS = 10 * 1000
};

struct backup_date {
    char text[24]; /* 20240131T235959Z */
};

struct backup_date backup_date(int64_t time);

struct path backup_directory_of(const char *path);

/* Creates an empty, private file beside `path`. */
bool backup_draft(const char *path, struct path *draft, struct fault *fault);
void backup_discard(const struct path *draft);

/* Of a file or a directory. Never of a database that is open: closing it would drop the locks. */
bool backup_sync(const char *path, struct fault *fault);

/* NULL on a fault. `order` may be NULL. */
sqlite3 *backup_open(const char *path, int flags, const struct backup_order *order,
                     struct fault *fault);

/* Runs one statement. Its "?", if it has one, is `text`; the first value it gives goes to `out`. */
bool backup_run(sqlite3 *handle, const char *sql, const char *text, struct buffer *out,
                struct fault *fault);

/* Copies the database as of one moment into an empty file. */
bool backup_copy(sqlite3 *source, const struct path *draft, struct fault *fault);

/* Looks at every page, and counts what the database holds. */
bool backup_check(sqlite3 *handle, struct backup_facts *facts, struct fault *fault);

#endif

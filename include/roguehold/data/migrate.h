/* Brings a database up to date with the numbered files of db/, which are compiled in. */
#ifndef ROGUEHOLD_DATA_MIGRATE_H
#define ROGUEHOLD_DATA_MIGRATE_H

#include "roguehold/data/database.h"

/*
 * Opens the database for writing, after creating or migrating it in one transaction. A file from a
 * newer version or another program is refused, and not written to.
 */
struct database *migrate_open(const char *path, int patience_ms, struct fault *fault);

/* Whether migrate_open() would accept the file, which is only read. */
bool migrate_check(const char *path, int patience_ms, struct fault *fault);

#endif

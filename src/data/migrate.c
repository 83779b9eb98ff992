#include "roguehold/data/migrate.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x52676864,     /* "Rghd" */
    MIGRATION_CACHE_KB = 256 * 1024, /* one may rewrite large tables */
};

/* A database's user_version is how many of these it has had. Never edit one that was released. */
static const char *const migrations[] = {
#include "migrations.inc"
};

static bool is_ours(struct database *database, struct fault *fault)
{
    database_begin(database);
    int64_t application = database_number(database, "PRAGMA application_id", NULL);
    int64_t version = database_number(database, "PRAGMA user_version", NULL);
    int64_t objects = database_number(database, "SELECT count(*) FROM sqlite_schema", NULL);
    if (!database_end(database, fault)) {
        return false;
    }
    bool is_blank = application == 0 && version == 0 && objects == 0;
    if (!is_blank && (application != APPLICATION_ID || version < 0)) {
        return fault_set(fault, "this is not a Roguehold database");
    }
    if (version > COUNT_OF(migrations)) {
        return fault_set(fault,
                         "this database is from a newer version of Roguehold (schema %" PRId64
                         "; this version knows %d), and was left untouched",
                         version, COUNT_OF(migrations));
    }
    return true;
}

/* Looks through a read-only connection: merely closing one that can write may change the file. */
bool migrate_check(const char *path, int patience_ms, struct fault *fault)
{
    if (access(path, F_OK) != 0) {
        return true;
    }
    struct database *database = database_open(path, DATABASE_READ, patience_ms, fault);
    bool sound = database != NULL && (is_ours(database, fault) || fault_prefix(fault, "%s", path));
    database_close(database);
    return sound;
}

/* A pragma takes no bound values. */
static void set_pragma(struct database *database, const char *name, int64_t value)
{
    char sql[64];
    snprintf(sql, sizeof sql, "PRAGMA %s = %" PRId64, name, value);
    database_script(database, sql);
}

static bool migrate(struct database *database, struct fault *fault)
{
    database_begin(database);
    int64_t version = database_number(database, "PRAGMA user_version", NULL);
    int64_t usual_cache = database_number(database, "PRAGMA cache_size", NULL);
    set_pragma(database, "cache_size", -MIGRATION_CACHE_KB);
    for (; version < COUNT_OF(migrations); version++) {
        database_script(database, migrations[version]);
        set_pragma(database, "application_id", APPLICATION_ID);
        set_pragma(database, "user_version", version + 1);
    }
    set_pragma(database, "cache_size", usual_cache);
    return database_end(database, fault);
}

struct database *migrate_open(const char *path, int patience_ms, struct fault *fault)
{
    if (!migrate_check(path, patience_ms, fault)) {
        return NULL;
    }
    struct database *database = database_open(path, DATABASE_WRITE, patience_ms, fault);
    if (database != NULL && !migrate(database, fault)) {
        fault_prefix(fault, "%s: cannot prepare the database", path);
        database_close(database);
        return NULL;
    }
    return database;
}

#include "roguehold/data/database.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/map.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct database {
    sqlite3 *handle;
    enum database_access access;
    struct map statements; /* by the address of their SQL */
    int error;
    struct fault cause;
};

/* The errno behind an I/O error, or 0. After a failed commit, only the log's file remembers it. */
static int system_error_of(sqlite3 *handle)
{
    int error = sqlite3_system_errno(handle);
    int kind = sqlite3_extended_errcode(handle);
    sqlite3_file *log = NULL;
    if (kind == SQLITE_IOERR_WRITE || kind == SQLITE_IOERR_FSYNC) {
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    }
    if (log != NULL && log->pMethods != NULL) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &error);
    }
    return error;
}

/* Returns whether `result` is a success, and keeps the first one that is not. */
static bool note(struct database *database, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return true;
    }
    if (database->error == SQLITE_OK) {
        database->error = result;
        fault_set(&database->cause, "%s", sqlite3_errmsg(database->handle));
        int system_error = system_error_of(database->handle);
        if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system_error != 0) {
            char words[128];
            fault_set(&database->cause, "%s (%s)", sqlite3_errstr(result),
                      strerror_r(system_error, words, sizeof words));
        }
    }
    return false;
}

static bool has_log(struct database *database)
{
    return database_number(database, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", NULL);
}

/*
 * Changing to a write-ahead log rewrites only the file's header, so it is done with no rollback
 * journal on disk. If a crash left one, no read-only connection could look at the file again.
 */
static void prepare_to_write(struct database *database)
{
    if (!has_log(database)) {
        database_script(database, "PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL");
    }
    /* Where a file system cannot have one, SQLite keeps the old mode and reports no error. */
    if (!has_log(database) && !database_failed(database)) {
        database->error = SQLITE_CANTOPEN;
        fault_set(&database->cause, "its file system cannot hold a write-ahead log");
    }
    /* A full house writes the same pages again and again: rarer checkpoints copy each just once. */
    database_script(database, "PRAGMA synchronous = FULL;"
                              "PRAGMA cache_size = -8192;"
                              "PRAGMA wal_autocheckpoint = 3000;"
                              "PRAGMA journal_size_limit = 16777216;"
                              "PRAGMA temp_store = MEMORY;"
                              "PRAGMA foreign_keys = ON;");
}

void database_set_up(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

struct database *database_open(const char *path, enum database_access access, int patience_ms,
                               struct fault *fault)
{
    struct database *database = memory_new(sizeof *database);
    database->access = access;
    int flags = access == DATABASE_WRITE ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                                         : SQLITE_OPEN_READONLY;
    if (note(database,
             sqlite3_open_v2(path, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL))) {
        sqlite3_busy_timeout(database->handle, patience_ms);
    }
    if (access == DATABASE_WRITE) {
        prepare_to_write(database);
    }
    if (database_failed(database)) {
        fault_set(fault, "%s: cannot open: %s", path, database->cause.text);
        database_close(database);
        return NULL;
    }
    return database;
}

static void finalise(void *statement)
{
    sqlite3_finalize(statement);
}

void database_close(struct database *database)
{
    if (database != NULL) {
        map_release(&database->statements, finalise);
        sqlite3_close(database->handle);
        free(database);
    }
}

static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *statement = map_get(&database->statements, &sql, sizeof sql);
    if (statement != NULL) {
        sqlite3_reset(statement);
    } else if (note(database, sqlite3_prepare_v3(database->handle, sql, -1,
                                                 SQLITE_PREPARE_PERSISTENT, &statement, NULL))) {
        map_put(&database->statements, &sql, sizeof sql, statement);
    }
    return statement;
}

static int bind(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
    /* SQLite takes a copy, so that a value may be a temporary. */
    const sqlite3_destructor_type copy = SQLITE_TRANSIENT;
    switch (value->type) {
    case SQL_IS_TEXT:
        return sqlite3_bind_text(statement, index, value->bytes, -1, copy);
    case SQL_IS_BLOB:
        return sqlite3_bind_blob64(statement, index, value->bytes != NULL ? value->bytes : "",
                                   (sqlite3_uint64)value->number, copy);
    default:
        return sqlite3_bind_int64(statement, index, value->number);
    }
}

struct rows database_query(struct database *database, const char *sql,
                           const struct sql_value *values)
{
    struct rows rows = {.database = database};
    if (!database_failed(database)) {
        rows.statement = prepare(database, sql);
    }
    for (int i = 0; !database_failed(database) && values != NULL && values[i].type != SQL_END;
         i++) {
        note(database, bind(rows.statement, i + 1, &values[i]));
    }
    return rows;
}

void database_run(struct database *database, const char *sql, const struct sql_value *values)
{
    struct rows rows = database_query(database, sql, values);
    while (rows_next(&rows)) {
    }
}

int64_t database_number(struct database *database, const char *sql, const struct sql_value *values)
{
    struct rows rows = database_query(database, sql, values);
    int64_t number = rows_next(&rows) ? rows_number(&rows) : 0;
    if (!database_failed(database)) {
        note(database, sqlite3_reset(rows.statement));
    }
    return number;
}

void database_script(struct database *database, const char *sql)
{
    if (!database_failed(database)) {
        note(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
    }
}

bool rows_next(struct rows *rows)
{
    if (database_failed(rows->database)) {
        return false;
    }
    rows->column = 0;
    int result = sqlite3_step(rows->statement);
    return note(rows->database, result) && result == SQLITE_ROW;
}

int64_t rows_number(struct rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

int rows_int(struct rows *rows)
{
    return sqlite3_column_int(rows->statement, rows->column++);
}

const char *rows_text(struct rows *rows)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, rows->column++);
    return text != NULL ? (const char *)text : "";
}

void rows_copy(struct rows *rows, char *out, size_t size)
{
    text_copy(out, size, rows_text(rows));
}

const uint8_t *rows_blob(struct rows *rows, size_t *length)
{
    const void *bytes = sqlite3_column_blob(rows->statement, rows->column);
    *length = (size_t)sqlite3_column_bytes(rows->statement, rows->column++);
    return bytes != NULL ? bytes : "";
}

/* A query that was not read to its end would hold its locks. */
static void abandon_queries(struct database *database)
{
    sqlite3_stmt *statement = NULL;
    while ((statement = sqlite3_next_stmt(database->handle, statement)) != NULL) {
        if (sqlite3_stmt_busy(statement)) {
            sqlite3_reset(statement);
        }
    }
}

void database_begin(struct database *database)
{
    database->error = SQLITE_OK;
    database_run(database, database->access == DATABASE_WRITE ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
}

bool database_end(struct database *database, struct fault *fault)
{
    abandon_queries(database);
    database_run(database, "COMMIT", NULL);
    if (!database_failed(database)) {
        return true;
    }
    /* After some errors SQLite has rolled back by itself, and this one fails harmlessly. */
    sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    *fault = database->cause;
    return false;
}

void database_begin_part(struct database *database)
{
    database_run(database, "SAVEPOINT part", NULL);
}

bool database_end_part(struct database *database, struct fault *fault)
{
    abandon_queries(database);
    int error = database->error;
    bool refused = error == SQLITE_CONSTRAINT || error == SQLITE_MISMATCH || error == SQLITE_TOOBIG;
    if (refused) {
        *fault = database->cause;
        database->error = SQLITE_OK;
        database_run(database, "ROLLBACK TO part", NULL);
    }
    database_run(database, "RELEASE part", NULL);
    return !refused;
}

bool database_failed(const struct database *database)
{
    return database->error != SQLITE_OK;
}

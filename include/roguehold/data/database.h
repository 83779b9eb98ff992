/*
 * One connection to SQLite, for one thread at a time.
 *
 * The first error sticks. After it, statements do nothing and queries have no rows, so a job runs
 * straight through and its caller asks database_failed() once.
 */
#ifndef ROGUEHOLD_DATA_DATABASE_H
#define ROGUEHOLD_DATA_DATABASE_H

#include <stddef.h>
#include <stdint.h>

#include "roguehold/base/fault.h"

struct database;

/* A value for a "?". Values are always bound, and never pasted into SQL. */
struct sql_value {
    enum {
        SQL_END,
        SQL_IS_NUMBER,
        SQL_IS_TEXT,
        SQL_IS_BLOB
    } type;
    const void *bytes;
    int64_t number; /* or a blob's length */
};

#define SQL_NUMBER(value) ((struct sql_value){SQL_IS_NUMBER, NULL, (value)})
#define SQL_TEXT(value) ((struct sql_value){SQL_IS_TEXT, (value), 0}) /* NULL is SQL's NULL */
#define SQL_BLOB(bytes, length) ((struct sql_value){SQL_IS_BLOB, (bytes), (int64_t)(length)})
#define SQL_VALUES(...) ((const struct sql_value[]){__VA_ARGS__, {0}})

/* A query's result. Each rows_ function that returns a value moves on to the next column. */
struct rows {
    struct database *database;
    struct sqlite3_stmt *statement;
    int column;
};

enum database_access {
    DATABASE_READ,
    DATABASE_WRITE /* creates the file if it is missing */
};

/* Before the first connection: SQLite need not count its memory, which takes a lock each time. */
void database_set_up(void);

/* `patience_ms` is how long a statement waits for someone else's lock. */
struct database *database_open(const char *path, enum database_access access, int patience_ms,
                               struct fault *fault);
void database_close(struct database *database);

/* `sql` must be a string literal: it is prepared once and known by its address. */
struct rows database_query(struct database *database, const char *sql,
                           const struct sql_value *values);
void database_run(struct database *database, const char *sql, const struct sql_value *values);

/* The first column of the first row; 0 if there is none. */
int64_t database_number(struct database *database, const char *sql, const struct sql_value *values);

/* Any number of statements without values, from any string. */
void database_script(struct database *database, const char *sql);

bool rows_next(struct rows *rows);
int64_t rows_number(struct rows *rows);
int rows_int(struct rows *rows);
void rows_copy(struct rows *rows, char *out, size_t size);

/* These two are valid until the next row. NULL reads as empty. */
const char *rows_text(struct rows *rows);
const uint8_t *rows_blob(struct rows *rows, size_t *length);

/* Begins a transaction, and forgets any earlier error. */
void database_begin(struct database *database);

/* Commits, or rolls back after an error. On failure `fault` has the cause. */
bool database_end(struct database *database, struct fault *fault);

/*
 * A part of a transaction that is undone alone if its own statements are refused, as by a
 * constraint; database_end_part() then returns false and the transaction goes on. Trouble with the
 * disk or a lock sticks as usual, and fails the whole.
 */
void database_begin_part(struct database *database);
bool database_end_part(struct database *database, struct fault *fault);

bool database_failed(const struct database *database);

#endif

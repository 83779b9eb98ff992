/* Throwaway directories and databases. */
#ifndef ROGUEHOLD_TESTS_SCRATCH_H
#define ROGUEHOLD_TESTS_SCRATCH_H

#include "roguehold/data/json/document.h"
#include "roguehold/data/runs/run_store.h"
#include "roguehold/data/stores/account_store.h"

/* A new, private directory. Removing it takes all that it holds. */
struct path scratch_directory(void);
void scratch_remove(const char *directory);

/* Appends a file's bytes. False if there is no such file. */
bool scratch_read_file(const char *path, struct buffer *bytes);
void scratch_write_file(const char *path, const struct buffer *bytes);

/* Runs SQL as another program would. Returns the first value of the last row, or 0. */
int64_t scratch_sql(const char *path, const char *sql);

struct scratch {
    struct path directory;
    struct content *content; /* the shipped one, which is stored */
    struct database *database;
};

/* A cmocka fixture: *state is a migrated database in a transaction, which must commit at the end.
 */
int scratch_open(void **state);
int scratch_close(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_open, scratch_close)

/* `sql` must be a string literal. */
int64_t scratch_number(struct scratch *scratch, const char *sql);

int64_t scratch_add_guest(struct scratch *scratch, const char *name, int64_t now);

/* Stores the beginning of a classic run. */
struct run_state scratch_begin_run(struct scratch *scratch, int64_t account, uint64_t seed);

#endif

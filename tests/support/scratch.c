#include "scratch.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/state_dir.h"
#include "testing.h"

struct path scratch_directory(void)
{
    const char *parent = getenv("TMPDIR");
    struct path path = path_join(parent != NULL ? parent : "/tmp", "roguehold-test-XXXXXX");
    assert_non_null(mkdtemp(path.text));
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void scratch_remove(const char *directory)
{
    assert_int_equal(nftw(directory, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

bool scratch_read_file(const char *path, struct buffer *bytes)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    char piece[16384];
    for (size_t length; (length = fread(piece, 1, sizeof piece, file)) > 0;) {
        buffer_add(bytes, piece, length);
    }
    fclose(file);
    return true;
}

void scratch_write_file(const char *path, const struct buffer *bytes)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(buffer_string(bytes), 1, bytes->length, file), bytes->length);
    assert_int_equal(fclose(file), 0);
}

static int keep_first_value(void *context, int count, char **values, char **names)
{
    (void)count;
    (void)names;
    *(int64_t *)context = values[0] != NULL ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t scratch_sql(const char *path, const char *sql)
{
    sqlite3 *handle;
    int64_t value = 0;
    assert_int_equal(sqlite3_open(path, &handle), SQLITE_OK);
    sqlite3_busy_timeout(handle, 10000);
    if (sqlite3_exec(handle, sql, keep_first_value, &value, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(handle));
    }
    sqlite3_close(handle);
    return value;
}

int scratch_open(void **state)
{
    struct fault fault;
    struct scratch *scratch = *state = memory_new(sizeof *scratch);
    scratch->directory = scratch_directory();
    scratch->content = content_load("etc", &fault);
    scratch->database =
        migrate_open(path_join(scratch->directory.text, STATE_DATABASE).text, 0, &fault);
    if (scratch->content == NULL || scratch->database == NULL) {
        print_error("%s\n", fault.text);
        return -1;
    }
    database_begin(scratch->database);
    run_store_put_content(scratch->database, scratch->content);
    return 0;
}

int scratch_close(void **state)
{
    struct fault fault;
    struct scratch *scratch = *state;
    bool committed = database_end(scratch->database, &fault);
    if (!committed) {
        print_error("%s\n", fault.text);
    }
    database_close(scratch->database);
    content_free(scratch->content);
    scratch_remove(scratch->directory.text);
    free(scratch);
    return committed ? 0 : -1;
}

int64_t scratch_number(struct scratch *scratch, const char *sql)
{
    int64_t number = database_number(scratch->database, sql, NULL);
    assert_false(database_failed(scratch->database));
    return number;
}

int64_t scratch_add_guest(struct scratch *scratch, const char *name, int64_t now)
{
    struct account account = {.resume_hash = digest_of(name)};
    text_copy(account.name.text, sizeof account.name.text, name);
    return account_store_put(scratch->database, &account, now);
}

struct run_state scratch_begin_run(struct scratch *scratch, int64_t account, uint64_t seed)
{
    const struct rules *rules = &scratch->content->rules;
    struct run_state state = {.content = scratch->content};
    run_start(rules, rules_find_mode(rules, "classic"), seed, &state.run);
    state.id = run_store_begin(scratch->database, account, &state, 0);
    assert_int_not_equal(state.id, 0);
    return state;
}

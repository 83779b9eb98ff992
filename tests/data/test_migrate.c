#include "roguehold/data/migrate.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "support/scratch.h"
#include "support/testing.h"

struct place {
    struct path directory;
    struct path file;
};

static int open_place(void **state)
{
    struct place *place = *state = memory_new(sizeof *place);
    place->directory = scratch_directory();
    place->file = path_join(place->directory.text, "test.db");
    return 0;
}

static int close_place(void **state)
{
    struct place *place = *state;
    scratch_remove(place->directory.text);
    free(place);
    return 0;
}

static void migrate(const char *path)
{
    struct fault fault;
    struct database *database = migrate_open(path, 0, &fault);
    if (database == NULL) {
        fail_msg("%s", fault.text);
    }
    database_close(database);
}

static void assert_refused_untouched(const char *path, const char *cause)
{
    struct fault fault;
    struct buffer before = {0};
    struct buffer after = {0};
    assert_true(scratch_read_file(path, &before));
    assert_null(migrate_open(path, 0, &fault));
    assert_contains(fault.text, path);
    assert_contains(fault.text, cause);
    assert_true(scratch_read_file(path, &after));
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.bytes, after.bytes, before.length);
    buffer_release(&before);
    buffer_release(&after);
}

/* A database as the version that had only the first `count` files left it. */
static void make_old(const char *path, const glob_t *files, size_t count)
{
    struct buffer script = {0};
    for (size_t i = 0; i < count; i++) {
        assert_true(scratch_read_file(files->gl_pathv[i], &script));
    }
    buffer_add_format(&script,
                      "PRAGMA application_id = 0x52676864; PRAGMA user_version = %zu;"
                      "INSERT INTO accounts (name, name_key, created_at, seen_at)"
                      " VALUES ('Ada', 'ada', 1, 2)",
                      count);
    scratch_sql(path, buffer_string(&script));
    buffer_release(&script);
}

static void every_earlier_schema_is_brought_up_to_date_with_its_rows(void **state)
{
    static const char schema_size[] = "SELECT sum(length(sql)) FROM sqlite_schema";
    const char *path = ((struct place *)*state)->file.text;
    glob_t files;
    assert_int_equal(glob("db/*.sql", 0, NULL, &files), 0);
    migrate(path);
    int64_t fresh = scratch_sql(path, schema_size);
    for (size_t count = 1; count <= files.gl_pathc; count++) {
        assert_int_equal(remove(path), 0);
        make_old(path, &files, count);
        migrate(path);
        assert_int_equal(scratch_sql(path, "PRAGMA user_version"), files.gl_pathc);
        assert_int_equal(scratch_sql(path, schema_size), fresh);
        assert_int_equal(scratch_sql(path, "SELECT seen_at FROM accounts WHERE name = 'Ada'"), 2);
    }
    globfree(&files);
}

static void a_migration_that_fails_changes_nothing(void **state)
{
    const char *path = ((struct place *)*state)->file.text;
    struct fault fault;
    glob_t files;
    assert_int_equal(glob("db/*.sql", 0, NULL, &files), 0);
    make_old(path, &files, 1);
    globfree(&files);
    scratch_sql(path, "CREATE TABLE scores (in_the_way)");
    assert_null(migrate_open(path, 0, &fault));
    assert_contains(fault.text, "table scores already exists");
    assert_int_equal(scratch_sql(path, "PRAGMA user_version"), 1);
    assert_int_equal(scratch_sql(path, "SELECT count(*) FROM sqlite_schema WHERE name = 'runs'"),
                     0);
}

static void a_newer_database_is_refused_untouched(void **state)
{
    const char *path = ((struct place *)*state)->file.text;
    migrate(path);
    scratch_sql(path, "PRAGMA user_version = 999");
    assert_refused_untouched(path, "from a newer version of Roguehold (schema 999");
}

static void a_newer_database_that_crashed_is_refused_with_its_log_untouched(void **state)
{
    const struct place *place = *state;
    struct path log = path_join(place->directory.text, "test.db-wal");
    struct buffer file = {0};
    struct buffer before = {0};
    struct buffer after = {0};
    struct fault fault;
    struct database *database = migrate_open(place->file.text, 0, &fault);
    database_script(database, "PRAGMA user_version = 999");
    scratch_read_file(place->file.text, &file);
    scratch_read_file(log.text, &before);
    database_close(database);
    scratch_write_file(place->file.text, &file);
    scratch_write_file(log.text, &before);

    assert_refused_untouched(place->file.text, "from a newer version");
    assert_true(scratch_read_file(log.text, &after));
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.bytes, after.bytes, before.length);
    buffer_release(&file);
    buffer_release(&before);
    buffer_release(&after);
}

static void another_programs_database_is_refused_untouched(void **state)
{
    static const char *const makings[] = {
        "CREATE TABLE recipes (name)",
        "PRAGMA journal_mode = WAL; CREATE TABLE accounts (name); PRAGMA user_version = 1",
        "PRAGMA application_id = 7",
        "PRAGMA user_version = 3",
    };
    const char *path = ((struct place *)*state)->file.text;
    for (int i = 0; i < COUNT_OF(makings); i++) {
        scratch_sql(path, makings[i]);
        assert_refused_untouched(path, "this is not a Roguehold database");
        assert_int_equal(remove(path), 0);
    }
}

static void a_file_that_is_no_database_is_refused_untouched(void **state)
{
    const char *path = ((struct place *)*state)->file.text;
    struct buffer text = {0};
    buffer_add_format(&text, "%2000s", "Dear diary,");
    scratch_write_file(path, &text);
    buffer_release(&text);
    assert_refused_untouched(path, "file is not a database");
}

TEST(a_place_that_cannot_hold_a_write_ahead_log_is_refused)
{
    struct fault fault;
    assert_null(database_open(":memory:", DATABASE_WRITE, 0, &fault));
    assert_contains(fault.text, "cannot hold a write-ahead log");
}

static int64_t cache_of(struct database *database)
{
    assert_non_null(database);
    int64_t size = database_number(database, "PRAGMA cache_size", NULL);
    database_close(database);
    return size;
}

TEST(a_migrated_connection_keeps_a_writers_cache)
{
    const struct place *place = *state;
    struct fault fault;
    int64_t migrated = cache_of(migrate_open(place->file.text, 0, &fault));
    int64_t usual = cache_of(database_open(place->file.text, DATABASE_WRITE, 0, &fault));
    assert_int_equal(migrated, usual);
}

#define PLACE_TEST(name) cmocka_unit_test_setup_teardown(name, open_place, close_place)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLACE_TEST(every_earlier_schema_is_brought_up_to_date_with_its_rows),
        PLACE_TEST(a_migrated_connection_keeps_a_writers_cache),
        PLACE_TEST(a_migration_that_fails_changes_nothing),
        PLACE_TEST(a_newer_database_is_refused_untouched),
        PLACE_TEST(a_newer_database_that_crashed_is_refused_with_its_log_untouched),
        PLACE_TEST(another_programs_database_is_refused_untouched),
        PLACE_TEST(a_file_that_is_no_database_is_refused_untouched),
        cmocka_unit_test(a_place_that_cannot_hold_a_write_ahead_log_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

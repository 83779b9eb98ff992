#include <signal.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "roguehold/data/backup/backup.h"
#include "support/faulty_disk.h"
#include "support/scratch.h"
#include "support/testing.h"

static bool refuse_any(void *context, const char *directory, const char *name, struct fault *fault)
{
    (void)context;
    (void)directory;
    return strncmp(name, "copy", strlen("copy")) != 0 || fault_set(fault, "%s", name);
}

static void assert_refused(struct scratch *scratch, struct backup_order order, const char *cause)
{
    struct fault fault;
    struct path path = path_join(scratch->directory.text, "copy.db");
    order.state_dir = scratch->directory.text;
    order.path = path.text;
    assert_false(backup_take(&order, &(struct backup_facts){0}, &fault));
    if (strstr(fault.text, cause) == NULL) {
        fail_msg("%s", fault.text);
    }
    assert_true(document_each(scratch->directory.text, refuse_any, NULL, &fault));
}

static void commit(struct scratch *scratch)
{
    assert_true(database_end(scratch->database, &(struct fault){""}));
    database_begin(scratch->database);
}

static void a_backup_neither_waits_for_a_writer_nor_sees_its_work(void **state)
{
    struct scratch *scratch = *state;
    scratch_add_guest(scratch, "Ada", 0);
    commit(scratch);
    scratch_add_guest(scratch, "Bob", 0);
    struct path path = path_join(scratch->directory.text, "copy.db");
    struct backup_facts facts;
    assert_true(backup_take(&(struct backup_order){scratch->directory.text, .path = path.text},
                            &facts, &(struct fault){""}));
    assert_int_equal(facts.accounts, 1);
    assert_false(facts.has_host_key);
}

static void a_file_that_cannot_grow_leaves_nothing_behind(void **state)
{
    commit(*state);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64 * 1024, before.rlim_max});
    assert_refused(*state, (struct backup_order){0}, "no backup was written: disk I/O error");
    setrlimit(RLIMIT_FSIZE, &before);
}

static void a_disk_that_fills_at_any_write_leaves_nothing_behind(void **state)
{
    struct scratch *scratch = *state;
    commit(scratch);
    struct faulty_disk disk = {0};
    faulty_disk_insert(&disk);
    struct path path = path_join(scratch->directory.text, "whole.db");
    assert_true(backup_take(&(struct backup_order){scratch->directory.text, .path = path.text},
                            &(struct backup_facts){0}, &(struct fault){""}));
    int writes = disk.operations;
    assert_true(writes > 0);
    for (int spoilt = writes; spoilt > 0; spoilt -= spoilt > writes - 8 ? 1 : 8) {
        disk.operations = 0;
        disk.fails_from = spoilt;
        disk.fails_until = INT32_MAX;
        assert_refused(scratch, (struct backup_order){0}, "no backup was written: ");
    }
    faulty_disk_remove(&disk);
}

/* In place of the C library's: a disk with 32 MiB free for a file named "copy.db.full". */
int statvfs(const char *file, struct statvfs *buf)
{
    *buf = (struct statvfs){.f_frsize = 1024 * 1024, .f_blocks = 9999};
    buf->f_bavail = strstr(file, "/copy.db.full") != NULL ? 32 : 34;
    return 0;
}

static void a_backup_leaves_room_on_the_servers_disk(void **state)
{
    struct scratch *scratch = *state;
    commit(scratch);
    struct fault fault;
    struct path path = path_join(scratch->directory.text, "copy.db.full");
    assert_false(backup_take(&(struct backup_order){scratch->directory.text, .path = path.text},
                             &(struct backup_facts){0}, &fault));
    assert_non_null(strstr(fault.text, "too full: 33 MiB are needed, and 32 free"));
    assert_true(document_each(scratch->directory.text, refuse_any, NULL, &fault));
}

static bool always(void *context)
{
    (void)context;
    return true;
}

static void a_backup_that_is_given_up_leaves_nothing_behind(void **state)
{
    struct scratch *scratch = *state;
    database_script(scratch->database,
                    "WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 9999)"
                    " INSERT INTO journal SELECT i, x'00' FROM n");
    commit(scratch);
    assert_refused(scratch, (struct backup_order){.is_cancelled = always}, "interrupted");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_backup_neither_waits_for_a_writer_nor_sees_its_work),
        SCRATCH_TEST(a_file_that_cannot_grow_leaves_nothing_behind),
        SCRATCH_TEST(a_disk_that_fills_at_any_write_leaves_nothing_behind),
        SCRATCH_TEST(a_backup_leaves_room_on_the_servers_disk),
        SCRATCH_TEST(a_backup_that_is_given_up_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

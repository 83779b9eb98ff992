#include "roguehold/data/state_dir.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"
#include "support/testing.h"

static mode_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & ALLPERMS;
}

static struct path add_open_file(const char *directory, const char *name)
{
    struct path path = path_join(directory, name);
    scratch_write_file(path.text, &(struct buffer){0});
    assert_int_equal(chmod(path.text, 0644), 0);
    return path;
}

static void claim_and_let_go(const char *directory)
{
    struct fault fault;
    assert_int_equal(close(state_dir_claim(directory, &fault)), 0);
}

TEST(it_is_created_private_with_its_parents_and_has_one_holder_at_a_time)
{
    struct fault fault;
    struct path top = scratch_directory();
    struct path path = path_join(top.text, "var/lib/state/");
    int lock = state_dir_claim(path.text, &fault);
    assert_int_equal(mode_of(path.text), 0700);
    assert_int_equal(state_dir_claim(path.text, &fault), -1);
    assert_contains(fault.text, "in use by another server");
    assert_int_equal(close(lock), 0);
    claim_and_let_go(path.text);
    scratch_remove(top.text);
}

TEST(an_open_directory_with_only_the_servers_files_is_closed)
{
    struct path path = scratch_directory();
    add_open_file(path.text, "001_accounts.sql");
    assert_int_equal(chmod(path.text, 0755), 0);
    claim_and_let_go(path.text);
    assert_int_equal(mode_of(path.text), 0700);
    scratch_remove(path.text);
}

TEST(a_directory_with_other_uses_stays_open_but_the_servers_files_do_not)
{
    struct path path = scratch_directory();
    struct path notes = add_open_file(path.text, "notes.txt");
    struct path database = add_open_file(path.text, STATE_DATABASE);
    struct path log = add_open_file(path.text, STATE_DATABASE "-wal");
    assert_int_equal(chmod(path.text, 0755), 0);
    claim_and_let_go(path.text);
    assert_int_equal(mode_of(path.text), 0755);
    assert_int_equal(mode_of(notes.text), 0644);
    assert_int_equal(mode_of(database.text), 0600);
    assert_int_equal(mode_of(log.text), 0600);
    scratch_remove(path.text);
}

TEST(a_file_in_its_place_is_named_as_the_cause)
{
    struct fault fault;
    struct path top = scratch_directory();
    struct path file = add_open_file(top.text, "state");
    assert_int_equal(state_dir_claim(file.text, &fault), -1);
    assert_contains(fault.text, file.text);
    assert_contains(fault.text, "Not a directory");
    scratch_remove(top.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_created_private_with_its_parents_and_has_one_holder_at_a_time),
        cmocka_unit_test(an_open_directory_with_only_the_servers_files_is_closed),
        cmocka_unit_test(a_directory_with_other_uses_stays_open_but_the_servers_files_do_not),
        cmocka_unit_test(a_file_in_its_place_is_named_as_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

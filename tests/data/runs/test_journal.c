#include "roguehold/data/runs/journal.h"

#include "support/scene.h"
#include "support/scratch.h"
#include "support/testing.h"

static const struct action waiting = {.kind = ACTION_WAIT};

/* A row in which one run waits, with the actions numbered from `first` to `last`. */
static void append_waits(struct scratch *scratch, int64_t row, int64_t run, int first, int last)
{
    struct buffer records = {0};
    for (int sequence = first; sequence <= last; sequence++) {
        journal_encode(&records, (struct journal_record){run, sequence, waiting});
    }
    journal_append(scratch->database, row, &records);
    buffer_release(&records);
}

static int64_t add_run(struct scratch *scratch, const char *name)
{
    return scratch_begin_run(scratch, scratch_add_guest(scratch, name, 0), 1).id;
}

static int64_t random_number(struct rng *rng)
{
    int dropped_bits = rng_between(rng, 1, 63);
    return (int64_t)(rng_next(rng) >> dropped_bits);
}

TEST(a_record_has_the_layout_that_is_on_disk)
{
    struct buffer bytes = {0};
    const struct action step = {.kind = ACTION_MOVE, .direction = (enum direction)2};
    journal_encode(&bytes, (struct journal_record){300, 127, step});
    assert_int_equal(bytes.length, 5);
    assert_memory_equal(bytes.bytes, "\xac\x02\x7f\x01\x02", 5);
    buffer_release(&bytes);
}

TEST(a_record_reads_back_whole_and_no_part_of_one_reads_at_all)
{
    struct rng rng = rng_stream(1, 0);
    for (int i = 0; i < 2000; i++) {
        struct journal_record record = {.run = i == 0 ? INT64_MAX : random_number(&rng)};
        record.sequence = random_number(&rng);
        record.action = scene_random_action(&rng);
        struct buffer bytes = {0};
        struct buffer again = {0};
        struct journal_record read;
        journal_encode(&bytes, record);
        for (size_t length = 0; length < bytes.length; length++) {
            assert_int_equal(journal_decode(bytes.bytes, length, &read), 0);
        }
        assert_int_equal(journal_decode(bytes.bytes, bytes.length, &read), bytes.length);
        assert_true(read.run == record.run && read.sequence == record.sequence);
        journal_encode(&again, read);
        assert_memory_equal(again.bytes, bytes.bytes, bytes.length);
        buffer_release(&bytes);
        buffer_release(&again);
    }
}

TEST(a_number_that_never_ends_and_an_unknown_action_are_refused)
{
    struct journal_record record;
    const uint8_t endless[] = {255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 0, 0};
    const uint8_t unknown[] = {1, 0, 200, 0, 0};
    assert_int_equal(journal_decode(endless, sizeof endless, &record), 0);
    assert_int_equal(journal_decode(unknown, sizeof unknown, &record), 0);
}

static void trimming_drops_only_the_earlier_rows(void **state)
{
    struct scratch *scratch = *state;
    for (int row = 0; row < 5; row++) {
        append_waits(scratch, row, 1, row, row);
    }
    journal_trim(scratch->database, 3);
    assert_int_equal(scratch_number(scratch, "SELECT min(id) FROM journal"), 3);
    assert_int_equal(scratch_number(scratch, "SELECT count(*) FROM journal"), 2);
}

static void recovery_gives_each_run_its_own_actions_and_empties_the_journal(void **state)
{
    struct scratch *scratch = *state;
    int64_t ada = add_run(scratch, "Ada");
    int64_t bob = add_run(scratch, "Bob");
    append_waits(scratch, 0, ada, 0, 2);
    append_waits(scratch, 1, bob, 0, 6);
    append_waits(scratch, 2, ada, 3, 4);
    assert_int_equal(journal_recover(scratch->database), 2);
    assert_int_equal(scratch_number(scratch, "SELECT sequence FROM runs WHERE id = 1"), 5);
    assert_int_equal(
        scratch_number(scratch, "SELECT length(actions) FROM history WHERE run_id = 2"), 7);
    assert_int_equal(scratch_number(scratch, "SELECT count(*) FROM journal"), 0);
    assert_int_equal(journal_recover(scratch->database), 0);
}

static void recovery_skips_what_a_snapshot_has_and_runs_that_are_over_or_gone(void **state)
{
    struct scratch *scratch = *state;
    int64_t saved = add_run(scratch, "Ada");
    int64_t over = add_run(scratch, "Bob");
    append_waits(scratch, 0, saved, 0, 3);
    journal_recover(scratch->database);
    run_store_set_aside(scratch->database, over, 1);

    append_waits(scratch, 0, saved, 0, 5);
    append_waits(scratch, 1, over, 0, 5);
    append_waits(scratch, 2, 99, 0, 5);
    assert_int_equal(journal_recover(scratch->database), 1);
    assert_int_equal(scratch_number(scratch, "SELECT count FROM history WHERE first = 4"), 2);
    assert_int_equal(scratch_number(scratch, "SELECT sum(count) FROM history"), 6);
}

static void a_damaged_row_ends_the_history_of_its_runs_and_of_no_others(void **state)
{
    struct scratch *scratch = *state;
    int64_t ada = add_run(scratch, "Ada");
    int64_t bob = add_run(scratch, "Bob");
    append_waits(scratch, 0, ada, 0, 2);
    append_waits(scratch, 1, ada, 3, 5);
    append_waits(scratch, 2, ada, 6, 8);
    append_waits(scratch, 3, bob, 0, 3);
    database_script(scratch->database, "UPDATE journal SET records = x'ffff' WHERE id = 1");
    journal_recover(scratch->database);
    assert_int_equal(scratch_number(scratch, "SELECT count FROM history WHERE run_id = 1"), 3);
    assert_int_equal(scratch_number(scratch, "SELECT count FROM history WHERE run_id = 2"), 4);
    /* More were played than can be replayed, which is how the player comes to be told. */
    assert_int_equal(scratch_number(scratch, "SELECT sequence FROM runs WHERE id = 1"), 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_has_the_layout_that_is_on_disk),
        cmocka_unit_test(a_record_reads_back_whole_and_no_part_of_one_reads_at_all),
        cmocka_unit_test(a_number_that_never_ends_and_an_unknown_action_are_refused),
        SCRATCH_TEST(trimming_drops_only_the_earlier_rows),
        SCRATCH_TEST(recovery_gives_each_run_its_own_actions_and_empties_the_journal),
        SCRATCH_TEST(recovery_skips_what_a_snapshot_has_and_runs_that_are_over_or_gone),
        SCRATCH_TEST(a_damaged_row_ends_the_history_of_its_runs_and_of_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

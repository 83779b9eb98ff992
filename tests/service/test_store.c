#include "roguehold/service/store.h"

#include "support/rig.h"
#include "support/testing.h"

/* As a write it adds its number to a table; as a read it counts the rows. */
struct note {
    struct job job;
    int *finished; /* shared: how many notes are done */
    int number;
    int place; /* among those, from 1; 0 until then */
};

static struct note *note_of(struct job *job)
{
    return CONTAINER_OF(job, struct note, job);
}

static void write_note(struct job *job, struct database *database)
{
    database_run(database, "INSERT INTO tries VALUES (1)", NULL);
    database_run(database, "INSERT INTO notes VALUES (?)",
                 SQL_VALUES(SQL_NUMBER(note_of(job)->number)));
}

static void count_notes(struct job *job, struct database *database)
{
    note_of(job)->number = (int)database_number(database, "SELECT count(*) FROM notes", NULL);
}

static void on_done(struct job *job)
{
    assert_int_equal(note_of(job)->place, 0);
    note_of(job)->place = ++*note_of(job)->finished;
}

static struct note writing(int *finished, int number)
{
    return (struct note){{.work = write_note, .done = on_done}, finished, number, 0};
}

static struct note counting(int *finished)
{
    return (struct note){{.work = count_notes, .done = on_done}, finished, 0, 0};
}

static struct store *store_of(struct rig *rig)
{
    rig_sql(rig, "CREATE TABLE notes (number UNIQUE); CREATE TABLE tries (one)");
    return rig->realm->store;
}

static void assert_written_in_order(struct rig *rig, const struct note *notes, int count)
{
    rig_settle(rig);
    for (int i = 0; i < count; i++) {
        assert_int_equal(notes[i].place, i + 1);
        assert_false(notes[i].job.failed);
    }
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM notes WHERE number + 1 = rowid"), count);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM tries"), count);
}

static void writes_are_stored_and_done_in_order_however_they_are_batched(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    struct rng rng = rng_stream(3, 0);
    struct note notes[200];
    int finished = 0;
    for (int i = 0; i < COUNT_OF(notes); i++) {
        notes[i] = writing(&finished, i);
        (rng_chance(&rng, 20) ? store_write_now : store_write)(store, &notes[i].job);
        if (rng_chance(&rng, 20)) {
            rig_turn(rig, clock_ms(), "a turn");
        }
    }
    assert_written_in_order(rig, notes, COUNT_OF(notes));
}

static void a_write_is_done_only_once_it_is_synced(void **state)
{
    struct rig *rig = *state;
    int finished = 0;
    struct note note = writing(&finished, 0);
    struct store *store = store_of(rig);
    int before = rig->disk.operations;
    store_write(store, &note.job);
    RIG_UNTIL(rig, finished == 1);
    assert_true(rig->disk.operations > before);
    assert_int_equal(rig->disk.unsynced, 0);
}

static void a_fresh_read_waits_for_earlier_writes_and_a_plain_one_does_not(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    int finished = 0;
    struct note write = writing(&finished, 0);
    struct note fresh = counting(&finished);
    struct note plain = counting(&finished);
    rig->disk.hangs = true;
    store_write_now(store, &write.job);
    store_read_fresh(store, &fresh.job);
    store_read(store, &plain.job);
    RIG_UNTIL(rig, finished == 1);
    assert_true(plain.place == 1 && plain.number == 0);
    rig->disk.hangs = false;
    rig_settle(rig);
    assert_int_equal(fresh.number, 1);
}

static void a_write_that_is_refused_is_undone_alone(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    int finished = 0;
    struct note notes[] = {writing(&finished, 5), writing(&finished, 5), writing(&finished, 6)};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        store_write(store, &notes[i].job);
    }
    rig_settle(rig);
    assert_true(!notes[0].job.failed && notes[1].job.failed && !notes[2].job.failed);
    assert_int_equal(rig_sql(rig, "SELECT count(*) FROM tries"), 2);
    assert_int_equal(rig_sql(rig, "SELECT sum(number) FROM notes"), 11);
}

static void a_slow_disk_puts_the_store_behind_until_it_has_caught_up(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    int finished = 0;
    struct note note = writing(&finished, 0);
    int64_t started_ms = clock_ms();
    rig->disk.hangs = true;
    store_write_now(store, &note.job);
    assert_int_equal(store_health(store), STORE_KEEPING_UP);
    rig->config.storage.window_ms = 20;
    RIG_UNTIL(rig, store_health(store) == STORE_BEHIND);
    assert_true(clock_ms() - started_ms >= 20);

    rig->progress_calls = 0;
    rig->disk.hangs = false;
    assert_written_in_order(rig, &note, 1);
    assert_int_equal(rig->progress_calls, 1);
    assert_int_equal(store_health(store), STORE_KEEPING_UP);
}

static void a_disk_that_hangs_pauses_the_store(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    int finished = 0;
    struct note note = writing(&finished, 0);
    rig->config.storage.stall_ms = 10;
    rig->progress_calls = 0;
    rig->disk.hangs = true;
    store_write_now(store, &note.job);
    RIG_UNTIL(rig, rig->progress_calls == 1);
    assert_int_equal(store_health(store), STORE_PAUSED);
    rig->disk.hangs = false;
    assert_written_in_order(rig, &note, 1);
    assert_int_equal(store_health(store), STORE_KEEPING_UP);
}

static void the_store_keeps_up_within_one_long_turn_of_the_loop(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    struct note notes[3];
    int finished = 0;
    for (int i = 0; i < COUNT_OF(notes); i++) {
        notes[i] = writing(&finished, i);
        store_write(store, &notes[i].job);
        for (int64_t since_ms = clock_ms(); store_figures(store).waiting_writes > 0;) {
            assert_true(clock_ms() - since_ms < 30000);
            store_keep_up(store);
        }
    }
    assert_int_equal(finished, 0);
    assert_written_in_order(rig, notes, COUNT_OF(notes));
}

static void a_commit_that_fails_is_tried_again_and_is_never_overtaken(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    struct note notes[5];
    int finished = 0;
    faulty_disk_break(&rig->disk);
    for (int i = 0; i < COUNT_OF(notes); i++) {
        notes[i] = writing(&finished, i);
        store_write_now(store, &notes[i].job);
        int tried = rig->disk.operations;
        RIG_UNTIL(rig, rig->disk.operations > tried && store_health(store) == STORE_PAUSED);
    }
    assert_int_equal(finished, 0);
    faulty_disk_mend(&rig->disk);
    assert_written_in_order(rig, notes, COUNT_OF(notes));
    assert_int_equal(store_health(store), STORE_KEEPING_UP);
}

static void a_cancelled_read_is_passed_over_and_a_cancelled_write_is_made(void **state)
{
    struct rig *rig = *state;
    struct store *store = store_of(rig);
    int finished = 0;
    struct note notes[] = {writing(&finished, 0), counting(&finished), counting(&finished)};
    store_write(store, &notes[0].job);
    store_read_fresh(store, &notes[1].job);
    store_read_fresh(store, &notes[2].job);
    job_cancel(&notes[0].job);
    job_cancel(&notes[1].job);
    RIG_UNTIL(rig, finished == COUNT_OF(notes));
    assert_true(notes[1].job.failed);
    assert_int_equal(notes[1].number, 0);
    assert_int_equal(notes[2].number, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(writes_are_stored_and_done_in_order_however_they_are_batched),
        RIG_TEST(a_write_is_done_only_once_it_is_synced),
        RIG_TEST(a_fresh_read_waits_for_earlier_writes_and_a_plain_one_does_not),
        RIG_TEST(a_cancelled_read_is_passed_over_and_a_cancelled_write_is_made),
        RIG_TEST(a_write_that_is_refused_is_undone_alone),
        RIG_TEST(a_slow_disk_puts_the_store_behind_until_it_has_caught_up),
        RIG_TEST(a_disk_that_hangs_pauses_the_store),
        RIG_TEST(the_store_keeps_up_within_one_long_turn_of_the_loop),
        RIG_TEST(a_commit_that_fails_is_tried_again_and_is_never_overtaken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

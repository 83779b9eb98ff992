#include "roguehold/data/replays/record_store.h"
#include "roguehold/data/replays/verification.h"
#include "roguehold/data/stores/score_store.h"
#include "support/played.h"
#include "support/scratch.h"
#include "support/testing.h"

enum {
    NOW = 1800000000,
    DAY = 24 * 60 * 60
};

static const struct retention keep_all = {0, INT64_MAX};

static int64_t store_run(struct scratch *scratch, struct played played)
{
    played.account = scratch_number(scratch, "SELECT max(id) FROM accounts");
    played.account = played.account != 0 ? played.account : scratch_add_guest(scratch, "Ada", NOW);
    played.mode = played.mode != NULL ? played.mode : "classic";
    played.ended_at = played.ended_at != 0 ? played.ended_at : NOW;
    played.style = BOT_RECKLESS;
    return played_store(scratch->database, scratch->content, &played);
}

static enum verdict audit(struct scratch *scratch, int64_t run, struct fault *cause)
{
    struct auditor auditor = {0};
    struct score score = score_store_get(scratch->database, run);
    enum verdict verdict = run_audit(scratch->database, &auditor, &score, cause);
    run_audit_release(&auditor);
    return verdict;
}

static void file(struct scratch *scratch, int64_t run, struct retention retention)
{
    struct auditor auditor = {0};
    struct verification *verification =
        verification_make(scratch->database, &auditor, run, retention);
    verification_store(scratch->database, verification);
    verification_free(verification);
    run_audit_release(&auditor);
}

static struct record read_record(struct scratch *scratch, int64_t run, int64_t now)
{
    struct record record;
    record_store_read(scratch->database, run, now, &record);
    return record;
}

static void expect(struct scratch *scratch, const char *change, enum verdict verdict,
                   const char *why)
{
    struct fault cause = {""};
    database_script(scratch->database, "SAVEPOINT honest");
    database_script(scratch->database, change);
    if (audit(scratch, 1, &cause) != verdict || strstr(cause.text, why) == NULL) {
        fail_msg("after \"%s\" the cause is \"%s\"", change, cause.text);
    }
    database_script(scratch->database, "ROLLBACK TO honest; RELEASE honest");
    assert_false(database_failed(scratch->database));
}

static void any_tampering_is_a_mismatch_with_its_cause(void **state)
{
    static const char *const cases[][2] = {
        {"UPDATE scores SET outcome = 2", "outcome is 'won'"},
        {"UPDATE scores SET killer = 'ogre'", "killer is 'ogre'"},
        {"UPDATE scores SET standing = '0'", "standing"},
        {"UPDATE scores SET mode = 'campaign'", "action"},
        {"UPDATE scores SET mode = 'chess'", "no mode chess"},
        {"UPDATE scores SET mode = 'bot:classic'", "score's mode"},
        {"UPDATE scores SET account_id = NULL", "account"},
        {"UPDATE scores SET ended_at = 1", "time of ending"},
        {"UPDATE runs SET ranked = 0", "ranking"},
        {"UPDATE runs SET seed = seed + 1", "action"},
        {"UPDATE runs SET sequence = sequence + 1", "actions of"},
        {"UPDATE content_sets SET text = text || ' '", "content"},
        {"UPDATE history SET state_hash = 'f' WHERE first = 0", "does not match its hash"},
        {"UPDATE history SET state_hash = NULL", "no hash"},
        {"UPDATE history SET actions = zeroblob(count) WHERE first = 0", "action"},
        {"UPDATE history SET actions = x'ff' WHERE first = 0", "action 0 is malformed"},
        {"UPDATE history SET actions = x'020108' WHERE first = 0", "action 0 is impossible"},
        {"UPDATE history SET count = count - 1 WHERE first = 0", "left over"},
        {"DELETE FROM history WHERE first = 0", "jumps from action 0"},
        {"DELETE FROM history WHERE first > 0", "actions of"},
    };
    struct scratch *scratch = *state;
    store_run(scratch, (struct played){.seed = 1, .most_actions = 200});
    assert_true(scratch_number(scratch, "SELECT count(*) FROM history") > 1);
    expect(scratch, "SELECT 1", VERDICT_VERIFIED, "");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect(scratch, cases[i][0], VERDICT_MISMATCH, cases[i][1]);
    }
}

static void every_statistic_is_compared(void **state)
{
    store_run(*state, (struct played){.seed = 1, .most_actions = 5});
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        struct buffer change = {0};
        buffer_add_format(&change, "UPDATE scores SET %s = 777", statistic_names[i]);
        expect(*state, buffer_string(&change), VERDICT_MISMATCH, statistic_names[i]);
        buffer_release(&change);
    }
}

static void segments_that_a_crash_left_without_hashes_still_verify(void **state)
{
    store_run(*state, (struct played){.seed = 1, .most_actions = 200});
    expect(*state, "UPDATE history SET state_hash = NULL WHERE first = 0", VERDICT_VERIFIED, "");
}

static void a_run_that_spans_a_change_of_rules_says_so(void **state)
{
    struct scratch *scratch = *state;
    store_run(scratch, (struct played){.seed = 1, .most_actions = 5});
    expect(scratch, "UPDATE runs SET rules_version = 0, unbroken = 0", VERDICT_RULES_CHANGED,
           "version 0");
    expect(scratch, "UPDATE runs SET unbroken = 0", VERDICT_INTERRUPTED, "snapshot");
    database_script(scratch->database, "UPDATE runs SET rules_version = 0");
    file(scratch, 1, keep_all);
    assert_int_equal(read_record(scratch, 1, NOW).score.verdict, VERDICT_RULES_CHANGED);
    assert_int_equal(read_record(scratch, 1, NOW).replay, REPLAY_NEVER_MADE);
    assert_int_equal(verification_next(scratch->database, INT64_MAX), 0);
}

static void a_verified_score_keeps_its_mark_when_the_rules_move_on(void **state)
{
    struct scratch *scratch = *state;
    file(scratch, store_run(scratch, (struct played){.most_actions = 5}), keep_all);
    verification_mark(scratch->database, 1, VERDICT_RULES_CHANGED);
    assert_int_equal(read_record(scratch, 1, NOW).score.verdict, VERDICT_VERIFIED);
    verification_mark(scratch->database, 1, VERDICT_MISMATCH);
    assert_int_equal(read_record(scratch, 1, NOW).score.verdict, VERDICT_MISMATCH);
}

static void note_seed(void *context, const struct ending_entry *entry)
{
    *(uint64_t *)context = entry->seed + (uint64_t)entry->last_stay.floor;
}

static void a_daily_tells_nothing_until_its_day_ends(void **state)
{
    struct scratch *scratch = *state;
    const struct played daily = {
        .mode = "daily", .seed = 40, .most_actions = 5, .closes_at = NOW + 9};
    file(scratch, store_run(scratch, daily), keep_all);
    struct record record = read_record(scratch, 1, NOW + 8);
    int first;
    uint64_t told;
    assert_int_equal(record.replay, REPLAY_SEALED);
    assert_true(record.seed == 0 && record.stay_count == 0 && record.frames == 0);
    assert_null(record_store_chapter(scratch->database, &record, 0, &first));
    assert_null(record_store_epilogue(scratch->database, &record));
    assert_int_equal(record_store_each(scratch->database, 0, 9, NOW + 8, note_seed, &told), 1);
    assert_int_equal(told, 0);

    record = read_record(scratch, 1, NOW + 9);
    assert_true(record.replay == REPLAY_READY && record.seed == 40 && record.frames == 6);
    record_store_each(scratch->database, 0, 9, NOW + 9, note_seed, &told);
    assert_int_equal(told, 41);
    expect(scratch, "INSERT INTO dailies SELECT mode, closes_at, 1, content_hash FROM runs",
           VERDICT_MISMATCH, "daily seed");
}

static void a_living_run_has_no_record(void **state)
{
    struct scratch *scratch = *state;
    struct run_state living = scratch_begin_run(scratch, scratch_add_guest(scratch, "Ada", NOW), 7);
    struct record record = read_record(scratch, living.id, NOW);
    assert_true(record.replay == REPLAY_NO_RUN && record.seed == 0);
}

static void the_oldest_replays_go_first_and_their_summaries_stay(void **state)
{
    struct scratch *scratch = *state;
    static const int days_ago[] = {1, 3, 2};
    for (int i = 0; i < COUNT_OF(days_ago); i++) {
        const struct played played = {.most_actions = 9, .ended_at = NOW - days_ago[i] * DAY};
        file(scratch, store_run(scratch, played), keep_all);
    }
    int64_t total = scratch_number(scratch, "SELECT sum(length(frames)) FROM chapters");
    assert_int_equal(
        verification_overdue(scratch->database, (struct retention){NOW - 3 * DAY, total}), 0);
    assert_int_equal(
        verification_overdue(scratch->database, (struct retention){NOW - 2 * DAY, total}), 2);
    assert_int_equal(verification_overdue(scratch->database, (struct retention){0, total - 1}), 2);
    verification_discard(scratch->database, 2);
    assert_int_equal(verification_overdue(scratch->database, (struct retention){0, total - 1}), 0);
    assert_int_equal(scratch_number(scratch, "SELECT count(*) FROM chapters"), 2);

    struct record record = read_record(scratch, 2, NOW);
    struct recording *epilogue = record_store_epilogue(scratch->database, &record);
    assert_int_equal(record.replay, REPLAY_EXPIRED);
    assert_non_null(epilogue);
    recording_free(epilogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_tampering_is_a_mismatch_with_its_cause),
        SCRATCH_TEST(every_statistic_is_compared),
        SCRATCH_TEST(segments_that_a_crash_left_without_hashes_still_verify),
        SCRATCH_TEST(a_run_that_spans_a_change_of_rules_says_so),
        SCRATCH_TEST(a_verified_score_keeps_its_mark_when_the_rules_move_on),
        SCRATCH_TEST(a_daily_tells_nothing_until_its_day_ends),
        SCRATCH_TEST(a_living_run_has_no_record),
        SCRATCH_TEST(the_oldest_replays_go_first_and_their_summaries_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

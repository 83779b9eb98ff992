#include "roguehold/data/runs/run_audit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/digest.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/domain/bot_mode.h"

struct audit {
    struct database *database;
    struct auditor *auditor;
    const struct score *score;
    struct fault *cause;
    int64_t applied, stored; /* actions */
    bool ends_in_hash;
    struct run_state state;
};

/* VERDICT_PENDING if the auditor now has it. */
static enum verdict find_content(struct audit *audit, const char *hash)
{
    struct auditor *auditor = audit->auditor;
    if (auditor->content != NULL && strcmp(auditor->content->hash, hash) == 0) {
        return VERDICT_PENDING;
    }
    run_audit_release(auditor);
    struct rows rows =
        database_query(audit->database, "SELECT text FROM content_sets WHERE hash = ?",
                       SQL_VALUES(SQL_TEXT(hash)));
    const char *text = rows_next(&rows) ? rows_text(&rows) : "";
    if (strcmp(digest_of(text).text, hash) != 0) {
        fault_set(audit->cause, "its content is missing, or does not match its hash");
        return VERDICT_MISMATCH;
    }
    auditor->content = content_parse(text, audit->cause);
    return auditor->content != NULL ? VERDICT_PENDING : VERDICT_RULES_CHANGED;
}

static void witness(const struct audit *audit, const struct events *events)
{
    if (audit->auditor->witness != NULL) {
        audit->auditor->witness(audit->auditor->context, &audit->state.run, events);
    }
}

static enum verdict start(struct audit *audit, uint64_t seed)
{
    audit->state.content = audit->auditor->content;
    const struct rules *rules = &audit->state.content->rules;
    int mode = rules_find_mode(rules, bot_mode_plain(audit->score->mode));
    if (mode == RULES_NONE) {
        fault_set(audit->cause, "its content has no mode %s", audit->score->mode);
        return VERDICT_MISMATCH;
    }
    run_start(rules, mode, seed, &audit->state.run);
    witness(audit, &(const struct events){.count = 0});
    return VERDICT_PENDING;
}

/* VERDICT_PENDING if the run stands at its start. */
static enum verdict set_out(struct audit *audit)
{
    struct rows rows = database_query(
        audit->database,
        "SELECT imported, rules_version, unbroken, seed, sequence, content_hash FROM runs"
        " WHERE id = ?",
        SQL_VALUES(SQL_NUMBER(audit->score->run)));
    if (!rows_next(&rows)) {
        fault_set(audit->cause, "the score has no run");
        return VERDICT_MISMATCH;
    }
    if (rows_number(&rows) != 0) {
        fault_set(audit->cause, "it was imported from another server");
        return audit->score->rank == 0 ? VERDICT_IMPORTED : VERDICT_MISMATCH;
    }
    int version = rows_int(&rows);
    if (version != RULES_VERSION) {
        fault_set(audit->cause, "it began under version %d of the rules, and this is version %d",
                  version, RULES_VERSION);
        return VERDICT_RULES_CHANGED;
    }
    bool unbroken = rows_number(&rows) != 0;
    uint64_t seed = (uint64_t)rows_number(&rows);
    audit->stored = rows_number(&rows);
    enum verdict verdict = find_content(audit, rows_text(&rows));
    if (verdict == VERDICT_PENDING && !unbroken) {
        fault_set(audit->cause, "it went on from a snapshot, past actions that would not replay");
        return VERDICT_INTERRUPTED;
    }
    return verdict == VERDICT_PENDING ? start(audit, seed) : verdict;
}

static bool replay_actions(struct audit *audit, const uint8_t *bytes, size_t length, int count)
{
    for (int i = 0; i < count; i++, audit->applied++) {
        struct action action;
        struct events events;
        size_t used = action_unpack(bytes, length, &action);
        if (used == 0) {
            return fault_set(audit->cause, "action %" PRId64 " is malformed", audit->applied);
        }
        if (!run_apply(&audit->state.content->rules, &audit->state.run, action, &events)) {
            return fault_set(audit->cause, "action %" PRId64 " is impossible", audit->applied);
        }
        witness(audit, &events);
        bytes += used;
        length -= used;
    }
    return length == 0 ||
           fault_set(audit->cause, "bytes are left over after action %" PRId64, audit->applied - 1);
}

static bool replay_segment(struct audit *audit, struct rows *rows)
{
    int64_t first = rows_number(rows);
    int count = rows_int(rows);
    const char *wanted = rows_text(rows);
    size_t length;
    const uint8_t *bytes = rows_blob(rows, &length);
    if (first != audit->applied) {
        return fault_set(audit->cause, "its history jumps from action %" PRId64 " to %" PRId64,
                         audit->applied, first);
    }
    if (!replay_actions(audit, bytes, length, count)) {
        return false;
    }
    audit->ends_in_hash = wanted[0] != '\0';
    char hash[RUN_HASH_SIZE] = "";
    if (audit->ends_in_hash) {
        run_json_hash(&audit->state.content->rules, &audit->state.run, hash);
    }
    return strcmp(hash, wanted) == 0 ||
           fault_set(audit->cause,
                     "the state after actions %" PRId64 " to %" PRId64 " does not match its hash",
                     first, audit->applied - 1);
}

static bool replay(struct audit *audit)
{
    struct rows rows = database_query(
        audit->database,
        "SELECT first, count, state_hash, actions FROM history WHERE run_id = ? ORDER BY first",
        SQL_VALUES(SQL_NUMBER(audit->score->run)));
    while (rows_next(&rows)) {
        if (!replay_segment(audit, &rows)) {
            return false;
        }
    }
    if (audit->applied != audit->stored) {
        return fault_set(audit->cause, "its history has %" PRId64 " actions of %" PRId64,
                         audit->applied, audit->stored);
    }
    return audit->ends_in_hash || fault_set(audit->cause, "its last state has no hash");
}

static bool compare_text(struct audit *audit, const char *what, const char *stored,
                         const char *played)
{
    return strcmp(stored, played) == 0 ||
           fault_set(audit->cause, "%s is '%s' in the score, and '%s' in the replay", what, stored,
                     played);
}

static bool compare_score(struct audit *audit)
{
    const struct score *stored = audit->score;
    struct score played = run_store_score(&audit->state, &(const struct account){0}, 0);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        int claimed = statistics_get(&stored->statistics, i);
        int earned = statistics_get(&played.statistics, i);
        if (claimed != earned) {
            return fault_set(audit->cause, "%s is %d in the score, and %d in the replay",
                             statistic_names[i], claimed, earned);
        }
    }
    return compare_text(audit, "outcome", outcome_names[stored->outcome],
                        outcome_names[played.outcome]) &&
           compare_text(audit, "killer", stored->killer, played.killer);
}

/* What puts a score on a board, and in its place there, must agree with its run as well. */
static bool compare_placing(struct audit *audit)
{
    struct rows rows = database_query(
        audit->database,
        "SELECT CASE"
        "    WHEN standing != ?2 THEN 'standing'"
        "    WHEN scores.mode != runs.mode THEN 'mode'"
        "    WHEN scores.account_id IS NOT runs.account_id THEN 'account'"
        "    WHEN scores.ranked AND NOT runs.ranked THEN 'ranking'"
        "    WHEN scores.closes_at IS NOT runs.closes_at THEN 'day'"
        "    WHEN scores.ended_at IS NOT runs.ended_at THEN 'time of ending'"
        "    WHEN seed != (SELECT seed FROM dailies"
        "                  WHERE mode = runs.mode AND closes_at = runs.closes_at) THEN 'daily seed'"
        " END FROM scores JOIN runs ON id = run_id WHERE run_id = ?1",
        SQL_VALUES(SQL_NUMBER(audit->score->run), SQL_TEXT(score_standing(audit->score).text)));
    const char *what = rows_next(&rows) ? rows_text(&rows) : "";
    return what[0] == '\0' || fault_set(audit->cause, "the score's %s is not its run's", what);
}

enum verdict run_audit(struct database *database, struct auditor *auditor,
                       const struct score *score, struct fault *cause)
{
    struct audit *audit = memory_new(sizeof *audit);
    *audit = (struct audit){database, auditor, score, .cause = cause};
    enum verdict verdict = set_out(audit);
    if (verdict == VERDICT_PENDING) {
        bool matches = replay(audit) && compare_score(audit) && compare_placing(audit);
        verdict = matches ? VERDICT_VERIFIED : VERDICT_MISMATCH;
    }
    free(audit);
    return verdict;
}

void run_audit_release(struct auditor *auditor)
{
    content_free(auditor->content);
    auditor->content = NULL;
}

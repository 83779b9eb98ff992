/* roguehold verify: replays stored runs, compares the results and marks the scores. */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "commands.h"
#include "roguehold/data/config.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/migrate.h"
#include "roguehold/data/replays/verification.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/data/stores/score_store.h"

enum {
    PATIENCE_MS = 10 * 1000
};

/* Each run has short transactions of its own, so that a running server is never held up. */
struct inquest {
    struct database *reading, *writing;
    struct auditor auditor;
    int64_t counts[VERDICT_COUNT];
    struct fault fault;
};

static bool mark(struct inquest *inquest, const struct score *score, enum verdict verdict)
{
    if (verdict == score->verdict) {
        return true;
    }
    database_begin(inquest->writing);
    verification_mark(inquest->writing, score->run, verdict);
    return database_end(inquest->writing, &inquest->fault);
}

/* Examines the first score from `first` to `last`, and sets `*run` to it; or to 0, for none. */
static bool examine(struct inquest *inquest, int64_t first, int64_t last, int64_t *run)
{
    struct database *database = inquest->reading;
    struct fault cause;
    database_begin(database);
    *run = database_number(database, "SELECT min(run_id) FROM scores WHERE run_id BETWEEN ? AND ?",
                           SQL_VALUES(SQL_NUMBER(first), SQL_NUMBER(last)));
    struct score score = score_store_get(database, *run);
    enum verdict verdict =
        *run != 0 ? run_audit(database, &inquest->auditor, &score, &cause) : VERDICT_PENDING;
    bool is_read = database_end(database, &inquest->fault);
    if (!is_read || *run == 0) {
        return is_read;
    }
    inquest->counts[verdict]++;
    if (verdict != VERDICT_VERIFIED) {
        printf("run %" PRId64 ": %s: %s\n", *run, verdict_names[verdict], cause.text);
    }
    return mark(inquest, &score, verdict);
}

static enum status examine_all(struct inquest *inquest, const char *path, int64_t only)
{
    int64_t total = -1;
    int64_t run = only != 0 ? only - 1 : 0;
    do {
        if (!examine(inquest, run + 1, only != 0 ? only : INT64_MAX - 1, &run)) {
            return options_fail(STATUS_FAILED, "%s: %s", path, inquest->fault.text);
        }
        total++;
    } while (run != 0);
    if (only != 0 && total == 0) {
        return options_fail(STATUS_FAILED, "run %" PRId64 " does not exist, or is not over", only);
    }
    printf("runs=%" PRId64, total);
    for (int verdict = VERDICT_VERIFIED; verdict < VERDICT_COUNT; verdict++) {
        if (verdict != VERDICT_IMPORTED || inquest->counts[verdict] > 0) {
            printf(" %s=%" PRId64, verdict_names[verdict], inquest->counts[verdict]);
        }
    }
    putchar('\n');
    return inquest->counts[VERDICT_MISMATCH] > 0 ? STATUS_FAILED : STATUS_DONE;
}

static enum status verify(const struct config *config, int64_t only)
{
    struct path path = path_join(config->state_dir, STATE_DATABASE);
    if (access(path.text, F_OK) != 0) {
        return options_fail(STATUS_FAILED, "%s: there is no database; check server.state_dir",
                            path.text);
    }
    struct inquest inquest = {0};
    inquest.writing = migrate_open(path.text, PATIENCE_MS, &inquest.fault);
    if (inquest.writing != NULL) {
        inquest.reading = database_open(path.text, DATABASE_READ, PATIENCE_MS, &inquest.fault);
    }
    enum status status = inquest.reading != NULL
                             ? examine_all(&inquest, path.text, only)
                             : options_fail(STATUS_FAILED, "%s", inquest.fault.text);
    run_audit_release(&inquest.auditor);
    database_close(inquest.reading);
    database_close(inquest.writing);
    return status;
}

enum status verify_main(int argc, char **argv)
{
    const char *run = NULL;
    const struct option_row operand = {"", "[RUN]", "only the run of this number", .text = &run};
    const struct usage usage = {
        .command = "verify",
        .summary = "Replays finished runs from their seeds and actions, and marks their scores.\n"
                   "Exits with 1 if any does not match.",
        .rows = &operand,
        .row_count = 1,
    };
    struct config config;
    enum status status;
    if (!options_read(&usage, argc, argv, &config, &status)) {
        return status;
    }
    int64_t only = run != NULL ? record_parse_run(run) : 0;
    status = run != NULL && only == 0
                 ? options_fail(STATUS_USAGE, "expected the number of a run, found '%s'", run)
                 : verify(&config, only);
    config_release(&config);
    return status;
}

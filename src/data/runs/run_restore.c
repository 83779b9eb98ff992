#include "roguehold/data/runs/run_restore.h"

#include <inttypes.h>
#include <string.h>

#include "roguehold/base/digest.h"
#include "roguehold/base/log.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/domain/bot_mode.h"

struct restore {
    struct database *database;
    const struct content *current;
    struct restored *out;
    int64_t applied; /* actions that the state has had */
};

/* Settles on the content that was stored under `hash`, or the current one if that will not do. */
static void adopt_rules(struct restore *restore, const char *hash, int rules_version)
{
    struct restored *out = restore->out;
    content_free(out->own_content);
    out->own_content = NULL;
    out->state.content = restore->current;
    out->changed_rules = rules_version != RULES_VERSION;
    if (strcmp(hash, restore->current->hash) == 0) {
        return;
    }
    struct fault fault = {"it is missing or damaged"};
    struct rows rows =
        database_query(restore->database, "SELECT text FROM content_sets WHERE hash = ?",
                       SQL_VALUES(SQL_TEXT(hash)));
    const char *text = rows_next(&rows) ? rows_text(&rows) : "";
    if (strcmp(digest_of(text).text, hash) == 0) {
        out->own_content = content_parse(text, &fault);
    }
    if (out->own_content != NULL) {
        out->state.content = out->own_content;
    } else {
        log_warn("stored content is unusable run=%" PRId64 " cause=%s", out->state.id,
                 log_quote(fault.text).text);
        out->changed_rules = true;
    }
}

static bool read_snapshot(struct restore *restore, struct rows *rows, struct fault *fault)
{
    struct run_state *state = &restore->out->state;
    restore->applied = rows_number(rows);
    const char *content_hash = rows_text(rows);
    adopt_rules(restore, content_hash, rows_int(rows));
    const char *hash = rows_text(rows);
    const char *text = rows_text(rows);
    if (strcmp(digest_of(text).text, hash) != 0) {
        return fault_set(fault, "it does not match its hash");
    }
    return run_json_parse(&state->content->rules, text, &state->run, fault);
}

static bool start_from_snapshot(struct restore *restore)
{
    struct restored *out = restore->out;
    struct rows rows = database_query(
        restore->database,
        "SELECT id, sequence, content_hash, rules_version, state_hash, state FROM snapshots"
        " WHERE run_id = ? ORDER BY damaged, id DESC LIMIT ?",
        SQL_VALUES(SQL_NUMBER(out->state.id), SQL_NUMBER(RESTORE_DAMAGED_MOST)));
    while (rows_next(&rows)) {
        int64_t id = rows_number(&rows);
        struct fault fault;
        if (read_snapshot(restore, &rows, &fault)) {
            return true;
        }
        log_error("damaged snapshot run=%" PRId64 " snapshot=%" PRId64 " cause=%s", out->state.id,
                  id, log_quote(fault.text).text);
        out->damaged[out->damaged_count++] = id;
    }
    return false;
}

static bool start_from_seed(struct restore *restore, const char *mode_id)
{
    struct run_state *state = &restore->out->state;
    struct rows rows = database_query(
        restore->database,
        "SELECT seed, content_hash, rules_version FROM runs WHERE id = ? AND unbroken",
        SQL_VALUES(SQL_NUMBER(state->id)));
    if (!rows_next(&rows)) {
        return false;
    }
    uint64_t seed = (uint64_t)rows_number(&rows);
    const char *content_hash = rows_text(&rows);
    adopt_rules(restore, content_hash, rows_int(&rows));
    int mode = rules_find_mode(&state->content->rules, bot_mode_plain(mode_id));
    if (restore->out->changed_rules || mode == RULES_NONE) {
        return false;
    }
    run_start(&state->content->rules, mode, seed, &state->run);
    restore->applied = 0;
    return true;
}

/* The action that ends a run is stored with its score, so no history of a living run has one. */
static bool replay_actions(struct run_state *state, const uint8_t *bytes, size_t length, int count)
{
    for (int i = 0; i < count; i++) {
        struct action action;
        struct events events;
        size_t used = action_unpack(bytes, length, &action);
        if (used == 0 || !run_apply(&state->content->rules, &state->run, action, &events)) {
            return false;
        }
        bytes += used;
        length -= used;
    }
    return length == 0 && state->run.outcome == OUTCOME_LIVING;
}

/* A segment is applied wholly or not at all. */
static bool replay_segment(struct restore *restore, struct rows *rows)
{
    struct run_state *state = &restore->out->state;
    int64_t first = rows_number(rows);
    int count = rows_int(rows);
    const char *wanted_hash = rows_text(rows);
    size_t length;
    const uint8_t *bytes = rows_blob(rows, &length);

    struct run before = state->run;
    bool sound = first == restore->applied && replay_actions(state, bytes, length, count);
    if (sound && wanted_hash[0] != '\0') {
        char hash[RUN_HASH_SIZE];
        run_json_hash(&state->content->rules, &state->run, hash);
        sound = strcmp(hash, wanted_hash) == 0;
    }
    if (sound) {
        restore->applied += count;
    } else {
        state->run = before;
    }
    return sound;
}

static void replay_history(struct restore *restore)
{
    struct rows rows = database_query(
        restore->database,
        "SELECT first, count, state_hash, actions FROM history"
        " WHERE run_id = ? AND first >= ? ORDER BY first",
        SQL_VALUES(SQL_NUMBER(restore->out->state.id), SQL_NUMBER(restore->applied)));
    while (rows_next(&rows) && replay_segment(restore, &rows)) {
    }
}

void run_restore(struct database *database, int64_t account, const char *mode,
                 const struct content *current, struct restored *restored)
{
    memset(restored, 0, sizeof *restored);
    restored->state.by_bot = bot_mode_is(mode);
    struct rows rows = database_query(database,
                                      "SELECT id, closes_at, imported, sequence FROM runs"
                                      " WHERE account_id = ? AND mode = ? AND ended_at IS NULL",
                                      SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(mode)));
    if (!rows_next(&rows)) {
        return;
    }
    restored->state.id = rows_number(&rows);
    restored->state.closes_at = rows_number(&rows);
    restored->is_imported = rows_number(&rows) != 0;
    /* Numbers are never used twice, even those of actions that could not be replayed. */
    int64_t stored = restored->state.recent.first = rows_number(&rows);

    struct restore restore = {.database = database, .current = current, .out = restored};
    if (!start_from_snapshot(&restore) && !start_from_seed(&restore, mode)) {
        if (!database_failed(database)) {
            log_error("unreadable run run=%" PRId64, restored->state.id);
        }
        restored->outcome = RESTORE_UNREADABLE;
        return;
    }
    restored->matches_snapshot =
        restore.applied == stored && restored->damaged_count == 0 && !restored->changed_rules;
    if (!restored->changed_rules) {
        replay_history(&restore);
    }
    restored->outcome = restore.applied == stored ? RESTORE_WHOLE : RESTORE_SHORT;
    if (restored->outcome == RESTORE_SHORT) {
        log_warn("actions not replayed run=%" PRId64 " count=%" PRId64, restored->state.id,
                 stored - restore.applied);
    }
}

void run_restore_keep(struct database *database, const struct restored *restored)
{
    for (int i = 0; i < restored->damaged_count; i++) {
        run_store_mark_damaged(database, restored->damaged[i]);
    }
    if (restored->outcome == RESTORE_SHORT || restored->changed_rules) {
        run_store_mark_broken(database, restored->state.id);
    }
    run_store_save(database, &restored->state);
}

void run_restore_content(struct database *database, const char *hash, const struct content *current,
                         struct restored *restored)
{
    adopt_rules(&(struct restore){.database = database, .current = current, .out = restored}, hash,
                RULES_VERSION);
}

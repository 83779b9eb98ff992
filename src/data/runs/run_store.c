#include "roguehold/data/runs/run_store.h"

#include <stdlib.h>

#include "roguehold/base/digest.h"
#include "roguehold/base/text.h"
#include "roguehold/data/runs/run_json.h"
#include "roguehold/domain/bot_mode.h"

enum {
    SNAPSHOTS_KEPT = 2
};

void run_store_put_content(struct database *database, const struct content *content)
{
    database_run(database,
                 "INSERT INTO content_sets VALUES (?1, ?2)"
                 " ON CONFLICT DO UPDATE SET text = ?2 WHERE text != ?2",
                 SQL_VALUES(SQL_TEXT(content->hash), SQL_TEXT(content->text)));
}

void run_store_set_sequence(struct database *database, int64_t run, int64_t sequence)
{
    database_run(database, "UPDATE runs SET sequence = ? WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(sequence), SQL_NUMBER(run)));
}

void run_store_add_history(struct database *database, int64_t run, const struct segment *segment,
                           const char *state_hash)
{
    if (segment->count == 0) {
        return;
    }
    database_run(database,
                 "INSERT INTO history (run_id, first, count, state_hash, actions)"
                 " VALUES (?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_NUMBER(run), SQL_NUMBER(segment->first), SQL_NUMBER(segment->count),
                            SQL_TEXT(state_hash),
                            SQL_BLOB(segment->actions.bytes, segment->actions.length)));
    run_store_set_sequence(database, run, segment->first + segment->count);
}

static void keep_snapshots(struct database *database, int64_t run, int kept)
{
    database_run(database,
                 "DELETE FROM snapshots WHERE id IN ("
                 "    SELECT id FROM snapshots WHERE run_id = ? AND NOT damaged"
                 "    ORDER BY id DESC LIMIT -1 OFFSET ?)",
                 SQL_VALUES(SQL_NUMBER(run), SQL_NUMBER(kept)));
}

static void save_as(struct database *database, int64_t id, const struct run_state *state)
{
    char *text = run_json_print(&state->content->rules, &state->run);
    struct digest hash = digest_of(text);
    database_run(database,
                 "INSERT INTO snapshots"
                 "    (run_id, sequence, content_hash, rules_version, state_hash, state)"
                 " VALUES (?, ?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_NUMBER(id), SQL_NUMBER(state->recent.first + state->recent.count),
                            SQL_TEXT(state->content->hash), SQL_NUMBER(RULES_VERSION),
                            SQL_TEXT(hash.text), SQL_TEXT(text)));
    free(text);
    keep_snapshots(database, id, SNAPSHOTS_KEPT);
    run_store_add_history(database, id, &state->recent, hash.text);
}

static void copy_mode(const struct run_state *state, char stored[RULES_ID_SIZE])
{
    const struct mode *mode = &state->content->rules.modes[state->run.mode];
    if (state->by_bot) {
        bot_mode_of(mode, stored);
    } else {
        text_copy(stored, RULES_ID_SIZE, mode->id);
    }
}

int64_t run_store_begin(struct database *database, int64_t account, const struct run_state *state,
                        int64_t now)
{
    const struct content *content = state->content;
    char mode[RULES_ID_SIZE];
    copy_mode(state, mode);
    int64_t id = database_number(
        database,
        "INSERT INTO runs"
        "    (account_id, mode, seed, content_hash, rules_version, started_at, closes_at)"
        " VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0)) RETURNING id",
        SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(mode), SQL_NUMBER((int64_t)state->run.seed),
                   SQL_TEXT(content->hash), SQL_NUMBER(RULES_VERSION), SQL_NUMBER(now),
                   SQL_NUMBER(state->closes_at)));
    save_as(database, id, state);
    return id;
}

void run_store_save(struct database *database, const struct run_state *state)
{
    save_as(database, state->id, state);
}

bool run_store_finish(struct database *database, const struct run_state *state, int64_t now)
{
    char hash[RUN_HASH_SIZE];
    run_json_hash(&state->content->rules, &state->run, hash);
    run_store_add_history(database, state->id, &state->recent, hash);
    keep_snapshots(database, state->id, 0);
    return database_number(database, "UPDATE runs SET ended_at = ? WHERE id = ? RETURNING ranked",
                           SQL_VALUES(SQL_NUMBER(now), SQL_NUMBER(state->id))) != 0;
}

struct score run_store_score(const struct run_state *state, const struct account *account,
                             int64_t now)
{
    const struct rules *rules = &state->content->rules;
    struct score score = {
        .run = state->id,
        .account = account->id,
        .name = account->name,
        .outcome = state->run.outcome,
        .statistics = state->run.statistics,
        .ended_at = now,
        .closes_at = state->closes_at,
    };
    copy_mode(state, score.mode);
    if (state->run.killer != RULES_NONE) {
        text_copy(score.killer, sizeof score.killer, rules->monsters[state->run.killer].id);
    }
    return score;
}

void run_store_set_aside(struct database *database, int64_t run, int64_t now)
{
    database_run(database, "UPDATE runs SET ended_at = ?, unbroken = 0 WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(now), SQL_NUMBER(run)));
}

void run_store_mark_damaged(struct database *database, int64_t snapshot)
{
    database_run(database, "UPDATE snapshots SET damaged = 1 WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(snapshot)));
}

void run_store_mark_broken(struct database *database, int64_t run)
{
    database_run(database, "UPDATE runs SET unbroken = 0 WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(run)));
}

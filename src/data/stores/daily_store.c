#include "roguehold/data/stores/daily_store.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/stores/score_store.h"

bool daily_store_is_spent(struct database *database, const struct daily_try *try)
{
    return database_number(database,
                           "SELECT 1 FROM runs WHERE account_id = ? AND mode = ? AND closes_at = ?",
                           SQL_VALUES(SQL_NUMBER(try->account), SQL_TEXT(try->mode),
                                      SQL_NUMBER(try->closes_at))) != 0;
}

bool daily_store_is_finished(struct database *database, const struct daily_try *try)
{
    return database_number(
               database,
               "SELECT ended_at FROM runs WHERE account_id = ? AND mode = ? AND closes_at = ?",
               SQL_VALUES(SQL_NUMBER(try->account), SQL_TEXT(try->mode),
                          SQL_NUMBER(try->closes_at))) != 0;
}

void daily_store_deal(struct database *database, const struct daily_try *try, uint64_t fresh_seed,
                      const struct content *current, struct restored *dealt)
{
    database_run(database, "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?)",
                 SQL_VALUES(SQL_TEXT(try->mode), SQL_NUMBER(try->closes_at),
                            SQL_NUMBER((int64_t)fresh_seed), SQL_TEXT(current->hash)));
    struct rows rows = database_query(
        database, "SELECT seed, content_hash FROM dailies WHERE mode = ? AND closes_at = ?",
        SQL_VALUES(SQL_TEXT(try->mode), SQL_NUMBER(try->closes_at)));
    uint64_t seed = fresh_seed;
    const char *content_hash = current->hash;
    if (rows_next(&rows)) {
        seed = (uint64_t)rows_number(&rows);
        content_hash = rows_text(&rows);
    }
    run_restore_content(database, content_hash, current, dealt);
    const struct rules *rules = &dealt->state.content->rules;
    run_start(rules, rules_find_mode(rules, try->mode), seed, &dealt->state.run);
    dealt->state.closes_at = try->closes_at;
}

int daily_store_overdue(struct database *database, int64_t now, int64_t after_run,
                        struct daily_try *tries, int most)
{
    struct rows rows = database_query(
        database,
        "SELECT account_id, mode, closes_at, id FROM runs INDEXED BY unfinished_dailies"
        " WHERE closes_at <= ? AND ended_at IS NULL AND id > ? ORDER BY id LIMIT ?",
        SQL_VALUES(SQL_NUMBER(now), SQL_NUMBER(after_run), SQL_NUMBER(most)));
    int count = 0;
    while (rows_next(&rows)) {
        struct daily_try *try = &tries[count++];
        try->account = rows_number(&rows);
        rows_copy(&rows, try->mode, sizeof try->mode);
        try->closes_at = rows_number(&rows);
        try->run = rows_number(&rows);
    }
    return count;
}

/* The run ends by an ordinary action, so that its history still replays to its end. */
static struct score score_as_it_stands(struct database *database, struct restored *restored,
                                       int64_t account, int64_t now)
{
    struct run_state *state = &restored->state;
    if (!restored->matches_snapshot) {
        run_restore_keep(database, restored);
    }
    const struct action abandon = {.kind = ACTION_ABANDON};
    struct events events;
    uint8_t packed[ACTION_BYTES_MAX];
    run_apply(&state->content->rules, &state->run, abandon, &events);
    buffer_add(&state->recent.actions, packed, action_pack(abandon, packed));
    state->recent.count = 1;

    struct account owner = account_store_by_id(database, account);
    struct score score = run_store_score(state, &owner, now);
    score_store_add(database, &score, run_store_finish(database, state, now));
    buffer_release(&state->recent.actions);
    return score;
}

struct score daily_store_close(struct database *database, const struct daily_try *try,
                               const struct content *current, int64_t now)
{
    struct score score = {0};
    struct restored *restored = memory_new(sizeof *restored);
    run_restore(database, try->account, try->mode, current, restored);
    if (restored->state.id == try->run && restored->outcome == RESTORE_UNREADABLE) {
        run_store_set_aside(database, try->run, now);
    } else if (restored->state.id == try->run) {
        score = score_as_it_stands(database, restored, try->account, now);
    }
    content_free(restored->own_content);
    free(restored);
    return score;
}

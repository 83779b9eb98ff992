#include "roguehold/data/replays/record_store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/runs/run_restore.h"
#include "roguehold/data/stores/score_store.h"

static void read_stays(struct database *database, struct record *record)
{
    struct rows rows = database_query(
        database,
        "SELECT first_frame, floor, turns, treasure, monsters_slain, health, max_health FROM stays"
        " WHERE run_id = ? ORDER BY first_frame LIMIT ?",
        SQL_VALUES(SQL_NUMBER(record->score.run), SQL_NUMBER(RECORD_STAYS_MOST)));
    while (rows_next(&rows)) {
        struct stay *stay = &record->stays[record->stay_count++];
        int *const columns[] = {&stay->first_frame, &stay->floor,          &stay->turns,
                                &stay->treasure,    &stay->monsters_slain, &stay->health,
                                &stay->max_health};
        for (int i = 0; i < COUNT_OF(columns); i++) {
            *columns[i] = int_clamp(rows_int(&rows), 0, TOTAL_MAX);
        }
    }
}

void record_store_read(struct database *database, int64_t run, int64_t now, struct record *record)
{
    memset(record, 0, sizeof *record);
    struct rows rows =
        database_query(database,
                       "SELECT started_at, seed, (SELECT frames FROM replays WHERE run_id = ?1),"
                       "       EXISTS (SELECT 1 FROM unfiled_runs WHERE run_id = ?1)"
                       " FROM runs JOIN scores ON run_id = id WHERE id = ?1",
                       SQL_VALUES(SQL_NUMBER(run)));
    if (!rows_next(&rows)) {
        return;
    }
    record->score = score_store_get(database, run);
    score_store_rank(database, &record->score);
    record->started_at = rows_number(&rows);
    if (record_is_sealed(&record->score, now)) {
        record->replay = REPLAY_SEALED;
        return;
    }
    record->seed = (uint64_t)rows_number(&rows);
    record->frames = int_clamp(rows_int(&rows), 0, TOTAL_MAX);
    bool is_unfiled = rows_number(&rows) != 0;
    read_stays(database, record);
    if (record->stay_count == 0) {
        record->replay = is_unfiled ? REPLAY_PENDING : REPLAY_NEVER_MADE;
    } else {
        record->replay = record->frames > 0 ? REPLAY_READY : REPLAY_EXPIRED;
    }
}

int64_t record_store_latest(struct database *database, int64_t account)
{
    return database_number(database,
                           "SELECT run_id FROM scores WHERE account_id = ? ORDER BY ended_at DESC, "
                           "run_id DESC LIMIT 1",
                           SQL_VALUES(SQL_NUMBER(account)));
}

void record_store_rules(struct database *database, const struct record *record,
                        const struct content *current, struct rules *rules)
{
    struct rows rows = database_query(database, "SELECT content_hash FROM runs WHERE id = ?",
                                      SQL_VALUES(SQL_NUMBER(record->score.run)));
    struct restored *found = memory_new(sizeof *found);
    found->state.id = record->score.run;
    run_restore_content(database, rows_next(&rows) ? rows_text(&rows) : "", current, found);
    *rules = found->state.content->rules;
    content_free(found->own_content);
    free(found);
}

static struct recording *open_column(const struct record *record, struct rows *rows)
{
    size_t length;
    const uint8_t *bytes = rows_blob(rows, &length);
    struct fault fault;
    struct recording *recording = recording_open(bytes, length, &fault);
    if (recording == NULL) {
        log_error("unreadable replay run=%" PRId64 " cause=%s", record->score.run,
                  log_quote(fault.text).text);
    }
    return recording;
}

struct recording *record_store_chapter(struct database *database, const struct record *record,
                                       int frame, int *first_frame)
{
    struct rows rows = database_query(database,
                                      "SELECT first_frame, frames FROM chapters"
                                      " WHERE run_id = ? AND first_frame BETWEEN 0 AND ?"
                                      " ORDER BY first_frame DESC LIMIT 1",
                                      SQL_VALUES(SQL_NUMBER(record->score.run), SQL_NUMBER(frame)));
    if (record->replay != REPLAY_READY || !rows_next(&rows)) {
        return NULL;
    }
    *first_frame = rows_int(&rows);
    struct recording *recording = open_column(record, &rows);
    if (recording != NULL && frame - *first_frame >= recording_frames(recording)) {
        recording_free(recording);
        return NULL;
    }
    return recording;
}

struct recording *record_store_epilogue(struct database *database, const struct record *record)
{
    struct rows rows = database_query(database, "SELECT frame FROM epilogues WHERE run_id = ?",
                                      SQL_VALUES(SQL_NUMBER(record->score.run)));
    return record->stay_count > 0 && rows_next(&rows) ? open_column(record, &rows) : NULL;
}

static void read_entry(struct database *database, struct rows *rows, int64_t now,
                       struct ending_entry *entry)
{
    entry->serial = rows_number(rows);
    entry->score = score_store_get(database, rows_number(rows));
    entry->started_at = rows_number(rows);
    entry->rules_version = rows_int(rows);
    entry->has_seed = !record_is_sealed(&entry->score, now);
    if (entry->has_seed) {
        entry->seed = (uint64_t)rows_number(rows);
        entry->last_stay.floor = rows_int(rows);
        entry->last_stay.health = rows_int(rows);
        entry->last_stay.max_health = rows_int(rows);
    }
}

int record_store_each(struct database *database, int64_t after, int most, int64_t now,
                      ending_visit *visit, void *context)
{
    struct rows rows = database_query(
        database,
        "SELECT serial, id, started_at, rules_version, seed, floor, health, max_health"
        " FROM endings CROSS JOIN scores USING (run_id) CROSS JOIN runs ON id = endings.run_id"
        " LEFT JOIN stays ON stays.run_id = id"
        "     AND first_frame = (SELECT max(first_frame) FROM stays WHERE run_id = id)"
        " WHERE serial > ? ORDER BY serial LIMIT ?",
        SQL_VALUES(SQL_NUMBER(after), SQL_NUMBER(most)));
    int count = 0;
    for (; rows_next(&rows); count++) {
        struct ending_entry entry = {0};
        read_entry(database, &rows, now, &entry);
        visit(context, &entry);
    }
    return count;
}

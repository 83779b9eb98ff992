#include "roguehold/data/replays/verification.h"

void verification_mark(struct database *database, int64_t run, enum verdict verdict)
{
    bool may_replace = verdict != VERDICT_RULES_CHANGED;
    database_run(database, "UPDATE scores SET verdict = ? WHERE run_id = ? AND (? OR verdict = 0)",
                 SQL_VALUES(SQL_NUMBER(verdict), SQL_NUMBER(run), SQL_NUMBER(may_replace)));
    if (verdict == VERDICT_VERIFIED) {
        database_run(
            database,
            "INSERT OR IGNORE INTO unfiled_runs SELECT run_id FROM scores"
            " WHERE run_id = ?1 AND NOT EXISTS (SELECT 1 FROM epilogues WHERE run_id = ?1)",
            SQL_VALUES(SQL_NUMBER(run)));
    }
}

static void store_stays(struct database *database, const struct record *record)
{
    database_run(database, "DELETE FROM stays WHERE run_id = ?",
                 SQL_VALUES(SQL_NUMBER(record->score.run)));
    for (int i = 0; i < record->stay_count; i++) {
        const struct stay *stay = &record->stays[i];
        database_run(database, "INSERT INTO stays VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     SQL_VALUES(SQL_NUMBER(record->score.run), SQL_NUMBER(stay->first_frame),
                                SQL_NUMBER(stay->floor), SQL_NUMBER(stay->turns),
                                SQL_NUMBER(stay->treasure), SQL_NUMBER(stay->monsters_slain),
                                SQL_NUMBER(stay->health), SQL_NUMBER(stay->max_health)));
    }
}

static void store_replay(struct database *database, const struct verification *verification)
{
    const struct score *score = &verification->record.score;
    int64_t bytes = 0;
    for (int i = 0; i < verification->chapter_count; i++) {
        bytes += (int64_t)verification->chapters[i].bytes.length;
    }
    verification_discard(database, score->run);
    database_run(database, "INSERT INTO replays VALUES (?, ?, ?, ?)",
                 SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(score->ended_at),
                            SQL_NUMBER(verification->record.frames), SQL_NUMBER(bytes)));
    for (int i = 0; i < verification->chapter_count; i++) {
        const struct chapter *chapter = &verification->chapters[i];
        database_run(database, "INSERT INTO chapters VALUES (?, ?, ?)",
                     SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(chapter->first_frame),
                                SQL_BLOB(chapter->bytes.bytes, chapter->bytes.length)));
    }
}

void verification_store(struct database *database, const struct verification *verification)
{
    const struct score *score = &verification->record.score;
    if (score->verdict == VERDICT_VERIFIED) {
        store_stays(database, &verification->record);
        database_run(database, "INSERT OR REPLACE INTO epilogues VALUES (?, ?)",
                     SQL_VALUES(SQL_NUMBER(score->run), SQL_BLOB(verification->epilogue.bytes,
                                                                 verification->epilogue.length)));
    }
    if (score->verdict == VERDICT_VERIFIED && verification->chapter_count > 0) {
        store_replay(database, verification);
    }
    verification_mark(database, score->run, score->verdict);
    database_run(database, "DELETE FROM unfiled_runs WHERE run_id = ?",
                 SQL_VALUES(SQL_NUMBER(score->run)));
}

int64_t verification_next(struct database *database, int64_t before)
{
    return database_number(database, "SELECT max(run_id) FROM unfiled_runs WHERE run_id < ?",
                           SQL_VALUES(SQL_NUMBER(before)));
}

int64_t verification_count_waiting(struct database *database)
{
    return database_number(database, "SELECT count(*) FROM unfiled_runs", NULL);
}

int64_t verification_overdue(struct database *database, struct retention retention)
{
    return database_number(
        database,
        "SELECT run_id FROM (SELECT run_id, ended_at FROM replays ORDER BY ended_at LIMIT 1)"
        " WHERE ended_at < ? OR (SELECT bytes FROM replay_total) > ?",
        SQL_VALUES(SQL_NUMBER(retention.ended_since), SQL_NUMBER(retention.most_bytes)));
}

void verification_discard(struct database *database, int64_t run)
{
    database_run(database, "DELETE FROM replays WHERE run_id = ?", SQL_VALUES(SQL_NUMBER(run)));
}

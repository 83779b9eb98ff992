#include "roguehold/data/stores/score_store.h"

#include "roguehold/data/stores/board_store.h"

#define SCORE_COLUMNS                                                                              \
    "run_id, account_id, name, mode, outcome, killer, treasure, floor_reached, monsters_slain,"    \
    " food_eaten, elixirs_drunk, scrolls_read, blows_dealt, blows_taken, cells_walked, turns,"     \
    " ended_at, closes_at, ranked, verdict, season"
#define SELECT_SCORES "SELECT " SCORE_COLUMNS " FROM scores "

void score_store_add(struct database *database, struct score *score, bool ranked)
{
    const struct statistics *totals = &score->statistics;
    struct standing standing = score_standing(score);
    score->season = board_store_season(database);
    database_run(
        database,
        "INSERT INTO scores (" SCORE_COLUMNS ", standing)"
        " VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, "
        "0), ?, ?, ?, ?)",
        SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(score->account), SQL_TEXT(score->name.text),
                   SQL_TEXT(score->mode), SQL_NUMBER(score->outcome), SQL_TEXT(score->killer),
                   SQL_NUMBER(totals->treasure), SQL_NUMBER(totals->floor_reached),
                   SQL_NUMBER(totals->monsters_slain), SQL_NUMBER(totals->food_eaten),
                   SQL_NUMBER(totals->elixirs_drunk), SQL_NUMBER(totals->scrolls_read),
                   SQL_NUMBER(totals->blows_dealt), SQL_NUMBER(totals->blows_taken),
                   SQL_NUMBER(totals->cells_walked), SQL_NUMBER(totals->turns),
                   SQL_NUMBER(score->ended_at), SQL_NUMBER(score->closes_at), SQL_NUMBER(ranked),
                   SQL_NUMBER(score->verdict), SQL_NUMBER(score->season), SQL_TEXT(standing.text)));
    score->rank = ranked ? board_store_rank(database, score) : 0;
}

/* Leaves the rank at 1 for any ranked run, for the caller to work out. */
static struct score read_score(struct rows *rows)
{
    struct score score = {0};
    score.run = rows_number(rows);
    score.account = rows_number(rows);
    rows_copy(rows, score.name.text, sizeof score.name.text);
    rows_copy(rows, score.mode, sizeof score.mode);
    score.outcome = (enum outcome)((unsigned)rows_int(rows) % OUTCOME_COUNT);
    rows_copy(rows, score.killer, sizeof score.killer);
    for (int i = 0; i < STATISTIC_COUNT; i++) {
        *statistics_at(&score.statistics, i) = rows_int(rows);
    }
    score.ended_at = rows_number(rows);
    score.closes_at = rows_number(rows);
    score.rank = rows_number(rows) != 0;
    score.verdict = (enum verdict)((unsigned)rows_int(rows) % VERDICT_COUNT);
    score.season = rows_int(rows);
    return score;
}

struct score score_store_get(struct database *database, int64_t run)
{
    struct rows rows =
        database_query(database, SELECT_SCORES "WHERE run_id = ?", SQL_VALUES(SQL_NUMBER(run)));
    return rows_next(&rows) ? read_score(&rows) : (struct score){0};
}

void score_store_rank(struct database *database, struct score *score)
{
    if (score->rank != 0) {
        score->rank = board_store_rank(database, score);
    }
}

struct score score_store_latest(struct database *database, int64_t account, const char *mode)
{
    struct rows rows = database_query(database,
                                      SELECT_SCORES "WHERE account_id = ? AND mode = ?"
                                                    " ORDER BY ended_at DESC, run_id DESC LIMIT 1",
                                      SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(mode)));
    struct score score = rows_next(&rows) ? read_score(&rows) : (struct score){0};
    score_store_rank(database, &score);
    return score;
}

void score_store_each(struct database *database, int64_t account, score_visit *visit, void *context)
{
    struct rows rows =
        database_query(database, SELECT_SCORES "WHERE account_id = ? ORDER BY run_id",
                       SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        struct score score = read_score(&rows);
        visit(context, &score);
    }
}

struct score score_store_remove(struct database *database, int64_t run)
{
    struct score score = score_store_get(database, run);
    score_store_rank(database, &score);
    database_run(database, "DELETE FROM scores WHERE run_id = ?", SQL_VALUES(SQL_NUMBER(run)));
    return score;
}

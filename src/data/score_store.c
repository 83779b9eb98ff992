#include "roguehold/data/score_store.h"

#include <string.h>

#define SCORE_COLUMNS                                                                              \
    "run_id, account_id, name, mode, outcome, killer, treasure, floor_reached, monsters_slain,"    \
    " food_eaten, elixirs_drunk, scrolls_read, blows_dealt, blows_taken, cells_walked, turns,"     \
    " ended_at, ranked"
#define SELECT_SCORES "SELECT " SCORE_COLUMNS " FROM scores "
#define EVERYONES "WHERE mode = ?1 AND ranked "
#define VIEWERS "WHERE mode = ?1 AND account_id = ?4 "

/* By only_own, and then by turn. */
static const char *const page_queries[2][3] = {
    {
        [SCORES_FROM] = SELECT_SCORES EVERYONES "AND standing >= ?2 ORDER BY standing LIMIT ?3",
        [SCORES_AFTER] = SELECT_SCORES EVERYONES "AND standing > ?2 ORDER BY standing LIMIT ?3",
        [SCORES_BEFORE] =
            SELECT_SCORES EVERYONES "AND standing < ?2 ORDER BY standing DESC LIMIT ?3",
    },
    {
        [SCORES_FROM] = SELECT_SCORES VIEWERS "AND standing >= ?2 ORDER BY standing LIMIT ?3",
        [SCORES_AFTER] = SELECT_SCORES VIEWERS "AND standing > ?2 ORDER BY standing LIMIT ?3",
        [SCORES_BEFORE] = SELECT_SCORES VIEWERS "AND standing < ?2 ORDER BY standing DESC LIMIT ?3",
    },
};

/* Those with more treasure are counted from the table of counts, and only the ties one by one. */
static int64_t rank_of(struct database *database, const struct score *score)
{
    struct standing standing = score_standing(score);
    struct standing ties = standing;
    ties.text[STANDING_FIELD_DIGITS] = '\0';
    return database_number(database,
                           "SELECT 1 + (SELECT coalesce(sum(count), 0) FROM score_counts"
                           "            WHERE mode = ?1 AND treasure > ?2)"
                           "         + (SELECT count(*) FROM scores " EVERYONES
                           "AND standing > ?3 AND standing < ?4)",
                           SQL_VALUES(SQL_TEXT(score->mode), SQL_NUMBER(score->statistics.treasure),
                                      SQL_TEXT(ties.text), SQL_TEXT(standing.text)));
}

void score_store_add(struct database *database, struct score *score, bool ranked)
{
    const struct statistics *totals = &score->statistics;
    struct standing standing = score_standing(score);
    database_run(
        database,
        "INSERT INTO scores (" SCORE_COLUMNS ", standing)"
        " VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(score->account), SQL_TEXT(score->name.text),
                   SQL_TEXT(score->mode), SQL_NUMBER(score->outcome), SQL_TEXT(score->killer),
                   SQL_NUMBER(totals->treasure), SQL_NUMBER(totals->floor_reached),
                   SQL_NUMBER(totals->monsters_slain), SQL_NUMBER(totals->food_eaten),
                   SQL_NUMBER(totals->elixirs_drunk), SQL_NUMBER(totals->scrolls_read),
                   SQL_NUMBER(totals->blows_dealt), SQL_NUMBER(totals->blows_taken),
                   SQL_NUMBER(totals->cells_walked), SQL_NUMBER(totals->turns),
                   SQL_NUMBER(score->ended_at), SQL_NUMBER(ranked), SQL_TEXT(standing.text)));
    score->rank = ranked ? rank_of(database, score) : 0;
}

/* Leaves the rank at 1 for any ranked run, for the caller to work out. */
static struct score read_score(struct rows *rows)
{
    struct score score = {0};
    struct statistics *totals = &score.statistics;
    score.run = rows_number(rows);
    score.account = rows_number(rows);
    rows_copy(rows, score.name.text, sizeof score.name.text);
    rows_copy(rows, score.mode, sizeof score.mode);
    score.outcome = (enum outcome)((unsigned)rows_int(rows) % OUTCOME_COUNT);
    rows_copy(rows, score.killer, sizeof score.killer);
    int *const columns[] = {
        &totals->treasure,    &totals->floor_reached, &totals->monsters_slain,
        &totals->food_eaten,  &totals->elixirs_drunk, &totals->scrolls_read,
        &totals->blows_dealt, &totals->blows_taken,   &totals->cells_walked,
        &totals->turns,
    };
    for (int i = 0; i < COUNT_OF(columns); i++) {
        *columns[i] = rows_int(rows);
    }
    score.ended_at = rows_number(rows);
    score.rank = rows_number(rows) != 0;
    return score;
}

static struct score read_one(struct database *database, const char *sql, int64_t account,
                             const char *mode)
{
    struct rows rows =
        database_query(database, sql, SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(mode)));
    struct score score = rows_next(&rows) ? read_score(&rows) : (struct score){0};
    if (score.rank != 0) {
        score.rank = rank_of(database, &score);
    }
    return score;
}

struct score score_store_latest(struct database *database, int64_t account, const char *mode)
{
    return read_one(database,
                    SELECT_SCORES "WHERE run_id = (SELECT max(run_id) FROM scores"
                                  "                WHERE account_id = ? AND mode = ?)",
                    account, mode);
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

static void read_rows(struct database *database, const struct score_query *query,
                      struct score_page *page)
{
    struct sql_value viewer = query->only_own ? SQL_NUMBER(query->viewer) : (struct sql_value){0};
    struct rows rows =
        database_query(database, page_queries[query->only_own][query->turn],
                       SQL_VALUES(SQL_TEXT(query->mode), SQL_TEXT(query->anchor.text),
                                  SQL_NUMBER(int_clamp(query->count, 1, SCORE_PAGE_MOST)), viewer));
    page->count = 0;
    while (rows_next(&rows)) {
        page->rows[page->count++] = read_score(&rows);
    }
    for (int i = 0; query->turn == SCORES_BEFORE && i < page->count / 2; i++) {
        struct score swapped = page->rows[i];
        page->rows[i] = page->rows[page->count - 1 - i];
        page->rows[page->count - 1 - i] = swapped;
    }
}

static void place_everyones(struct database *database, const char *mode, struct score_page *page)
{
    page->total = database_number(database, "SELECT sum(count) FROM score_counts WHERE mode = ?",
                                  SQL_VALUES(SQL_TEXT(mode)));
    page->skipped = page->count > 0 ? rank_of(database, &page->rows[0]) - 1 : 0;
    for (int i = 0; i < page->count; i++) {
        page->rows[i].rank = page->skipped + i + 1;
    }
}

static void place_own(struct database *database, const struct score_query *query,
                      struct score_page *page)
{
    struct standing first =
        page->count > 0 ? score_standing(&page->rows[0]) : (struct standing){""};
    struct rows rows = database_query(
        database,
        "SELECT count(*), sum(standing < ?) FROM scores WHERE account_id = ? AND mode = ?",
        SQL_VALUES(SQL_TEXT(first.text), SQL_NUMBER(query->viewer), SQL_TEXT(query->mode)));
    if (rows_next(&rows)) {
        page->total = rows_number(&rows);
        page->skipped = rows_number(&rows);
    }
    for (int i = 0; i < page->count; i++) {
        if (page->rows[i].rank != 0) {
            page->rows[i].rank = rank_of(database, &page->rows[i]);
        }
    }
}

void score_store_page(struct database *database, const struct score_query *query,
                      struct score_page *page)
{
    memset(page, 0, sizeof *page);
    read_rows(database, query, page);
    if (query->turn == SCORES_BEFORE && page->count < query->count) {
        /* Turning back ends on a full first page, wherever the pages began. */
        struct score_query first = *query;
        first.turn = SCORES_FROM;
        first.anchor = (struct standing){""};
        read_rows(database, &first, page);
    }
    if (query->only_own) {
        place_own(database, query, page);
    } else {
        place_everyones(database, query->mode, page);
    }
    page->own = read_one(database,
                         SELECT_SCORES "INDEXED BY scores_by_account"
                                       " WHERE account_id = ? AND mode = ? AND ranked"
                                       " ORDER BY standing LIMIT 1",
                         query->viewer, query->mode);
}

#include "roguehold/data/score_store.h"

#include <string.h>

#define SCORE_COLUMNS                                                                              \
    "run_id, account_id, name, mode, outcome, killer, treasure, floor_reached, monsters_slain,"    \
    " food_eaten, elixirs_drunk, scrolls_read, blows_dealt, blows_taken, cells_walked, turns,"     \
    " ended_at, closes_at, ranked, verdict"
#define SELECT_SCORES "SELECT " SCORE_COLUMNS " FROM scores "

/* Whose scores. Each takes the mode as ?1, and the day or the account as ?4. */
#define OF_ALL_TIME "INDEXED BY leaderboards WHERE mode = ?1 AND ranked AND ?4 = 0 "
#define OF_A_DAY "INDEXED BY daily_boards WHERE mode = ?1 AND ranked AND closes_at = ?4 "
#define OF_AN_ACCOUNT "WHERE mode = ?1 AND account_id = ?4 "

#define PAGE_QUERIES(whose)                                                                        \
    {                                                                                              \
        [SCORES_FROM] = SELECT_SCORES whose "AND standing >= ?2 ORDER BY standing LIMIT ?3",       \
        [SCORES_AFTER] = SELECT_SCORES whose "AND standing > ?2 ORDER BY standing LIMIT ?3",       \
        [SCORES_BEFORE] = SELECT_SCORES whose "AND standing < ?2 ORDER BY standing DESC LIMIT ?3", \
    }

static const char *const all_time_pages[] = PAGE_QUERIES(OF_ALL_TIME);
static const char *const day_pages[] = PAGE_QUERIES(OF_A_DAY);
static const char *const own_pages[] = PAGE_QUERIES(OF_AN_ACCOUNT);

/* Those with more treasure are counted from the table of counts, and only the ties one by one. */
#define RANK_QUERY(whose)                                                                          \
    "SELECT 1 + (SELECT coalesce(sum(count), 0) FROM score_counts"                                 \
    "            WHERE mode = ?1 AND closes_at = ?4 AND treasure > ?5)"                            \
    "         + (SELECT count(*) FROM scores " whose "AND standing > ?2 AND standing < ?3)"

/* On the board of the day that closes then, or with 0 on the board of all time. */
static int64_t rank_of(struct database *database, const struct score *score, int64_t closes_at)
{
    struct standing standing = score_standing(score);
    struct standing ties = standing;
    ties.text[STANDING_FIELD_DIGITS] = '\0';
    return database_number(
        database, closes_at != 0 ? RANK_QUERY(OF_A_DAY) : RANK_QUERY(OF_ALL_TIME),
        SQL_VALUES(SQL_TEXT(score->mode), SQL_TEXT(ties.text), SQL_TEXT(standing.text),
                   SQL_NUMBER(closes_at), SQL_NUMBER(score->statistics.treasure)));
}

void score_store_add(struct database *database, struct score *score, bool ranked)
{
    const struct statistics *totals = &score->statistics;
    struct standing standing = score_standing(score);
    database_run(
        database,
        "INSERT INTO scores (" SCORE_COLUMNS ", standing)"
        " VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, "
        "0), ?, ?, ?)",
        SQL_VALUES(SQL_NUMBER(score->run), SQL_NUMBER(score->account), SQL_TEXT(score->name.text),
                   SQL_TEXT(score->mode), SQL_NUMBER(score->outcome), SQL_TEXT(score->killer),
                   SQL_NUMBER(totals->treasure), SQL_NUMBER(totals->floor_reached),
                   SQL_NUMBER(totals->monsters_slain), SQL_NUMBER(totals->food_eaten),
                   SQL_NUMBER(totals->elixirs_drunk), SQL_NUMBER(totals->scrolls_read),
                   SQL_NUMBER(totals->blows_dealt), SQL_NUMBER(totals->blows_taken),
                   SQL_NUMBER(totals->cells_walked), SQL_NUMBER(totals->turns),
                   SQL_NUMBER(score->ended_at), SQL_NUMBER(score->closes_at), SQL_NUMBER(ranked),
                   SQL_NUMBER(score->verdict), SQL_TEXT(standing.text)));
    score->rank = ranked ? rank_of(database, score, score->closes_at) : 0;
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
        score->rank = rank_of(database, score, score->closes_at);
    }
}

struct score score_store_latest(struct database *database, int64_t account, const char *mode)
{
    struct rows rows =
        database_query(database,
                       SELECT_SCORES "WHERE run_id = (SELECT max(run_id) FROM scores"
                                     "                WHERE account_id = ? AND mode = ?)",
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

static void read_rows(struct database *database, const struct score_query *query,
                      struct score_page *page)
{
    const char *const *boards = query->closes_at != 0 ? day_pages : all_time_pages;
    const char *const *pages = query->only_own ? own_pages : boards;
    struct rows rows =
        database_query(database, pages[query->turn],
                       SQL_VALUES(SQL_TEXT(query->mode), SQL_TEXT(query->anchor.text),
                                  SQL_NUMBER(int_clamp(query->count, 1, SCORE_PAGE_MOST)),
                                  SQL_NUMBER(query->only_own ? query->viewer : query->closes_at)));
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

static void place_everyones(struct database *database, const struct score_query *query,
                            struct score_page *page)
{
    page->total = database_number(
        database, "SELECT sum(count) FROM score_counts WHERE mode = ? AND closes_at = ?",
        SQL_VALUES(SQL_TEXT(query->mode), SQL_NUMBER(query->closes_at)));
    page->skipped = page->count > 0 ? rank_of(database, &page->rows[0], query->closes_at) - 1 : 0;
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
            page->rows[i].rank = rank_of(database, &page->rows[i], page->rows[i].closes_at);
        }
    }
}

static struct score viewers_best(struct database *database, const struct score_query *query)
{
    struct rows rows = database_query(
        database,
        SELECT_SCORES "INDEXED BY scores_by_account"
                      " WHERE account_id = ? AND mode = ? AND ranked AND ? IN (0, closes_at)"
                      " ORDER BY standing LIMIT 1",
        SQL_VALUES(SQL_NUMBER(query->viewer), SQL_TEXT(query->mode), SQL_NUMBER(query->closes_at)));
    if (!rows_next(&rows)) {
        return (struct score){0};
    }
    struct score best = read_score(&rows);
    best.rank = rank_of(database, &best, query->closes_at);
    return best;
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
        place_everyones(database, query, page);
    }
    page->own = viewers_best(database, query);
}

#include "roguehold/data/stores/board_store.h"

#include <string.h>

#include "board_list.h"
#include "roguehold/data/stores/score_store.h"

#define PLACINGS "SELECT run_id, standing FROM placings WHERE board = ? AND best = ? AND standing "

static const char *const page_queries[] = {
    [SCORES_FROM] = PLACINGS ">= ? ORDER BY standing LIMIT ?",
    [SCORES_AFTER] = PLACINGS "> ? ORDER BY standing LIMIT ?",
    [SCORES_BEFORE] = "SELECT * FROM (" PLACINGS "< ? ORDER BY standing DESC LIMIT ?) ORDER BY 2",
};

static struct board_list list_of(struct database *database, const struct score_query *query)
{
    struct board_choice choice = query->choice;
    choice.season = choice.season != 0 ? choice.season : board_store_season(database);
    return board_list_find(database, &choice, query->closes_at);
}

/* Returns where the first of them stands. */
static struct standing read_rows(struct database *database, const struct board_list *list,
                                 const struct score_query *query, struct score_page *page)
{
    struct rows rows =
        database_query(database, page_queries[query->turn],
                       SQL_VALUES(SQL_NUMBER(list->board), SQL_NUMBER(list->only_bests),
                                  SQL_TEXT(query->anchor.text),
                                  SQL_NUMBER(int_clamp(query->count, 1, SCORE_PAGE_MOST))));
    struct standing first = {""};
    for (page->count = 0; rows_next(&rows); page->count++) {
        page->rows[page->count] = score_store_get(database, rows_number(&rows));
        if (page->count == 0) {
            rows_copy(&rows, first.text, sizeof first.text);
        }
    }
    return first;
}

static void read_page(struct database *database, struct board_list list,
                      const struct score_query *query, struct score_page *page)
{
    struct standing first = read_rows(database, &list, query, page);
    if (query->turn == SCORES_BEFORE && page->count < query->count) {
        /* Turning back ends on a full first page, wherever the pages began. */
        first = read_rows(database, &list, &(struct score_query){.count = query->count}, page);
    }
    page->total = board_list_count(database, &list);
    page->skipped = board_list_rank(database, &list, &first) - 1;
}

/* They are in order, so each rank on a board goes on from the one before. */
static void rank_own_rows(struct database *database, struct score_page *page)
{
    struct board_list lists[SCORE_PAGE_MOST];
    for (int i = 0; i < page->count; i++) {
        lists[i] = board_list_of_score(database, &page->rows[i]);
        int earliest = 0;
        while (lists[earliest].board != lists[i].board) {
            earliest++;
        }
        if (page->rows[i].rank != 0) {
            struct standing standing = score_standing(&page->rows[i]);
            page->rows[i].rank = board_list_rank(database, &lists[earliest], &standing);
        }
    }
}

void board_store_page(struct database *database, const struct score_query *query,
                      struct score_page *page)
{
    memset(page, 0, sizeof *page);
    page->seasons = board_store_season(database);
    struct board_list list = list_of(database, query);
    if (query->only_own) {
        read_page(database, board_list_of_player(database, query->viewer, query->choice.mode),
                  query, page);
        rank_own_rows(database, page);
    } else {
        read_page(database, list, query, page);
        for (int i = 0; i < page->count; i++) {
            page->rows[i].rank = page->skipped + i + 1;
        }
    }
    struct placing best = board_list_best_of(database, &list, query->viewer);
    if (best.run != 0) {
        page->own = score_store_get(database, best.run);
        page->own.rank = board_list_rank(database, &list, &best.standing);
    }
}

void board_store_fates(struct database *database, const struct score_query *query,
                       struct fates *fates)
{
    const struct sql_value *board = SQL_VALUES(SQL_NUMBER(list_of(database, query).board));
    memset(fates, 0, sizeof *fates);
    board_list_read_floors(
        database_query(database,
                       "SELECT floor, outcome, count FROM fates WHERE board = ? AND count > 0",
                       board),
        fates);
    board_list_read_killers(database_query(database,
                                           "SELECT killer, sum(count) FROM fates"
                                           " WHERE board = ? AND count > 0 AND killer != ''"
                                           " GROUP BY killer ORDER BY 2 DESC, 1",
                                           board),
                            fates);
}

int64_t board_store_rank(struct database *database, const struct score *score)
{
    struct board_list list = board_list_of_score(database, score);
    struct standing standing = score_standing(score);
    return board_list_rank(database, &list, &standing);
}

int board_store_season(struct database *database)
{
    return (int)database_number(database, "SELECT max(number) FROM seasons", NULL);
}

int board_store_start_season(struct database *database, int64_t now)
{
    database_run(database, "INSERT INTO seasons (started_at) VALUES (?)",
                 SQL_VALUES(SQL_NUMBER(now)));
    return board_store_season(database);
}

#include "board_list.h"

#include <string.h>
#include <time.h>

#include "roguehold/base/clock.h"

/* The numbers of the table `spans`. */
enum {
    STORED_SEASON,
    STORED_MONTH,
    STORED_DAY,
    STORED_PLAYER,
};

/* 0 for all time, a month as 202401, or when the day closes. `closes_at` is today's. */
static int64_t period_of(enum board_span span, int64_t closes_at)
{
    if (span != SPAN_MONTH) {
        return span == SPAN_ALL_TIME ? 0
                                     : closes_at - (span == SPAN_YESTERDAY ? CLOCK_DAY_SECONDS : 0);
    }
    time_t opened_at = (time_t)(closes_at - CLOCK_DAY_SECONDS);
    struct tm date = {0};
    gmtime_r(&opened_at, &date);
    return (date.tm_year + INT64_C(1900)) * 100 + date.tm_mon + 1;
}

static struct board_list find(struct database *database, int span, int64_t period, const char *mode,
                              int season)
{
    int64_t board = database_number(
        database,
        "SELECT board FROM boards WHERE span = ? AND period = ? AND mode = ? AND season = ?",
        SQL_VALUES(SQL_NUMBER(span), SQL_NUMBER(period), SQL_TEXT(mode), SQL_NUMBER(season)));
    return (struct board_list){.board = board};
}

struct board_list board_list_find(struct database *database, const struct board_choice *choice,
                                  int64_t closes_at)
{
    static const int spans[SPAN_COUNT] = {STORED_SEASON, STORED_MONTH, STORED_DAY, STORED_DAY};
    struct board_list list = find(database, spans[choice->span], period_of(choice->span, closes_at),
                                  choice->mode, choice->season);
    list.only_bests = choice->only_bests;
    return list;
}

struct board_list board_list_of_player(struct database *database, int64_t account, const char *mode)
{
    return find(database, STORED_PLAYER, account, mode, 0);
}

struct board_list board_list_of_score(struct database *database, const struct score *score)
{
    return find(database, score->closes_at != 0 ? STORED_DAY : STORED_SEASON, score->closes_at,
                score->mode, score->season);
}

int64_t board_list_count(struct database *database, const struct board_list *list)
{
    return database_number(database, "SELECT sum(count) FROM shelves WHERE board = ? AND best = ?",
                           SQL_VALUES(SQL_NUMBER(list->board), SQL_NUMBER(list->only_bests)));
}

static void move_to_shelf(struct database *database, struct board_list *list,
                          const struct standing *standing)
{
    if (strcmp(standing->text, list->shelf.text) < 0) {
        *list = (struct board_list){.board = list->board, .only_bests = list->only_bests};
    }
    struct rows rows = database_query(
        database,
        "SELECT first, (SELECT sum(count) FROM shelves"
        "               WHERE board = ?1 AND best = ?2 AND first >= ?4 AND first < mine.first)"
        " FROM shelves mine WHERE board = ?1 AND best = ?2 AND first <= ?3"
        " ORDER BY first DESC LIMIT 1",
        SQL_VALUES(SQL_NUMBER(list->board), SQL_NUMBER(list->only_bests), SQL_TEXT(standing->text),
                   SQL_TEXT(list->shelf.text)));
    while (rows_next(&rows)) {
        rows_copy(&rows, list->shelf.text, sizeof list->shelf.text);
        list->above_shelf += rows_number(&rows);
    }
}

int64_t board_list_rank(struct database *database, struct board_list *list,
                        const struct standing *standing)
{
    move_to_shelf(database, list, standing);
    return 1 + list->above_shelf +
           database_number(database,
                           "SELECT count(*) FROM placings"
                           " WHERE board = ? AND best = ? AND standing >= ? AND standing < ?",
                           SQL_VALUES(SQL_NUMBER(list->board), SQL_NUMBER(list->only_bests),
                                      SQL_TEXT(list->shelf.text), SQL_TEXT(standing->text)));
}

struct placing board_list_best_of(struct database *database, const struct board_list *list,
                                  int64_t account)
{
    struct rows rows = database_query(database,
                                      "SELECT run_id, standing FROM placings INDEXED BY bests"
                                      " WHERE board = ? AND best = 1 AND player = ?",
                                      SQL_VALUES(SQL_NUMBER(list->board), SQL_NUMBER(account)));
    struct placing best = {0};
    while (rows_next(&rows)) {
        best.run = rows_number(&rows);
        rows_copy(&rows, best.standing.text, sizeof best.standing.text);
    }
    return best;
}

void board_list_read_killers(struct rows rows, struct fates *fates)
{
    while (fates->killer_count < FATES_KILLERS && rows_next(&rows)) {
        struct fates_killer *killer = &fates->killers[fates->killer_count++];
        rows_copy(&rows, killer->id, sizeof killer->id);
        killer->count = rows_number(&rows);
    }
}

void board_list_read_floors(struct rows rows, struct fates *fates)
{
    while (rows_next(&rows)) {
        int floor = rows_int(&rows);
        enum outcome outcome = (enum outcome)((unsigned)rows_int(&rows) % OUTCOME_COUNT);
        fates_add(fates, floor, outcome, rows_number(&rows));
    }
}

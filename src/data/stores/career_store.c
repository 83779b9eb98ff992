#include "roguehold/data/stores/career_store.h"

#include <string.h>

#include "board_list.h"
#include "roguehold/base/text.h"
#include "roguehold/data/stores/account_store.h"
#include "roguehold/data/stores/board_store.h"
#include "roguehold/data/stores/estate_store.h"
#include "roguehold/data/stores/score_store.h"

#define OWN_FATES                                                                                  \
    " FROM boards CROSS JOIN fates USING (board)"                                                  \
    " WHERE span = 3 AND period = ? AND mode NOT GLOB 'bot:*' AND count > 0"

static void read_fates(struct database *database, struct career *career)
{
    const struct sql_value *account = SQL_VALUES(SQL_NUMBER(career->account));
    board_list_read_floors(
        database_query(database, "SELECT floor, outcome, count" OWN_FATES, account),
        &career->fates);
    board_list_read_killers(database_query(database,
                                           "SELECT killer, sum(count)" OWN_FATES
                                           " AND killer != '' GROUP BY killer ORDER BY 2 DESC, 1",
                                           account),
                            &career->fates);
}

static void read_totals(struct database *database, struct career *career)
{
    struct rows rows = database_query(
        database,
        "SELECT treasure, floor_reached, monsters_slain, food_eaten, elixirs_drunk, scrolls_read,"
        "       blows_dealt, blows_taken, cells_walked, turns"
        " FROM player_totals WHERE account_id = ? AND mode NOT GLOB 'bot:*'",
        SQL_VALUES(SQL_NUMBER(career->account)));
    while (rows_next(&rows)) {
        for (int i = 0; i < STATISTIC_COUNT; i++) {
            career->totals[i] += rows_number(&rows);
        }
    }
}

static void read_places(struct database *database, struct board_days days, struct career_mode *mode)
{
    struct board_choice choice = {.season = board_store_season(database)};
    text_copy(choice.mode, sizeof choice.mode, mode->best.mode);
    int64_t closes_at = mode->best.closes_at != 0 ? days.daily_closes_at : days.closes_at;
    for (int span = 0; span < CAREER_SPANS; span++) {
        choice.span = (enum board_span)span;
        struct board_list runs = board_list_find(database, &choice, closes_at);
        struct board_list players = {.board = runs.board, .only_bests = true};
        struct placing best = board_list_best_of(database, &runs, mode->best.account);
        if (best.run != 0) {
            mode->places[span] =
                (struct career_place){best.run, board_list_rank(database, &runs, &best.standing),
                                      board_list_rank(database, &players, &best.standing)};
        }
    }
}

static void read_modes(struct database *database, struct board_days days, struct career *career)
{
    struct rows rows = database_query(
        database,
        "SELECT (SELECT run_id FROM placings WHERE board = boards.board AND best = 0"
        "        ORDER BY standing LIMIT 1), sum(count), sum(count * (outcome = 2))"
        " FROM boards CROSS JOIN fates USING (board) WHERE span = 3 AND period = ? AND count > 0"
        " GROUP BY mode ORDER BY mode GLOB 'bot:*', 2 DESC, mode",
        SQL_VALUES(SQL_NUMBER(career->account)));
    while (career->mode_count < CAREER_MODES_MOST && rows_next(&rows)) {
        struct career_mode *mode = &career->modes[career->mode_count++];
        mode->best = score_store_get(database, rows_number(&rows));
        mode->runs = rows_number(&rows);
        mode->wins = rows_number(&rows);
        score_store_rank(database, &mode->best);
        read_places(database, days, mode);
    }
}

/* The index goes by mode, so the latest are sought among each mode's latest. */
static void read_recent(struct database *database, struct career *career)
{
    struct rows rows = database_query(
        database,
        "SELECT run_id FROM player_totals played CROSS JOIN scores"
        " WHERE played.account_id = ?1 AND played.mode NOT GLOB 'bot:*' AND run_id IN"
        "     (SELECT run_id FROM scores WHERE account_id = ?1 AND mode = played.mode"
        "      ORDER BY ended_at DESC, run_id DESC LIMIT ?2)"
        " ORDER BY ended_at DESC, run_id DESC LIMIT ?2",
        SQL_VALUES(SQL_NUMBER(career->account), SQL_NUMBER(CAREER_RECENT_MOST)));
    while (rows_next(&rows)) {
        career->recent[career->recent_count] = score_store_get(database, rows_number(&rows));
        career->recent[career->recent_count++].rank = 0;
    }
}

static void read_title(struct database *database, const struct lore *lore, struct career *career)
{
    struct estate estate = estate_store_get(database, career->account, lore, 1);
    text_copy(career->title, sizeof career->title, estate_title(lore, &estate)->id);
    career->renown = estate_renown(lore, &estate);
}

void career_store_read(struct database *database, const char *name, const struct lore *lore,
                       struct board_days days, struct career *career)
{
    memset(career, 0, sizeof *career);
    struct account account = account_store_by_name(database, name);
    if (account.id == 0) {
        return;
    }
    career->account = account.id;
    career->name = account.name;
    career->is_guest = account.password_hash[0] == '\0';
    career->created_at = database_number(database, "SELECT created_at FROM accounts WHERE id = ?",
                                         SQL_VALUES(SQL_NUMBER(account.id)));
    if (lore != NULL) {
        read_title(database, lore, career);
    }
    read_fates(database, career);
    read_totals(database, career);
    read_modes(database, days, career);
    read_recent(database, career);
}

#include "roguehold/data/stores/sanction_store.h"

static const char *const kind_names[SANCTION_KINDS] = {"ban", "mute"};

static const char *addresses_of(const struct sanction *sanction)
{
    return sanction->account == 0 ? sanction->target : NULL;
}

static void forget_expired(struct database *database, int64_t now)
{
    database_run(database, "DELETE FROM sanctions WHERE ends_at <= ?", SQL_VALUES(SQL_NUMBER(now)));
}

void sanction_store_put(struct database *database, const struct sanction *sanction)
{
    forget_expired(database, sanction->made_at);
    database_run(database,
                 "INSERT OR REPLACE INTO sanctions"
                 " VALUES (?, nullif(?, 0), ?, ?, nullif(?, 0), ?, ?)",
                 SQL_VALUES(SQL_TEXT(kind_names[sanction->kind]), SQL_NUMBER(sanction->account),
                            SQL_TEXT(addresses_of(sanction)), SQL_NUMBER(sanction->made_at),
                            SQL_NUMBER(sanction->ends_at), SQL_TEXT(sanction->actor),
                            SQL_TEXT(sanction->reason)));
}

bool sanction_store_lift(struct database *database, const struct sanction *sanction, int64_t now)
{
    forget_expired(database, now);
    return database_number(database,
                           "DELETE FROM sanctions"
                           " WHERE kind = ? AND (account_id = ? OR addresses = ?) RETURNING 1",
                           SQL_VALUES(SQL_TEXT(kind_names[sanction->kind]),
                                      SQL_NUMBER(sanction->account),
                                      SQL_TEXT(addresses_of(sanction)))) != 0;
}

void sanction_store_each(struct database *database, enum sanction_kind kind, int64_t account,
                         int64_t now, sanction_visit *visit, void *context)
{
    struct rows rows = database_query(
        database,
        "SELECT account_id, coalesce(name, addresses), made_at, ends_at, actor, reason"
        " FROM sanctions LEFT JOIN accounts ON accounts.id = account_id"
        " WHERE kind = ? AND ? IN (0, account_id) AND (ends_at IS NULL OR ends_at > ?)"
        " ORDER BY sanctions.rowid",
        SQL_VALUES(SQL_TEXT(kind_names[kind]), SQL_NUMBER(account), SQL_NUMBER(now)));
    while (rows_next(&rows)) {
        struct sanction sanction = {.kind = kind, .account = rows_number(&rows)};
        rows_copy(&rows, sanction.target, sizeof sanction.target);
        sanction.made_at = rows_number(&rows);
        sanction.ends_at = rows_number(&rows);
        rows_copy(&rows, sanction.actor, sizeof sanction.actor);
        rows_copy(&rows, sanction.reason, sizeof sanction.reason);
        visit(context, &sanction);
    }
}

bool sanction_store_registration_is_closed(struct database *database)
{
    return database_number(database, "SELECT 1 FROM closures WHERE name = 'registration'", NULL) !=
           0;
}

void sanction_store_close_registration(struct database *database, bool is_closed)
{
    database_run(database,
                 is_closed ? "INSERT OR IGNORE INTO closures VALUES ('registration')"
                           : "DELETE FROM closures WHERE name = 'registration'",
                 NULL);
}

#include "roguehold/data/stores/dossier_store.h"

struct dossier dossier_store_get(struct database *database, int64_t account)
{
    struct dossier dossier = {0};
    struct rows rows = database_query(
        database,
        "SELECT created_at, seen_at, (SELECT count(*) FROM ssh_keys WHERE account_id = id)"
        " FROM accounts WHERE id = ?",
        SQL_VALUES(SQL_NUMBER(account)));
    if (rows_next(&rows)) {
        dossier.created_at = rows_number(&rows);
        dossier.seen_at = rows_number(&rows);
        dossier.keys = rows_int(&rows);
    }
    return dossier;
}

void dossier_store_appoint(struct database *database, int64_t account, bool is_operator)
{
    database_run(database,
                 is_operator ? "INSERT OR IGNORE INTO appointments VALUES (?)"
                             : "DELETE FROM appointments WHERE account_id = ?",
                 SQL_VALUES(SQL_NUMBER(account)));
    database_run(database, "UPDATE accounts SET is_operator = ? WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(is_operator), SQL_NUMBER(account)));
}

void dossier_store_each_appointed(struct database *database, dossier_visit *visit, void *context)
{
    struct rows rows = database_query(
        database,
        "SELECT name FROM appointments CROSS JOIN accounts ON id = account_id ORDER BY name", NULL);
    while (rows_next(&rows)) {
        visit(context, rows_text(&rows));
    }
}

bool dossier_store_amend(struct database *database, const struct account *account)
{
    int64_t seen_at = dossier_store_get(database, account->id).seen_at;
    return account_store_put(database, account, seen_at) != 0;
}

void dossier_store_unlink_keys(struct database *database, int64_t account)
{
    database_run(database, "DELETE FROM ssh_keys WHERE account_id = ?",
                 SQL_VALUES(SQL_NUMBER(account)));
}

int dossier_store_best_runs(struct database *database, int64_t account, int64_t *runs, int most)
{
    struct rows rows = database_query(
        database, "SELECT run_id FROM scores WHERE account_id = ? ORDER BY treasure DESC LIMIT ?",
        SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(most)));
    int count = 0;
    while (rows_next(&rows)) {
        runs[count++] = rows_number(&rows);
    }
    return count;
}

#include "roguehold/data/stores/legacy_store.h"

#define NOT_OF_THE_VISITOR                                                                         \
    " account_id != ?1 AND account_id NOT IN"                                                      \
    " (SELECT ignored_id FROM ignores AS own WHERE own.account_id = ?1)"

void legacy_store_add_fallen(struct database *database, struct legacy_visit end, int kept)
{
    database_run(database,
                 "INSERT INTO fallen (account_id, depth) SELECT id, ?2 FROM accounts WHERE id = ?1",
                 SQL_VALUES(SQL_NUMBER(end.account), SQL_NUMBER(end.depth)));
    database_run(database,
                 "DELETE FROM fallen WHERE id IN"
                 " (SELECT id FROM fallen WHERE depth = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                 SQL_VALUES(SQL_NUMBER(end.depth), SQL_NUMBER(kept)));
}

void legacy_store_add_chalk(struct database *database, struct legacy_visit visit,
                            const char *phrase, int kept)
{
    database_run(database,
                 "INSERT OR REPLACE INTO chalk SELECT NULL, id, ?2, ?3 FROM accounts WHERE id = ?1",
                 SQL_VALUES(SQL_NUMBER(visit.account), SQL_NUMBER(visit.depth), SQL_TEXT(phrase)));
    database_run(database,
                 "DELETE FROM chalk WHERE id IN"
                 " (SELECT id FROM chalk WHERE depth = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                 SQL_VALUES(SQL_NUMBER(visit.depth), SQL_NUMBER(kept)));
}

static struct keepsake keepsake_of(struct rows rows)
{
    struct keepsake keepsake = {0};
    while (rows_next(&rows)) {
        keepsake.id = rows_number(&rows);
        rows_copy(&rows, keepsake.name.text, sizeof keepsake.name.text);
        rows_copy(&rows, keepsake.phrase, sizeof keepsake.phrase);
    }
    return keepsake;
}

struct keepsake legacy_store_find_fallen(struct database *database, struct legacy_visit visit,
                                         int floors_off)
{
    return keepsake_of(
        database_query(database,
                       "SELECT picked.id, name, '' FROM (SELECT id, account_id FROM fallen"
                       " WHERE depth BETWEEN ?2 - ?3 AND ?2 + ?3 AND last_run != ?4"
                       " AND" NOT_OF_THE_VISITOR " ORDER BY random() LIMIT 1) AS picked"
                       " CROSS JOIN accounts ON accounts.id = account_id",
                       SQL_VALUES(SQL_NUMBER(visit.account), SQL_NUMBER(visit.depth),
                                  SQL_NUMBER(floors_off), SQL_NUMBER(visit.run))));
}

struct keepsake legacy_store_find_chalk(struct database *database, struct legacy_visit visit)
{
    return keepsake_of(database_query(
        database,
        "SELECT picked.id, name, phrase FROM (SELECT id, account_id, phrase FROM chalk"
        " WHERE depth = ?2 AND" NOT_OF_THE_VISITOR " ORDER BY random() LIMIT 1) AS picked"
        " CROSS JOIN accounts ON accounts.id = account_id",
        SQL_VALUES(SQL_NUMBER(visit.account), SQL_NUMBER(visit.depth))));
}

void legacy_store_count_return(struct database *database, int64_t fallen, int64_t run, int most)
{
    database_run(database, "UPDATE fallen SET returns = returns + 1, last_run = ? WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(run), SQL_NUMBER(fallen)));
    database_run(database, "DELETE FROM fallen WHERE id = ? AND returns >= ?",
                 SQL_VALUES(SQL_NUMBER(fallen), SQL_NUMBER(most)));
}

int64_t legacy_store_add_tiding(struct database *database, const char *owner,
                                const struct tiding *tiding)
{
    int64_t account = database_number(
        database,
        "INSERT INTO tidings SELECT NULL, id, ?2, ?3, ?4 FROM accounts WHERE name_key = ?1"
        " RETURNING account_id",
        SQL_VALUES(SQL_TEXT(name_key_of(owner).text), SQL_TEXT(tiding->fate),
                   SQL_NUMBER(tiding->depth), SQL_TEXT(tiding->witness.text)));
    database_run(database,
                 "DELETE FROM tidings WHERE id IN (SELECT id FROM tidings WHERE account_id = ?"
                 " ORDER BY id DESC LIMIT -1 OFFSET ?)",
                 SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(TIDINGS_MOST)));
    return account;
}

void legacy_store_tidings(struct database *database, int64_t account, struct tidings *tidings)
{
    struct rows rows =
        database_query(database,
                       "SELECT id, fate, depth, witness FROM tidings WHERE account_id = ?"
                       " ORDER BY id LIMIT ?",
                       SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(TIDINGS_MOST)));
    for (tidings->count = 0; rows_next(&rows); tidings->count++) {
        struct tiding *tiding = &tidings->oldest[tidings->count];
        tiding->id = rows_number(&rows);
        rows_copy(&rows, tiding->fate, sizeof tiding->fate);
        tiding->depth = rows_int(&rows);
        rows_copy(&rows, tiding->witness.text, sizeof tiding->witness.text);
    }
}

void legacy_store_drop_tidings(struct database *database, int64_t account, int64_t up_to_id)
{
    database_run(database, "DELETE FROM tidings WHERE account_id = ? AND id <= ?",
                 SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(up_to_id)));
}

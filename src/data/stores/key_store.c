#include "roguehold/data/stores/key_store.h"

#include "roguehold/base/memory.h"

struct linked_keys key_store_list(struct database *database, int64_t account)
{
    struct linked_keys keys = {0};
    struct rows rows = database_query(database,
                                      "SELECT count(*) OVER (), fingerprint, comment, added_at"
                                      " FROM ssh_keys WHERE account_id = ?"
                                      " ORDER BY added_at, fingerprint",
                                      SQL_VALUES(SQL_NUMBER(account)));
    while (rows_next(&rows)) {
        size_t total = (size_t)rows_number(&rows);
        keys.list = keys.list != NULL ? keys.list : memory_new(total * sizeof *keys.list);
        struct linked_key *key = &keys.list[keys.count++];
        rows_copy(&rows, key->fingerprint, sizeof key->fingerprint);
        rows_copy(&rows, key->comment, sizeof key->comment);
        key->added_at = rows_number(&rows);
    }
    return keys;
}

void key_store_add(struct database *database, int64_t account, const struct linked_key *key)
{
    database_run(
        database,
        "INSERT INTO ssh_keys (fingerprint, account_id, added_at, comment) VALUES (?, ?, ?, ?)",
        SQL_VALUES(SQL_TEXT(key->fingerprint), SQL_NUMBER(account), SQL_NUMBER(key->added_at),
                   SQL_TEXT(key->comment)));
}

bool key_store_remove(struct database *database, int64_t account, const char *fingerprint)
{
    return database_number(
               database,
               "DELETE FROM ssh_keys WHERE account_id = ? AND fingerprint = ? RETURNING 1",
               SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(fingerprint))) != 0;
}

char *key_store_keymap(struct database *database, int64_t account)
{
    struct rows rows = database_query(database, "SELECT keys FROM keymaps WHERE account_id = ?",
                                      SQL_VALUES(SQL_NUMBER(account)));
    return rows_next(&rows) ? memory_copy_string(rows_text(&rows)) : NULL;
}

void key_store_put_keymap(struct database *database, int64_t account, const char *keys)
{
    database_run(database, "DELETE FROM keymaps WHERE account_id = ?",
                 SQL_VALUES(SQL_NUMBER(account)));
    database_run(database,
                 "INSERT INTO keymaps SELECT id, ?2 FROM accounts WHERE id = ?1 AND ?2 != ''",
                 SQL_VALUES(SQL_NUMBER(account), SQL_TEXT(keys)));
}

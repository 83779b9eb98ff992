#include "roguehold/data/stores/account_store.h"

#include <stdlib.h>

#include "roguehold/data/json/preferences_json.h"

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, name, password_hash, resume_hash, home_address, is_operator FROM accounts "

static struct account find(struct database *database, const char *sql, struct sql_value value)
{
    struct account account = {0};
    struct rows rows = database_query(database, sql, SQL_VALUES(value));
    if (rows_next(&rows)) {
        account.id = rows_number(&rows);
        rows_copy(&rows, account.name.text, sizeof account.name.text);
        rows_copy(&rows, account.password_hash, sizeof account.password_hash);
        rows_copy(&rows, account.resume_hash.text, sizeof account.resume_hash.text);
        rows_copy(&rows, account.home_address, sizeof account.home_address);
        account.is_operator = rows_int(&rows) != 0;
    }
    return account;
}

struct account account_store_by_id(struct database *database, int64_t id)
{
    return find(database, SELECT_ACCOUNT "WHERE id = ?", SQL_NUMBER(id));
}

struct account account_store_by_name(struct database *database, const char *name)
{
    struct name_key key = name_key_of(name);
    return find(database, SELECT_ACCOUNT "WHERE name_key = ?", SQL_TEXT(key.text));
}

struct account account_store_by_key(struct database *database, const char *fingerprint)
{
    return find(database,
                SELECT_ACCOUNT "WHERE id = (SELECT account_id FROM ssh_keys WHERE fingerprint = ?)",
                SQL_TEXT(fingerprint));
}

struct account account_store_by_resume_hash(struct database *database, const char *hash)
{
    return find(database, SELECT_ACCOUNT "WHERE resume_hash = ?", SQL_TEXT(hash));
}

int64_t account_store_put(struct database *database, const struct account *account, int64_t now)
{
    int64_t holder = account_store_by_name(database, account->name.text).id;
    if (holder != 0 && holder != account->id) {
        return 0;
    }
    struct name_key key = name_key_of(account->name.text);
    database_run(database, "UPDATE scores SET name = ?2 WHERE account_id = ?1 AND name != ?2",
                 SQL_VALUES(SQL_NUMBER(account->id), SQL_TEXT(account->name.text)));
    return database_number(
        database,
        "INSERT INTO accounts (id, name, name_key, password_hash, resume_hash, home_address,"
        "                      created_at, seen_at)"
        " VALUES (nullif(?1, 0), ?2, ?3, nullif(?4, ''), nullif(?5, ''), nullif(?6, ''), ?7, ?7)"
        " ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, seen_at = ?7,"
        "     password_hash = excluded.password_hash, resume_hash = excluded.resume_hash,"
        "     home_address = excluded.home_address"
        " RETURNING id",
        SQL_VALUES(SQL_NUMBER(account->id), SQL_TEXT(account->name.text), SQL_TEXT(key.text),
                   SQL_TEXT(account->password_hash), SQL_TEXT(account->resume_hash.text),
                   SQL_TEXT(account->home_address), SQL_NUMBER(now)));
}

void account_store_set_home(struct database *database, int64_t id, const char *address)
{
    database_run(database, "UPDATE accounts SET home_address = ? WHERE id = ?",
                 SQL_VALUES(SQL_TEXT(address), SQL_NUMBER(id)));
}

void account_store_set_seen(struct database *database, int64_t id, int64_t now)
{
    database_run(database, "UPDATE accounts SET seen_at = ? WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(now), SQL_NUMBER(id)));
}

void account_store_make_operator(struct database *database, int64_t id)
{
    database_run(database, "UPDATE accounts SET is_operator = 1 WHERE id = ?",
                 SQL_VALUES(SQL_NUMBER(id)));
}

void account_store_dismiss_operators(struct database *database)
{
    database_run(database,
                 "UPDATE accounts SET is_operator = 0"
                 " WHERE is_operator AND id NOT IN (SELECT account_id FROM appointments)",
                 NULL);
}

void account_store_link_key(struct database *database, int64_t id, const char *fingerprint,
                            int most_keys, int64_t now)
{
    database_run(database,
                 "INSERT OR REPLACE INTO ssh_keys (fingerprint, account_id, added_at)"
                 " VALUES (?, ?, ?)",
                 SQL_VALUES(SQL_TEXT(fingerprint), SQL_NUMBER(id), SQL_NUMBER(now)));
    database_run(database,
                 "DELETE FROM ssh_keys WHERE fingerprint IN ("
                 "    SELECT fingerprint FROM ssh_keys WHERE account_id = ?1"
                 "    ORDER BY fingerprint = ?2 DESC, added_at DESC LIMIT -1 OFFSET ?3)",
                 SQL_VALUES(SQL_NUMBER(id), SQL_TEXT(fingerprint), SQL_NUMBER(most_keys)));
}

static struct preferences read_preferences(struct rows *rows)
{
    json_t *object = json_loads(rows_text(rows), 0, NULL);
    struct preferences preferences = preferences_json_decode(object);
    json_decref(object);
    return preferences;
}

struct character account_store_character(struct database *database, int64_t id)
{
    struct character character = {.preferences = preferences_usual()};
    struct rows rows = database_query(database,
                                      "SELECT language, colour, city, x, y, facing, mode, delving,"
                                      " preferences FROM characters WHERE account_id = ?",
                                      SQL_VALUES(SQL_NUMBER(id)));
    if (rows_next(&rows)) {
        rows_copy(&rows, character.language, sizeof character.language);
        rows_copy(&rows, character.colour, sizeof character.colour);
        rows_copy(&rows, character.city, sizeof character.city);
        character.stance.at.x = rows_int(&rows);
        character.stance.at.y = rows_int(&rows);
        character.stance.facing = (enum direction)((unsigned)rows_int(&rows) % DIRECTION_COUNT);
        rows_copy(&rows, character.mode, sizeof character.mode);
        character.delving = rows_int(&rows) != 0;
        character.preferences = read_preferences(&rows);
    }
    return character;
}

void account_store_put_character(struct database *database, int64_t id,
                                 const struct character *character)
{
    json_t *object = preferences_json_encode(&character->preferences, false);
    char *preferences = json_dumps(object, JSON_COMPACT);
    database_run(database,
                 "INSERT OR REPLACE INTO characters"
                 " (account_id, language, colour, city, x, y, facing, mode, delving, preferences)"
                 " SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM accounts WHERE id = ?1",
                 SQL_VALUES(SQL_NUMBER(id), SQL_TEXT(character->language),
                            SQL_TEXT(character->colour), SQL_TEXT(character->city),
                            SQL_NUMBER(character->stance.at.x), SQL_NUMBER(character->stance.at.y),
                            SQL_NUMBER(character->stance.facing), SQL_TEXT(character->mode),
                            SQL_NUMBER(character->delving), SQL_TEXT(preferences)));
    free(preferences);
    json_decref(object);
}

void account_store_erase(struct database *database, int64_t id)
{
    database_run(database, "DELETE FROM runs WHERE account_id = ? AND ended_at IS NULL",
                 SQL_VALUES(SQL_NUMBER(id)));
    database_run(database, "DELETE FROM accounts WHERE id = ?", SQL_VALUES(SQL_NUMBER(id)));
}

int account_store_clear_guests(struct database *database, int64_t seen_before, int most)
{
    int cleared = 0;
    for (; cleared < most; cleared++) {
        int64_t id = database_number(
            database, "SELECT id FROM accounts WHERE password_hash IS NULL AND seen_at < ? LIMIT 1",
            SQL_VALUES(SQL_NUMBER(seen_before)));
        if (id == 0) {
            break;
        }
        account_store_erase(database, id);
    }
    return cleared;
}

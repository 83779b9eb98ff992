#include "roguehold/data/stores/chat_store.h"

#include "roguehold/base/clock.h"

static bool is_ignored(struct database *database, int64_t account, int64_t ignored)
{
    return database_number(database,
                           "SELECT 1 FROM ignores WHERE account_id = ? AND ignored_id = ?",
                           SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(ignored))) != 0;
}

bool chat_store_add_letter(struct database *database, int64_t recipient,
                           const struct letter *letter, int most, int most_each)
{
    if (is_ignored(database, recipient, letter->sender)) {
        return true;
    }
    bool has_room = database_number(database,
                                    "SELECT count(*) < ?3 AND total(sender_id = ?2) < ?4"
                                    " FROM letters WHERE recipient_id = ?1",
                                    SQL_VALUES(SQL_NUMBER(recipient), SQL_NUMBER(letter->sender),
                                               SQL_NUMBER(most), SQL_NUMBER(most_each))) != 0;
    if (has_room) {
        database_run(database, "INSERT INTO letters VALUES (NULL, ?, ?, ?, ?)",
                     SQL_VALUES(SQL_NUMBER(recipient), SQL_NUMBER(letter->sender),
                                SQL_TEXT(letter->sender_name.text), SQL_TEXT(letter->text)));
    }
    return has_room;
}

void chat_store_letters(struct database *database, int64_t recipient, struct letters *letters)
{
    letters->count = letters->more = 0;
    struct rows rows = database_query(
        database,
        "SELECT letters.id, sender_id, coalesce(name, sender_name), text FROM letters"
        " LEFT JOIN accounts ON accounts.id = sender_id WHERE recipient_id = ? ORDER BY letters.id",
        SQL_VALUES(SQL_NUMBER(recipient)));
    while (rows_next(&rows)) {
        if (letters->count == LETTERS_AT_ONCE) {
            letters->more++;
            continue;
        }
        struct letter *letter = &letters->oldest[letters->count++];
        letter->id = rows_number(&rows);
        letter->sender = rows_number(&rows);
        rows_copy(&rows, letter->sender_name.text, sizeof letter->sender_name.text);
        rows_copy(&rows, letter->text, sizeof letter->text);
    }
}

void chat_store_drop_letters(struct database *database, int64_t recipient, int64_t up_to_id)
{
    database_run(database, "DELETE FROM letters WHERE recipient_id = ? AND id <= ?",
                 SQL_VALUES(SQL_NUMBER(recipient), SQL_NUMBER(up_to_id)));
}

bool chat_store_ignore(struct database *database, int64_t account, int64_t ignored, int most)
{
    const struct sql_value *pair = SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(ignored));
    if (!is_ignored(database, account, ignored) &&
        chat_store_ignores(database, account, NULL).count >= most) {
        return false;
    }
    database_run(database, "INSERT OR IGNORE INTO ignores VALUES (?, ?)", pair);
    database_run(database, "DELETE FROM letters WHERE recipient_id = ? AND sender_id = ?", pair);
    return true;
}

bool chat_store_unignore(struct database *database, int64_t account, int64_t ignored)
{
    bool was_ignored = is_ignored(database, account, ignored);
    database_run(database, "DELETE FROM ignores WHERE account_id = ? AND ignored_id = ?",
                 SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(ignored)));
    return was_ignored;
}

struct chat_ignores chat_store_ignores(struct database *database, int64_t account,
                                       struct name names[CHAT_IGNORES_MOST])
{
    struct chat_ignores ignores = {0};
    struct rows rows =
        database_query(database,
                       "SELECT id, name FROM ignores JOIN accounts ON id = ignored_id"
                       " WHERE account_id = ? ORDER BY name_key LIMIT ?",
                       SQL_VALUES(SQL_NUMBER(account), SQL_NUMBER(CHAT_IGNORES_MOST)));
    for (; rows_next(&rows); ignores.count++) {
        ignores.accounts[ignores.count] = rows_number(&rows);
        if (names != NULL) {
            rows_copy(&rows, names[ignores.count].text, sizeof names->text);
        }
    }
    return ignores;
}

int64_t chat_store_add_report(struct database *database, const struct chat_report *report,
                              int64_t now, int most_a_day, int most_kept)
{
    int64_t today = database_number(
        database, "SELECT count(*) FROM reports WHERE reporter_id = ? AND made_at > ?",
        SQL_VALUES(SQL_NUMBER(report->reporter.id), SQL_NUMBER(now - CLOCK_DAY_SECONDS)));
    if (today >= most_a_day) {
        return 0;
    }
    int64_t id = database_number(
        database, "INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        SQL_VALUES(SQL_NUMBER(now), SQL_NUMBER(report->reporter.id),
                   SQL_TEXT(report->reporter.name.text), SQL_NUMBER(report->accused.id),
                   SQL_TEXT(report->accused.name.text), SQL_TEXT(report->reason),
                   SQL_TEXT(report->lines)));
    database_run(database, "DELETE FROM reports WHERE id <= ?",
                 SQL_VALUES(SQL_NUMBER(id - most_kept)));
    return id;
}

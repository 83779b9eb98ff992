#include "roguehold/data/stores/audit_store.h"

void audit_store_add(struct database *database, const struct audit_entry *entry)
{
    int64_t id =
        database_number(database, "INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id",
                        SQL_VALUES(SQL_NUMBER(entry->made_at), SQL_TEXT(entry->actor),
                                   SQL_TEXT(entry->command), SQL_TEXT(entry->detail),
                                   SQL_NUMBER(entry->is_done), SQL_NUMBER(entry->is_look)));
    database_run(database, "DELETE FROM audit INDEXED BY audit_looks WHERE is_look AND id <= ?",
                 SQL_VALUES(SQL_NUMBER(id - AUDIT_LOOKS_KEPT)));
}

void audit_store_each(struct database *database, const char *word, int most, audit_visit *visit,
                      void *context)
{
    struct rows rows =
        database_query(database,
                       "SELECT made_at, actor, command, detail, is_done, is_look FROM ("
                       "    SELECT * FROM audit"
                       "    WHERE instr(lower(actor || ' ' || command || ' ' || detail), lower(?))"
                       "    ORDER BY id DESC LIMIT ?"
                       ") ORDER BY id",
                       SQL_VALUES(SQL_TEXT(word), SQL_NUMBER(most)));
    while (rows_next(&rows)) {
        struct audit_entry entry = {.made_at = rows_number(&rows)};
        rows_copy(&rows, entry.actor, sizeof entry.actor);
        rows_copy(&rows, entry.command, sizeof entry.command);
        rows_copy(&rows, entry.detail, sizeof entry.detail);
        entry.is_done = rows_int(&rows) != 0;
        entry.is_look = rows_int(&rows) != 0;
        visit(context, &entry);
    }
}

#include "roguehold/data/stores/report_store.h"

static struct filed_report read_report(struct rows *rows)
{
    struct filed_report report = {.id = rows_number(rows)};
    report.made_at = rows_number(rows);
    rows_copy(rows, report.reporter.text, sizeof report.reporter.text);
    rows_copy(rows, report.accused.text, sizeof report.accused.text);
    rows_copy(rows, report.reason, sizeof report.reason);
    report.closed_at = rows_number(rows);
    rows_copy(rows, report.closer, sizeof report.closer);
    rows_copy(rows, report.note, sizeof report.note);
    report.lines = rows_text(rows);
    return report;
}

int report_store_each(struct database *database, struct report_query query, report_visit *visit,
                      void *context)
{
    const struct sql_value *values =
        SQL_VALUES(SQL_NUMBER(query.id), SQL_NUMBER(query.with_closed));
    struct rows rows = database_query(
        database,
        "SELECT reports.id, made_at, coalesce(reporter.name, reporter_name),"
        "     coalesce(accused.name, accused_name), reason, closed_at, actor, note, lines"
        " FROM reports LEFT JOIN closed_reports ON report_id = reports.id"
        "     LEFT JOIN accounts AS reporter ON reporter.id = reporter_id"
        "     LEFT JOIN accounts AS accused ON accused.id = accused_id"
        " WHERE ? IN (0, reports.id) AND (? OR closed_at IS NULL) ORDER BY reports.id DESC",
        values);
    for (int i = 0; i < query.most && rows_next(&rows); i++) {
        struct filed_report report = read_report(&rows);
        visit(context, &report);
    }
    return (int)database_number(
        database,
        "SELECT count(*) FROM reports LEFT JOIN closed_reports ON report_id = id"
        " WHERE ? IN (0, id) AND (? OR closed_at IS NULL)",
        values);
}

bool report_store_close(struct database *database, int64_t id, const char *actor, const char *note,
                        int64_t now)
{
    return database_number(
               database,
               "INSERT OR IGNORE INTO closed_reports"
               " SELECT id, ?, ?, ? FROM reports WHERE id = ? RETURNING 1",
               SQL_VALUES(SQL_NUMBER(now), SQL_TEXT(actor), SQL_TEXT(note), SQL_NUMBER(id))) != 0;
}

bool report_store_reopen(struct database *database, int64_t id)
{
    return database_number(database, "DELETE FROM closed_reports WHERE report_id = ? RETURNING 1",
                           SQL_VALUES(SQL_NUMBER(id))) != 0;
}

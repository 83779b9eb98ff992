/* reports, resolve and reopen. */
#include <string.h>

#include "admin_table.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/duration.h"
#include "roguehold/base/text.h"
#include "roguehold/data/stores/report_store.h"
#include "sanctions.h"

enum {
    LISTED = 100
};

struct ruling {
    int64_t id;
    char note[SANCTION_REASON_BYTES];
};

static bool prepare_query(struct admin_call *call)
{
    struct report_query *query = call->state;
    query->most = LISTED;
    query->with_closed = call->arguments[0] != '\0';
    return (!query->with_closed || admin_take_keyword(call, "all") ||
            admin_take_number(call, &query->id)) &&
           call->arguments[0] == '\0';
}

static void tell_transcript(struct admin_call *call, const char *lines)
{
    if (lines[0] == '\0') {
        admin_say(call, "admin.reports.silent", NULL);
    }
    while (lines[0] != '\0') {
        size_t length = strcspn(lines, "\n");
        struct phrase raw;
        struct phrase clean;
        snprintf(raw.text, sizeof raw.text, "  %.*s", (int)length, lines);
        text_clean(clean.text, sizeof clean.text, raw.text);
        admin_print(call, clean.text);
        lines += length + (lines[length] == '\n');
    }
}

static void tell(void *context, const struct filed_report *report)
{
    struct admin_call *call = context;
    const struct report_query *query = call->state;
    struct phrase line = catalog_say(
        call->words, report->closed_at != 0 ? "admin.reports.closed_row" : "admin.reports.row",
        ARGS(ARG_NUMBER("id", report->id), ARG_TEXT("date", duration_date(report->made_at).text),
             ARG_TEXT("reporter", report->reporter.text),
             ARG_TEXT("accused", report->accused.text)));
    admin_print(call, sanctions_with_reason(call->words, line, report->reason).text);
    if (query->id == 0) {
        return;
    }
    tell_transcript(call, report->lines);
    if (report->closed_at != 0) {
        admin_say(call, "admin.reports.closed_by",
                  ARGS(ARG_TEXT("actor", report->closer), ARG_TEXT("note", report->note),
                       ARG_TEXT("date", duration_date(report->closed_at).text)));
    }
}

static void list(struct admin_call *call, struct database *database)
{
    const struct report_query *query = call->state;
    int count = report_store_each(database, *query, tell, call);
    if (count == 0 && query->id != 0) {
        admin_fail(call, "admin.reports.unknown", ARGS(ARG_NUMBER("id", query->id)));
    } else if (count == 0) {
        admin_say(call, query->with_closed ? "admin.reports.none" : "admin.reports.none_open",
                  NULL);
    } else if (count > query->most) {
        admin_say(call, "admin.reports.more", ARGS(ARG_NUMBER("count", count - query->most)));
    }
}

static bool prepare_closing(struct admin_call *call)
{
    struct ruling *self = call->state;
    return admin_take_number(call, &self->id) &&
           admin_take_text(call, self->note, sizeof self->note);
}

static void close_report(struct admin_call *call, struct database *database)
{
    const struct ruling *self = call->state;
    const struct arg *args = ARGS(ARG_NUMBER("id", self->id));
    if (report_store_close(database, self->id, call->entry.actor, self->note, clock_unix())) {
        admin_say(call, "admin.reports.resolved", args);
    } else {
        admin_fail(call, "admin.reports.not_open", args);
    }
}

static bool prepare_reopening(struct admin_call *call)
{
    return admin_take_number(call, call->state) && call->arguments[0] == '\0';
}

static void reopen(struct admin_call *call, struct database *database)
{
    const int64_t *id = call->state;
    const struct arg *args = ARGS(ARG_NUMBER("id", *id));
    if (report_store_reopen(database, *id)) {
        admin_say(call, "admin.reports.reopened", args);
    } else {
        admin_fail(call, "admin.reports.not_closed", args);
    }
}

const struct admin_steps admin_reports = {ADMIN_LOOKS, sizeof(struct report_query),
                                          .prepare = prepare_query, .work = list};
const struct admin_steps admin_resolve = {0, sizeof(struct ruling), .prepare = prepare_closing,
                                          .work = close_report};
const struct admin_steps admin_reopen = {0, sizeof(int64_t), .prepare = prepare_reopening,
                                         .work = reopen};

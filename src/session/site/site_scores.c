#include "site_scores.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/view/scores/score_json.h"
#include "roguehold/view/web/score_pages.h"
#include "session/panels/boards.h"
#include "site_records.h"

struct lookup {
    struct site_call call;
    struct name_key name;
    struct scores_request *player_request;
    int64_t run;
    struct records_request *run_request;
};

void site_send_json(const struct site_call *call, json_t *value)
{
    char *text = memory_require(json_dumps(value, JSON_COMPACT));
    web_answer(call->request, WEB_OK, WEB_JSON, text, strlen(text));
    free(text);
    json_decref(value);
}

static void cancel(void *context)
{
    struct lookup *self = context;
    if (self->player_request != NULL) {
        scores_cancel(self->player_request);
    } else {
        records_cancel(self->run_request);
    }
    free(self);
}

static struct lookup *lookup_new(const struct site_call *call)
{
    struct lookup *self = memory_new(sizeof *self);
    self->call = *call;
    web_wait(call->request, cancel, self);
    return self;
}

static void on_career(void *context, const struct career *career)
{
    struct lookup *self = context;
    const struct site_call *call = &self->call;
    if (career == NULL) {
        site_fail(call, WEB_UNAVAILABLE, "web.error.unavailable", NULL);
    } else if (career->account == 0) {
        site_fail(call, WEB_NOT_FOUND, "career.nobody", ARGS(ARG_TEXT("name", self->name.text)));
    } else if (call->route->form == SITE_JSON) {
        site_send_json(call, score_json_career(career));
    } else {
        struct web_page page = site_page(call);
        career_page_write(&page, career);
        site_send_page(call, &page);
    }
    free(self);
}

void site_scores_player(const struct site_call *call)
{
    const char *typed = call->tail[0] != '\0' ? call->tail : web_parameter(call->request, "name");
    struct name_key name;
    text_clean(name.text, sizeof name.text, typed != NULL ? typed : "");
    const char *trimmed = text_trim(name.text);
    if (trimmed[0] == '\0') {
        site_fail(call, WEB_BAD_REQUEST, "site.error.no_name", NULL);
        return;
    }
    struct lookup *self = lookup_new(call);
    text_copy(self->name.text, sizeof self->name.text, trimmed);
    self->player_request = boards_ask_career(call->hall, trimmed, on_career, self);
}

static void on_record(void *context, const struct record *record)
{
    struct lookup *self = context;
    const struct site_call *call = &self->call;
    if (record == NULL) {
        site_fail(call, WEB_UNAVAILABLE, "web.error.unavailable", NULL);
    } else if (record->replay == REPLAY_NO_RUN) {
        site_fail(call, WEB_NOT_FOUND, "site.error.no_run", ARGS(ARG_NUMBER("run", self->run)));
    } else if (call->route->form == SITE_JSON) {
        site_send_json(call, score_json_record(record));
    } else {
        struct web_page page = site_page(call);
        run_page_write(&page, record);
        site_send_page(call, &page);
    }
    free(self);
}

void site_scores_run(const struct site_call *call)
{
    if (call->route->form == SITE_PAGE && strchr(call->tail, '.') != NULL) {
        static const struct site_route files = {"/runs/*", site_records_run, SITE_TEXT, NULL};
        struct site_call for_file = *call;
        for_file.route = &files;
        files.serve(&for_file);
        return;
    }
    int64_t run = record_parse_run(call->tail);
    if (run == 0) {
        site_fail(call, WEB_NOT_FOUND, "site.error.bad_run", NULL);
        return;
    }
    struct lookup *self = lookup_new(call);
    self->run = run;
    self->run_request = records_ask(call->hall->realm->records, run, on_record, self);
}

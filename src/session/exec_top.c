/* ssh HOST top [MODE] [--bots] [--json] */
#include <stdlib.h>

#include "commands.h"
#include "exec.h"
#include "modes.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/listing.h"
#include "roguehold/view/score_json.h"
#include "session.h"

struct top_task {
    struct exec_task task;
    struct scores_request *request;
    bool as_json;
};

static struct top_task *task_of(const struct session *session)
{
    return CONTAINER_OF(exec_task(session), struct top_task, task);
}

static void on_page(void *context, const struct score_page *page)
{
    struct session *session = context;
    task_of(session)->request = NULL;
    if (page == NULL) {
        exec_fail(session, "refusal.failed", NULL);
        return;
    }
    if (task_of(session)->as_json) {
        exec_print_json(session, score_json_page(page));
    } else {
        struct buffer text = {0};
        listing_add_scores(&text, session->words, page);
        exec_print(session, buffer_string(&text));
        buffer_release(&text);
    }
    exec_finish(session, EXIT_SUCCESS);
}

static void cancel(struct session *session)
{
    if (task_of(session)->request != NULL) {
        scores_cancel(task_of(session)->request);
    }
}

/* A daily's board is today's. */
static struct score_query query_of(const struct hall *hall, const struct mode *mode, bool of_bots)
{
    struct score_query query = {.turn = SCORES_FROM, .count = SCORE_PAGE_MOST};
    text_copy(query.mode, sizeof query.mode, mode->id);
    if (of_bots) {
        bot_mode_of(mode, query.mode);
    }
    query.closes_at = mode->daily ? delves_day_closes_at(&hall->realm->delves, clock_unix()) : 0;
    return query;
}

bool exec_top(struct session *session, char *arguments)
{
    bool as_json = exec_take_flag(arguments, "--json");
    bool of_bots = exec_take_flag(arguments, "--bots");
    const char *typed = commands_take_word(&arguments);
    if (arguments[0] != '\0' || typed[0] == '-') {
        return false;
    }
    const struct mode *mode = modes_find(session, typed);
    if (mode == NULL) {
        exec_fail(
            session, "command.unknown_mode",
            ARGS(ARG_TEXT("typed", typed), ARG_TEXT("choices", modes_list(session, "").text)));
        return true;
    }
    struct score_query query = query_of(session->hall, mode, of_bots);
    struct top_task *self = memory_new(sizeof *self);
    self->task.release = cancel;
    self->as_json = as_json;
    exec_set_task(session, &self->task);
    self->request = scores_ask(session->hall->realm->store, &query, on_page, session);
    return true;
}

/* ssh HOST top [MODE] [--month|--today|...] [--best] [--bots] [--season N] [--json] */
#include <stdlib.h>
#include <string.h>

#include "exec.h"
#include "roguehold/base/memory.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/view/scores/listing.h"
#include "roguehold/view/scores/score_json.h"
#include "session/commands/modes.h"
#include "session/panels/boards.h"
#include "session/session.h"

struct top_task {
    struct exec_task task;
    struct scores_request *request;
    bool as_json;
    int season;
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
    if (task_of(session)->season > page->seasons) {
        exec_fail(session, "board.no_season", ARGS(ARG_NUMBER("seasons", page->seasons)));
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

bool exec_top(struct session *session, char *arguments)
{
    bool as_json = exec_take_flag(arguments, "--json");
    struct board_wish wish;
    if (!boards_read_wish(session, arguments, &wish) ||
        strchr(wish.unknown_mode.text, ' ') != NULL) {
        return false;
    }
    if (wish.unknown_mode.text[0] != '\0') {
        exec_fail(session, "command.unknown_mode",
                  ARGS(ARG_TEXT("typed", wish.unknown_mode.text),
                       ARG_TEXT("choices", modes_list(session, "").text)));
        return true;
    }
    struct score_query query = boards_query(session->hall, &wish);
    if (wish.of_bots && !bot_mode_is(query.choice.mode)) {
        exec_fail(session, "board.no_bots", NULL);
        return true;
    }
    struct top_task *self = memory_new(sizeof *self);
    self->task.release = cancel;
    self->as_json = as_json;
    self->season = query.choice.season;
    exec_set_task(session, &self->task);
    self->request = scores_ask(session->hall->realm->store, &query, on_page, session);
    return true;
}

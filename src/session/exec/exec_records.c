/* ssh HOST replay RUN, and ssh HOST summary RUN. */
#include <stdlib.h>

#include "exec.h"
#include "roguehold/base/memory.h"
#include "session/commands/commands.h"
#include "session/replay/run_document.h"
#include "session/session.h"

struct run_document_task {
    struct exec_task task;
    struct run_document *document;
    int64_t run;
    bool may_ask;
};

static struct run_document_task *task_of(const struct session *session)
{
    return CONTAINER_OF(exec_task(session), struct run_document_task, task);
}

static void on_piece(void *context, const struct run_document_piece *piece)
{
    struct session *session = context;
    struct run_document_task *self = task_of(session);
    if (piece->refusal != NULL) {
        exec_fail(session, piece->refusal, ARGS(ARG_NUMBER("run", self->run)));
        return;
    }
    exec_print(session, buffer_string(&piece->text));
    self->may_ask = !piece->is_last;
    if (piece->is_last) {
        exec_finish(session, EXIT_SUCCESS);
    }
}

static void ask_more(struct session *session)
{
    struct run_document_task *self = task_of(session);
    if (self->may_ask) {
        self->may_ask = false;
        run_document_ask_more(self->document);
    }
}

static void release(struct session *session)
{
    run_document_close(task_of(session)->document);
}

/* The run, and then a size and a language in any order. */
static bool read_order(const struct session *session, char *arguments,
                       struct run_document_order *order)
{
    order->run = record_parse_run(commands_take_word(&arguments));
    order->words = session->words;
    run_document_read_size(NULL, order);
    while (arguments[0] != '\0') {
        const char *word = commands_take_word(&arguments);
        const struct catalog *words = languages_find(&session->hall->looks->languages, word);
        if (words != NULL) {
            order->words = words;
        } else if (order->kind != RUN_DOCUMENT_CAST || !run_document_read_size(word, order)) {
            return false;
        }
    }
    return order->run != 0;
}

static bool start(struct session *session, char *arguments, enum run_document_kind kind)
{
    struct run_document_order order = {.kind = kind};
    if (!read_order(session, arguments, &order)) {
        return false;
    }
    struct run_document_task *self = memory_new(sizeof *self);
    self->task = (struct exec_task){.more = ask_more, .release = release};
    self->run = order.run;
    exec_set_task(session, &self->task);
    self->document =
        run_document_open(session->hall, link_peer(session->link), &order, on_piece, session);
    if (self->document == NULL) {
        exec_fail(session, "replay.busy", NULL);
    }
    return true;
}

bool exec_replay(struct session *session, char *arguments)
{
    return start(session, arguments, RUN_DOCUMENT_CAST);
}

bool exec_summary(struct session *session, char *arguments)
{
    return start(session, arguments, RUN_DOCUMENT_SUMMARY);
}

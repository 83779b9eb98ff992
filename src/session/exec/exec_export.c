/* ssh HOST export [--heroes] */
#include <stdlib.h>

#include "exec.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/accounts/exports.h"
#include "session/session.h"

struct export_task {
    struct exec_task task;
    struct exports_request *request;
};

static struct export_task *task_of(const struct session *session)
{
    return CONTAINER_OF(exec_task(session), struct export_task, task);
}

static void on_export(void *context, char *text)
{
    struct session *session = context;
    task_of(session)->request = NULL;
    if (text == NULL) {
        exec_fail(session, "refusal.failed", NULL);
        return;
    }
    exec_print(session, text);
    exec_print(session, "\n");
    exec_finish(session, EXIT_SUCCESS);
    free(text);
}

static void cancel(struct session *session)
{
    if (task_of(session)->request != NULL) {
        exports_cancel(task_of(session)->request);
    }
}

bool exec_export(struct session *session, char *arguments)
{
    bool with_heroes = exec_take_flag(arguments, "--heroes");
    if (arguments[0] != '\0') {
        return false;
    }
    if (session->hall->is_paused) {
        exec_fail(session, "refusal.paused", NULL);
        return true;
    }
    struct export_task *self = memory_new(sizeof *self);
    self->task.release = cancel;
    exec_set_task(session, &self->task);
    self->request =
        exports_ask(session->hall->realm, link_peer(session->link)->account,
                    with_heroes ? EXPORTS_WITH_HEROES : EXPORTS_PLAIN, on_export, session);
    if (self->request == NULL) {
        exec_fail(session, "takeout.busy", NULL);
    }
    return true;
}

#include "exec.h"

#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/exports.h"
#include "session.h"

enum {
    PIECE_BYTES = 16 * 1024,
    EXIT_USAGE = 2,
};

struct exec {
    struct exports_request *request;
    struct buffer answer;
    size_t sent;
    int status;
};

/* A terminal in raw mode needs the carriage return that a file must not get. */
static const char *line_end(const struct session *session)
{
    return link_terminal(session->link)->key_at_a_time ? "\r\n" : "\n";
}

static void fail(struct session *session, int status, const char *key, const struct arg *args)
{
    struct phrase plain;
    text_clean(plain.text, sizeof plain.text, catalog_say(session->words, key, args).text);
    link_write_error(session->link, plain.text, strlen(plain.text));
    link_write_error(session->link, line_end(session), strlen(line_end(session)));
    session->exec->status = status;
    session_end(session, "quit");
}

void exec_go_on(struct session *session)
{
    struct exec *exec = session->exec;
    if (exec->request != NULL) {
        return;
    }
    while (exec->sent < exec->answer.length && !link_is_busy(session->link)) {
        size_t length = size_min(PIECE_BYTES, exec->answer.length - exec->sent);
        link_write(session->link, exec->answer.bytes + exec->sent, length);
        exec->sent += length;
    }
    if (exec->sent == exec->answer.length) {
        exec->status = EXIT_SUCCESS;
        session_end(session, "quit");
    }
}

static void on_export(void *context, char *text)
{
    struct session *session = context;
    session->exec->request = NULL;
    if (text == NULL) {
        fail(session, EXIT_FAILURE, "refusal.failed", NULL);
        return;
    }
    for (char *rest = text; rest != NULL;) {
        buffer_add_string(&session->exec->answer, strsep(&rest, "\n"));
        buffer_add_string(&session->exec->answer, line_end(session));
    }
    free(text);
    exec_go_on(session);
}

static void start_export(struct session *session, const char *flag)
{
    struct hall *hall = session->hall;
    int64_t account = link_peer(session->link)->account;
    bool with_heroes = strcmp(flag, "--heroes") == 0;
    if (!with_heroes && flag[0] != '\0') {
        fail(session, EXIT_USAGE, "exec.usage", NULL);
    } else if (account == 0) {
        fail(session, EXIT_FAILURE, "exec.needs_account", NULL);
    } else if (hall->is_paused) {
        fail(session, EXIT_FAILURE, "refusal.paused", NULL);
    } else {
        session->exec->request =
            exports_ask(&hall->realm->players, account, with_heroes, on_export, session);
    }
}

void exec_start(struct session *session)
{
    session->exec = memory_new(sizeof *session->exec);
    session->exec->status = EXIT_FAILURE;
    char line[LINK_COMMAND_BYTES];
    text_copy(line, sizeof line, link_peer(session->link)->command);
    char *arguments = text_trim(line);
    const char *name = commands_take_word(&arguments);
    if (strcmp(name, "export") == 0) {
        start_export(session, arguments);
    } else {
        fail(session, EXIT_USAGE, "exec.unknown", ARGS(ARG_TEXT("typed", name)));
    }
}

int exec_status(const struct session *session)
{
    return session->exec->status;
}

void exec_cancel(struct session *session)
{
    struct exec *exec = session->exec;
    if (exec == NULL) {
        return;
    }
    if (exec->request != NULL) {
        exports_cancel(exec->request);
    }
    buffer_release(&exec->answer);
    free(exec);
    session->exec = NULL;
}

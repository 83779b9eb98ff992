#include "exec.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "session/admin/moderation.h"
#include "session/lines/lines.h"
#include "session/session.h"

enum {
    PIECE_BYTES = 16 * 1024,
    PIECES_A_TURN = 4,
    EXIT_USAGE = 2,
};

struct exec {
    struct exec_task *task;
    struct buffer queue;
    size_t sent;
    struct timer timer; /* for sending */
    bool is_finished;
    int final_status; /* once the queue has gone */
    int status;
};

/* A terminal in raw mode needs the carriage return that a file must not get. */
static const char *line_end(const struct session *session)
{
    return link_terminal(session->link)->key_at_a_time ? "\r\n" : "\n";
}

void exec_print(struct session *session, const char *text)
{
    struct exec *exec = session->exec;
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        buffer_add(&exec->queue, text, length);
        text += length;
        if (*text == '\n') {
            buffer_add_string(&exec->queue, line_end(session));
            text++;
        }
    }
    timer_ensure(&exec->timer, 0);
}

void exec_print_json(struct session *session, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    exec_print(session, text);
    exec_print(session, "\n");
    free(text);
    json_decref(value);
}

bool exec_is_backed_up(const struct session *session)
{
    return session->exec->queue.length > 0 || link_is_busy(session->link);
}

void exec_finish(struct session *session, int status)
{
    session->exec->is_finished = true;
    session->exec->final_status = status;
    timer_ensure(&session->exec->timer, 0);
}

static void send_queue(void *owner)
{
    struct session *session = owner;
    struct exec *exec = session->exec;
    for (int i = 0;
         i < PIECES_A_TURN && exec->sent < exec->queue.length && !link_is_busy(session->link);
         i++) {
        size_t length = size_min(PIECE_BYTES, exec->queue.length - exec->sent);
        link_write(session->link, exec->queue.bytes + exec->sent, length);
        exec->sent += length;
    }
    if (link_is_busy(session->link)) {
        return;
    }
    if (exec->sent < exec->queue.length) {
        timer_ensure(&exec->timer, 0);
        return;
    }
    buffer_release(&exec->queue);
    exec->sent = 0;
    if (exec->is_finished) {
        exec->status = exec->final_status;
        session_end(session, "quit");
    } else if (exec->task != NULL && exec->task->more != NULL) {
        exec->task->more(session);
    }
}

void exec_go_on(struct session *session)
{
    timer_ensure(&session->exec->timer, 0);
}

static void complain(struct session *session, int status, const char *key, const struct arg *args)
{
    struct phrase text;
    text_clean(text.text, sizeof text.text, catalog_say(session->words, key, args).text);
    link_write_error(session->link, text.text, strlen(text.text));
    link_write_error(session->link, line_end(session), strlen(line_end(session)));
    session->exec->status = status;
    session_end(session, "quit");
}

void exec_fail(struct session *session, const char *key, const struct arg *args)
{
    complain(session, EXIT_FAILURE, key, args);
}

void exec_fail_usage(struct session *session, const char *key, const struct arg *args)
{
    complain(session, EXIT_USAGE, key, args);
}

static void begin(struct session *session)
{
    session->exec = memory_new(sizeof *session->exec);
    session->exec->status = EXIT_FAILURE;
    session->exec->timer = timer_make(session->hall->base, send_queue, session);
}

void exec_take_over(struct session *session)
{
    struct buffer out = {0};
    log_info("logout name=%s reason=export", session->player->account.name.text);
    session_log_out(session);
    if (session->lines != NULL) {
        lines_finish(session, &out);
    } else {
        screen_leave(&session->screen, &out);
    }
    link_write(session->link, buffer_string(&out), out.length);
    buffer_release(&out);
    begin(session);
    deadline_restart(session);
}

void exec_start(struct session *session)
{
    begin(session);
    if (!moderation_turns_away(session, link_peer(session->link)->account)) {
        exec_commands_run(session, link_peer(session->link)->command);
    }
}

void exec_set_task(struct session *session, struct exec_task *task)
{
    session->exec->task = task;
}

struct exec_task *exec_task(const struct session *session)
{
    return session->exec->task;
}

size_t exec_take_input(struct session *session, const uint8_t *bytes, size_t length)
{
    const struct exec *exec = session->exec;
    /* With a pty the client's terminal is raw, and sends Ctrl-C here instead of stopping. */
    if (link_terminal(session->link)->key_at_a_time &&
        memchr(bytes, KEY_CONTROL('c'), length) != NULL) {
        session_end(session, "quit");
        return length;
    }
    bool is_wanted = !exec->is_finished && exec->task != NULL && exec->task->input != NULL;
    return is_wanted ? exec->task->input(session, bytes, length) : length;
}

void exec_end_input(struct session *session)
{
    const struct exec *exec = session->exec;
    if (!exec->is_finished && exec->task != NULL && exec->task->input_ended != NULL) {
        exec->task->input_ended(session);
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
    if (exec->task != NULL && exec->task->release != NULL) {
        exec->task->release(session);
    }
    free(exec->task);
    timer_release(&exec->timer);
    buffer_release(&exec->queue);
    free(exec);
    session->exec = NULL;
}

/*
 * A session that runs one command and exits, as in `ssh HOST top`. One table, in exec_commands.c,
 * serves running them and the help.
 *
 * A command prints into a queue, which goes out as fast as the client takes it. One with much to
 * say prints a piece each time that its task's `more` is called, so nothing piles up for a slow
 * client and no callback is long.
 */
#ifndef ROGUEHOLD_SESSION_EXEC_EXEC_H
#define ROGUEHOLD_SESSION_EXEC_EXEC_H

#include "roguehold/base/catalog.h"

struct json_t;
struct session;

/* The first member of a struct from memory_new() with a command's own state. Any may be NULL. */
struct exec_task {
    /* All that was printed has gone. Called on a turn of the loop of its own, once a printing. */
    void (*more)(struct session *session);

    /* As in link_handlers. Without them, standard input is thrown away. */
    size_t (*input)(struct session *session, const uint8_t *bytes, size_t length);
    void (*input_ended)(struct session *session);

    /* The session is ending, however that came about. The task is freed after it. */
    void (*release)(struct session *session);
};

/* For the session. */

void exec_start(struct session *session);

/* Logs a player out and gives their terminal back, to print something long and then end. */
void exec_take_over(struct session *session);
void exec_go_on(struct session *session); /* the link has drained */
size_t exec_take_input(struct session *session, const uint8_t *bytes, size_t length);
void exec_end_input(struct session *session);

/* What to exit with: a failure, until all of the answer has been sent. */
int exec_status(const struct session *session);

/* Does nothing for a session that runs no command. */
void exec_cancel(struct session *session);

/* For the commands. */

void exec_set_task(struct session *session, struct exec_task *task);
struct exec_task *exec_task(const struct session *session);

/* Cuts a word such as "--json" out of the arguments. False if it is not among them. */
bool exec_take_flag(char *arguments, const char *flag);

/* These only queue, so they never end the session. "\n" ends a line, with or without a pty. */
void exec_print(struct session *session, const char *text);
void exec_print_json(struct session *session,
                     struct json_t *value); /* on one line; takes it over */

/* Whether anything that was printed has yet to go. */
bool exec_is_backed_up(const struct session *session);

/* Exits with that status once the queue has gone. */
void exec_finish(struct session *session, int status);

/* Says why on standard error and exits with 1, at once: the task is gone on return. */
void exec_fail(struct session *session, const char *key, const struct arg *args);
void exec_fail_usage(struct session *session, const char *key, const struct arg *args); /* with 2 */

/* exec_commands.c: starts the command that the line names, or says what is wrong with it. */
void exec_commands_run(struct session *session, const char *typed);

/* The commands. False means wrong usage, which is explained and exits with 2. */
bool exec_top(struct session *session, char *arguments);
bool exec_who(struct session *session, char *arguments);
bool exec_bot(struct session *session, char *arguments);
bool exec_replay(struct session *session, char *arguments);
bool exec_summary(struct session *session, char *arguments);
bool exec_export(struct session *session, char *arguments);

#endif

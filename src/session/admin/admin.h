/*
 * Operators' commands. A command is a row of admin_table.c and up to five steps, which are the same
 * whether it was typed in the game, came through the socket, or runs in a shell with no server:
 *
 *     client > prepare > labour > work > apply
 *
 * A step that calls admin_fail() is the last. Whatever the outcome, the audit log gets an entry.
 */
#ifndef ROGUEHOLD_SESSION_ADMIN_ADMIN_H
#define ROGUEHOLD_SESSION_ADMIN_ADMIN_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/timer.h"
#include "roguehold/data/config.h"
#include "roguehold/data/stores/account_store.h"
#include "roguehold/data/stores/audit_store.h"
#include "roguehold/service/pool.h"
#include "session/commands/commands.h"

struct admin_call;
struct hall;

/* As a process exits. */
enum admin_status {
    ADMIN_DONE,
    ADMIN_FAILED,
    ADMIN_USAGE,
};

enum admin_trait {
    ADMIN_NEEDS_SERVER = 1,
    ADMIN_LOOKS = 2,      /* it changes nothing, so `work` gets a database that only reads */
    ADMIN_SECRET = 4,     /* its arguments are not logged; it fills in `entry.detail` itself */
    ADMIN_SHELL_ONLY = 8, /* in the game it is refused */
    ADMIN_CREATES = 16,   /* with no server it makes the database, if there is none */
};

/* `roguehold admin` in its own process. */
struct admin_client {
    const struct config *config;
    int argc; /* the words after the command's name */
    char **argv;
    struct buffer input; /* becomes the call's */
};

/* Any step may be NULL. */
struct admin_steps {
    unsigned traits;
    size_t state_size; /* of `call->state`, which starts zeroed */

    /* In the shell's process, with the caller's rights and files. It prints its own faults. */
    enum admin_status (*client)(struct admin_client *client);

    /* On the loop: reads the arguments. False for wrong usage. Without it, there must be none. */
    bool (*prepare)(struct admin_call *call);

    /* On a thread of its own, for what is slow and needs no transaction. */
    void (*labour)(struct admin_call *call);

    /* In one transaction with the audit's entry. It may be run again; to refuse, change nothing. */
    void (*work)(struct admin_call *call, struct database *database);

    /* On the loop, once that is on the disk; and only in a server. */
    void (*apply)(struct admin_call *call);

    /* Frees what the state points to, however far the call came. */
    void (*release)(struct admin_call *call);
};

/* Its messages are those of any command: "command.NAME.usage" and "command.NAME.help". */
struct admin_command {
    struct command command;
    const char *shell_name; /* NULL, unless the game has a player's command of this name */
    const struct admin_steps *steps;
};

typedef void admin_answer(void *context, const struct admin_call *call);

struct admin_call {
    const struct admin_command *command;
    struct hall *hall; /* NULL with no server. Not for `labour` or `work` */
    const struct config *config;
    const struct catalog *words;
    int64_t account;     /* of an operator in the game; 0 from a shell */
    char *arguments;     /* what is left of `line`: clean text, to be cut up */
    struct buffer input; /* what the client sent along */
    void *state;
    struct audit_entry entry;

    enum admin_status status;
    struct buffer output;    /* whole lines, which may hold TEXT_EMPHASIS */
    struct phrase complaint; /* unless it is done */

    /* The rest is admin.c's. */
    char line[4096];
    admin_answer *answer; /* NULL once nobody waits for it */
    void *context;
    int stage;
    bool is_held, is_audited;
    size_t said_before_work;
    struct job job;
    struct timer timer;
};

/* For the steps. */

void admin_say(struct admin_call *call, const char *key, const struct arg *args);
void admin_print(struct admin_call *call, const char *line);
void admin_fail(struct admin_call *call, const char *key, const struct arg *args);
void admin_fail_with(struct admin_call *call, const struct fault *fault);

/* In `prepare` or `apply`: the call waits, until admin_go_on() on a later turn of the loop. */
void admin_hold(struct admin_call *call);
void admin_go_on(struct admin_call *call);

/* In `work`. If there is none its id is 0, and the call has failed. */
struct account admin_find_account(struct admin_call *call, struct database *database,
                                  const char *name);

/* For the ways in. */

/* Set `hall`, `config`, `words` and the rest of what is known, and then start or run it. */
struct admin_call *admin_call_new(const struct admin_command *command, const char *actor,
                                  const char *arguments);

/* In a server. The answer comes on a later turn of the loop, and the call is then freed. */
void admin_start(struct admin_call *call, admin_answer *answer, void *context);

/* With no server. The database must be open for writing. */
void admin_run(struct admin_call *call, struct database *database);
void admin_call_free(struct admin_call *call);

/* admin_table.c. Each gives NULL for none. */
const struct admin_command *admin_command_at(int index);
const struct admin_command *admin_command_find(const char *name);
const char *admin_shell_name(const struct admin_command *command);

/* `part` is "usage" or "help". A shell's usage has no slash. */
struct phrase admin_describe(const struct admin_command *command, const struct catalog *words,
                             const char *part);
struct phrase admin_shell_usage(const struct admin_command *command, const struct catalog *words);

#endif

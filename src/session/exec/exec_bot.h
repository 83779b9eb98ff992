/* ssh HOST bot: exec_bot.c finds whose run it is, and exec_bot_play.c plays it. */
#ifndef ROGUEHOLD_SESSION_EXEC_EXEC_BOT_H
#define ROGUEHOLD_SESSION_EXEC_EXEC_BOT_H

#include "exec.h"
#include "roguehold/service/runs/bot_runs.h"
#include "roguehold/view/protocol/reply.h"
#include "session/session.h"

struct bot_task {
    struct exec_task task;
    char mode[RULES_ID_SIZE]; /* as it is stored */
    struct bot_run *run;      /* NULL until the account is known, and once it has been let go */
    bool is_greeted;
    bool is_over; /* the last line has been printed */
    bool input_has_ended;
    struct request_reader reader;
    struct events events; /* of the last action */
    struct rate_meter meter;
    struct timer idle_timer;
};

static inline struct bot_task *exec_bot_task(const struct session *session)
{
    return CONTAINER_OF(exec_task(session), struct bot_task, task);
}

/* Lets the run go, prints a fatal error and exits with 1. */
void exec_bot_fail(struct session *session, const char *error, const char *detail);

/* Saves and ends whatever bots play for an account that is about to go. */
void exec_bot_dismiss(struct hall *hall, int64_t account);

/* Takes up the account's run. */
void exec_bot_join(struct session *session, int64_t account);

/* A task, with no mode yet. */
struct bot_task *exec_bot_begin(struct session *session);

#endif

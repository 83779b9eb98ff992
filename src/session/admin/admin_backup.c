/*
 * backup [FILE] [--force], and restore FILE
 *
 * The service may be confined to its state directory, so the shell's own process writes a FILE. It
 * tells the server twice: first to commit what has been played, and then how it went, for the
 * audit.
 */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "admin_desk.h"
#include "admin_offline.h"
#include "admin_table.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/net/control_socket.h"

/* The first byte of what the shell sends. A fault's text follows FAILED. */
enum {
    WILL_COPY = 'c',
    WRITTEN = 'w',
    FAILED = 'f',
    MISUSED = 'u',
};

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP};

/* Waits for a commit, but not for a disk that has stalled: a backup is most wanted then. */
struct barrier {
    struct job job;
    struct timer timer;
    struct admin_call *call; /* NULL once it has gone on */
};

static void ask_to_commit(const struct config *config)
{
    struct buffer request = {0};
    struct buffer answer = {0};
    buffer_add_format(&request, ADMIN_PROTOCOL "\nshell\nbackup (about to copy)\n%c", WILL_COPY);
    control_socket_ask(config->state_dir, STATE_SOCKET, admin_offline_owner(config).st_uid,
                       &request, &answer, &(struct fault){""});
    buffer_release(&request);
    buffer_release(&answer);
}

static bool is_interrupted(void *context)
{
    (void)context;
    sigset_t pending;
    sigpending(&pending);
    bool is_any = false;
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        is_any |= sigismember(&pending, interruptions[i]) == 1;
    }
    return is_any;
}

/* Ctrl-C takes effect once the draft has been cleared away. */
static bool take_tidily(struct backup_order order, struct backup_facts *facts, struct fault *fault)
{
    sigset_t held, before;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction action;
        if (sigaction(interruptions[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&held, interruptions[i]);
        }
    }
    signal(SIGXFSZ, SIG_IGN);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    order.is_cancelled = is_interrupted;
    bool is_taken = backup_take(&order, facts, fault);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return is_taken;
}

static void print_facts(const char *deed, const char *path, const struct backup_facts *facts)
{
    printf("%s %s: bytes=%" PRId64 " accounts=%" PRId64 " runs=%" PRId64 " host_key=%s\n", deed,
           path, facts->bytes, facts->accounts, facts->runs, facts->has_host_key ? "yes" : "no");
}

static enum admin_status write_file(struct admin_client *client)
{
    struct backup_order order = {.state_dir = client->config->state_dir};
    bool is_misused = false;
    for (int i = 0; i < client->argc; i++) {
        const char *word = client->argv[i];
        if (strcmp(word, "--force") == 0) {
            order.may_replace = true;
        } else {
            is_misused |= order.path != NULL || word[0] == '-' || word[0] == '\0';
            order.path = word;
        }
    }
    if (is_misused || order.path == NULL) {
        buffer_add_byte(&client->input, MISUSED);
        return ADMIN_DONE;
    }
    ask_to_commit(client->config);
    struct backup_facts facts;
    struct fault fault;
    if (take_tidily(order, &facts, &fault)) {
        print_facts("Wrote", order.path, &facts);
        buffer_add_byte(&client->input, WRITTEN);
    } else {
        buffer_add_format(&client->input, "%c%s", FAILED, fault.text);
    }
    return ADMIN_DONE;
}

static void on_taken(void *context, const struct backup_outcome *outcome)
{
    struct admin_call *call = context;
    if (outcome->is_taken) {
        admin_say(call, "backup.taken", ARGS(ARG_TEXT("file", outcome->path.text)));
    } else {
        admin_fail(call, "backup.failed", ARGS(ARG_TEXT("cause", outcome->fault.text)));
    }
    admin_go_on(call);
}

static void pass_barrier(void *context)
{
    struct barrier *barrier = context;
    struct admin_call *call = barrier->call;
    barrier->call = NULL;
    if (call == NULL) {
        return;
    }
    if (call->account == 0) {
        admin_go_on(call);
    } else if (!backups_ask(call->hall->realm->backups, on_taken, call)) {
        admin_fail(call, "backup.busy", NULL);
        admin_go_on(call);
    }
}

static void write_nothing(struct job *job, struct database *database)
{
    (void)job;
    (void)database;
}

static void on_committed(struct job *job)
{
    struct barrier *barrier = CONTAINER_OF(job, struct barrier, job);
    pass_barrier(barrier);
    timer_release(&barrier->timer);
    free(barrier);
}

static void commit_first(struct admin_call *call)
{
    struct barrier *barrier = memory_new(sizeof *barrier);
    *barrier = (struct barrier){{.work = write_nothing, .done = on_committed},
                                timer_make(call->hall->base, pass_barrier, barrier),
                                call};
    timer_set(&barrier->timer, call->config->storage.stall_ms);
    admin_hold(call);
    store_write_now(call->hall->realm->store, &barrier->job);
}

static bool prepare_backup(struct admin_call *call)
{
    const char *news = buffer_string(&call->input);
    if (call->account != 0 && call->arguments[0] != '\0') {
        admin_fail(call, "backup.no_file", NULL);
    } else if (call->account != 0 || news[0] == WILL_COPY) {
        call->is_audited = call->account == 0;
        commit_first(call);
    } else if (news[0] == FAILED) {
        struct fault fault;
        fault_set(&fault, "%s", news + 1);
        admin_fail_with(call, &fault);
    } else {
        return news[0] == WRITTEN;
    }
    return true;
}

const struct admin_steps admin_backup = {.client = write_file, .prepare = prepare_backup};

static enum admin_status restore_file(struct admin_client *client)
{
    if (client->argc != 1 || client->argv[0][0] == '-') {
        fputs("roguehold: usage: restore FILE\n", stderr);
        return ADMIN_USAGE;
    }
    struct backup_facts facts;
    struct path aside;
    struct fault fault;
    signal(SIGXFSZ, SIG_IGN);
    if (!backup_restore(client->config->state_dir, client->argv[0], &facts, &aside, &fault)) {
        fprintf(stderr, "roguehold: %s\n", fault.text);
        return ADMIN_FAILED;
    }
    print_facts("Restored", client->argv[0], &facts);
    if (aside.text[0] != '\0') {
        printf("What it replaced is in %s\n", aside.text);
    }
    return ADMIN_DONE;
}

/* All that is left is the entry in the restored audit log. */
static bool accept_any(struct admin_call *call)
{
    (void)call;
    return true;
}

const struct admin_steps admin_restore = {ADMIN_SHELL_ONLY, .client = restore_file,
                                          .prepare = accept_any};

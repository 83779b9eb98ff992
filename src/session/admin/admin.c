/* Takes a call through its command's steps, and writes it down. */
#include "admin.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "admin_desk.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

enum stage {
    STAGE_PREPARE,
    STAGE_LABOUR,
    STAGE_WORK,
    STAGE_APPLY,
    STAGE_END,
};

struct audit_job {
    struct job job;
    struct audit_entry entry;
};

void admin_print(struct admin_call *call, const char *line)
{
    buffer_add_format(&call->output, "%s\n", line);
}

void admin_say(struct admin_call *call, const char *key, const struct arg *args)
{
    admin_print(call, catalog_say(call->words, key, args).text);
}

void admin_fail(struct admin_call *call, const char *key, const struct arg *args)
{
    call->status = ADMIN_FAILED;
    call->complaint = catalog_say(call->words, key, args);
}

void admin_fail_with(struct admin_call *call, const struct fault *fault)
{
    call->status = ADMIN_FAILED;
    text_copy(call->complaint.text, sizeof call->complaint.text, fault->text);
}

struct account admin_find_account(struct admin_call *call, struct database *database,
                                  const char *name)
{
    struct account account = account_store_by_name(database, name);
    if (account.id == 0) {
        admin_fail(call, "admin.no_account", ARGS(ARG_TEXT("name", name)));
    }
    return account;
}

struct admin_call *admin_call_new(const struct admin_command *command, const char *actor,
                                  const char *arguments)
{
    struct admin_call *call = memory_new(sizeof *call);
    call->command = command;
    call->state = memory_new(command->steps->state_size + 1);
    text_clean(call->line, sizeof call->line, arguments);
    call->arguments = text_trim(call->line);

    struct audit_entry *entry = &call->entry;
    entry->made_at = clock_unix();
    entry->is_look = (command->steps->traits & ADMIN_LOOKS) != 0;
    text_clean(entry->actor, sizeof entry->actor, actor);
    text_copy(entry->command, sizeof entry->command, admin_shell_name(command));
    if ((command->steps->traits & ADMIN_SECRET) == 0) {
        text_copy(entry->detail, sizeof entry->detail, call->arguments);
    }
    return call;
}

static void wipe(struct buffer *buffer)
{
    if (buffer->length > 0) {
        sodium_memzero(buffer->bytes, buffer->length);
    }
    buffer_release(buffer);
}

void admin_call_free(struct admin_call *call)
{
    const struct admin_steps *steps = call->command->steps;
    if (steps->release != NULL) {
        steps->release(call);
    }
    sodium_memzero(call->state, steps->state_size);
    free(call->state);
    wipe(&call->input);
    wipe(&call->output);
    sodium_memzero(call, sizeof *call);
    free(call);
}

/* What the step has said to be wrong, if anything, is followed by the usage. */
static void prepare(struct admin_call *call)
{
    const struct admin_steps *steps = call->command->steps;
    if (steps->prepare != NULL ? steps->prepare(call) : call->arguments[0] == '\0') {
        return;
    }
    struct phrase usage = call->account != 0 ? admin_describe(call->command, call->words, "usage")
                                             : admin_shell_usage(call->command, call->words);
    admin_fail(call, call->status == ADMIN_DONE ? "command.usage_is" : "admin.misused",
               ARGS(ARG_TEXT("why", call->complaint.text), ARG_TEXT("usage", usage.text)));
    call->status = ADMIN_USAGE;
}

static void labour(struct job *job, struct database *database)
{
    (void)database;
    struct admin_call *call = CONTAINER_OF(job, struct admin_call, job);
    call->command->steps->labour(call);
}

static void unsay_work(struct admin_call *call)
{
    if (call->output.length > call->said_before_work) {
        call->output.length = call->said_before_work;
        buffer_extend(&call->output, 0);
    }
}

static void work(struct job *job, struct database *database)
{
    struct admin_call *call = CONTAINER_OF(job, struct admin_call, job);
    unsay_work(call);
    call->status = ADMIN_DONE;
    call->command->steps->work(call, database);
    call->is_audited = !call->entry.is_look;
    if (call->is_audited) {
        call->entry.is_done = call->status == ADMIN_DONE;
        audit_store_add(database, &call->entry);
    }
}

static void write_entry(struct job *job, struct database *database)
{
    audit_store_add(database, &CONTAINER_OF(job, struct audit_job, job)->entry);
}

/* It does not wait for the disk, so that a server which cannot save can still be stopped. */
static void write_down(struct admin_call *call)
{
    struct audit_entry *entry = &call->entry;
    entry->is_done = call->status == ADMIN_DONE;
    log_info("admin by=%s command=%s result=%s detail=%s", log_quote(entry->actor).text,
             entry->command, entry->is_done ? "done" : "refused", log_quote(entry->detail).text);
    if (!call->is_audited && !call->hall->is_paused) {
        struct audit_job *self = memory_new(sizeof *self);
        *self = (struct audit_job){{.work = write_entry, .done = job_free}, *entry};
        store_write_now(call->hall->realm->store, &self->job);
    }
}

static void finish(struct admin_call *call)
{
    if (call->status != ADMIN_USAGE) {
        write_down(call);
    }
    if (call->answer != NULL) {
        call->answer(call->context, call);
    }
    call->hall->desk->calls--;
    timer_release(&call->timer);
    admin_call_free(call);
}

static void on_job_done(struct job *job)
{
    struct admin_call *call = CONTAINER_OF(job, struct admin_call, job);
    if (job->failed) {
        unsay_work(call);
        call->is_audited = false;
        admin_fail(call, "refusal.failed", NULL);
    }
    admin_go_on(call);
}

static struct job *send_off(struct admin_call *call, void (*step)(struct job *, struct database *))
{
    admin_hold(call);
    call->said_before_work = call->output.length;
    call->job = (struct job){.work = step, .done = on_job_done};
    return &call->job;
}

static void start_work(struct admin_call *call)
{
    struct hall *hall = call->hall;
    if (call->entry.is_look) {
        (hall->is_paused ? store_read : store_read_fresh)(hall->realm->store, send_off(call, work));
    } else if (hall->is_paused) {
        admin_fail(call, "refusal.paused", NULL);
    } else {
        store_write_now(hall->realm->store, send_off(call, work));
    }
}

static void take_step(struct admin_call *call, int stage)
{
    const struct admin_steps *steps = call->command->steps;
    if (stage == STAGE_PREPARE) {
        prepare(call);
    } else if (stage == STAGE_LABOUR && steps->labour != NULL) {
        pool_add(call->hall->desk->labourer, send_off(call, labour));
    } else if (stage == STAGE_WORK && steps->work != NULL) {
        start_work(call);
    } else if (stage == STAGE_APPLY && steps->apply != NULL) {
        steps->apply(call);
    }
}

void admin_hold(struct admin_call *call)
{
    call->is_held = true;
}

void admin_go_on(struct admin_call *call)
{
    call->is_held = false;
    while (!call->is_held && call->status == ADMIN_DONE && call->stage < STAGE_END) {
        take_step(call, call->stage++);
    }
    if (!call->is_held) {
        finish(call);
    }
}

static void begin(void *call)
{
    admin_go_on(call);
}

void admin_start(struct admin_call *call, admin_answer *answer, void *context)
{
    call->answer = answer;
    call->context = context;
    call->hall->desk->calls++;
    call->timer = timer_make(call->hall->base, begin, call);
    timer_set(&call->timer, 0);
}

void admin_run(struct admin_call *call, struct database *database)
{
    const struct admin_steps *steps = call->command->steps;
    prepare(call);
    if (call->status == ADMIN_USAGE) {
        return;
    }
    if (call->status == ADMIN_DONE && steps->labour != NULL) {
        steps->labour(call);
    }
    call->said_before_work = call->output.length;
    database_begin(database);
    if (call->status == ADMIN_DONE && steps->work != NULL) {
        steps->work(call, database);
    }
    call->entry.is_done = call->status == ADMIN_DONE;
    audit_store_add(database, &call->entry);
    struct fault fault;
    if (!database_end(database, &fault)) {
        unsay_work(call);
        admin_fail_with(call, &fault);
    }
}

#include "roguehold/service/runs/bot_runs.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"

struct account_job {
    struct job job;
    struct bot_run *run;
    struct account account;
};

static void release(struct bot_run *run)
{
    delves_close(run->runs->delves, run->delve);
    LIST_REMOVE(run, in_all);
    run->runs->count--;
    free(run);
}

static void settle(struct bot_run *run)
{
    run->busy = false;
    if (run->owner != NULL) {
        run->hooks->settled(run->owner);
    } else {
        release(run);
    }
}

static void open_run(struct bot_run *run);

static void on_set_aside(void *context, const struct delve_result *result)
{
    struct bot_run *run = context;
    run->news |= result->news;
    if (result->news & DELVE_FAILED) {
        settle(run);
    } else {
        open_run(run);
    }
}

/* A bot cannot be asked what to do with an unreadable run. Setting it aside deletes nothing. */
static void on_opened(void *context, const struct delve_result *result)
{
    struct bot_run *run = context;
    run->news |= result->news;
    run->delve = result->delve;
    if (result->news & DELVE_UNREADABLE) {
        delves_set_aside(run->runs->delves, result->unreadable_run, on_set_aside, run);
    } else {
        settle(run);
    }
}

static void open_run(struct bot_run *run)
{
    delves_open(run->runs->delves, run->account.id, run->mode, true, on_opened, run);
}

/* A guest whose bot plays is not idle. */
static void visit_account(struct job *job, struct database *database)
{
    struct account_job *self = CONTAINER_OF(job, struct account_job, job);
    account_store_set_seen(database, self->account.id, clock_unix());
    self->account = account_store_by_id(database, self->account.id);
}

static void on_account(struct job *job)
{
    struct account_job *self = CONTAINER_OF(job, struct account_job, job);
    struct bot_run *run = self->run;
    if (job->failed || self->account.id == 0 || run->owner == NULL) {
        run->news = DELVE_FAILED;
        settle(run);
    } else {
        run->account = self->account;
        open_run(run);
    }
    free(self);
}

static struct bot_run *load(struct bot_runs *runs, int64_t account, const char *mode)
{
    struct bot_run *run = memory_new(sizeof *run);
    *run = (struct bot_run){.account.id = account, .busy = true, .runs = runs};
    text_copy(run->mode, sizeof run->mode, mode);
    LIST_INSERT_HEAD(&runs->all, run, in_all);
    runs->count++;

    struct account_job *self = memory_new(sizeof *self);
    *self = (struct account_job){{.work = visit_account, .done = on_account}, run, run->account};
    store_write_now(runs->delves->store, &self->job);
    return run;
}

struct bot_run *bot_runs_find(const struct bot_runs *runs, int64_t account, const char *mode)
{
    struct bot_run *run;
    LIST_FOREACH (run, &runs->all, in_all) {
        if (run->account.id == account && strcmp(run->mode, mode) == 0) {
            return run;
        }
    }
    return NULL;
}

struct bot_run *bot_runs_join(struct bot_runs *runs, int64_t account, const char *mode,
                              const struct bot_hooks *hooks, void *owner)
{
    struct bot_run *run = bot_runs_find(runs, account, mode);
    if (run == NULL) {
        run = load(runs, account, mode);
    }
    void *displaced = run->owner;
    run->owner = owner;
    run->hooks = hooks;
    if (displaced != NULL) {
        hooks->displaced(displaced);
    }
    return run;
}

static void on_finished(void *context, const struct delve_result *result)
{
    struct bot_run *run = context;
    run->news |= result->news;
    run->score = result->score;
    settle(run);
}

bool bot_runs_act(struct bot_run *run, struct action action, struct events *events)
{
    struct delves *delves = run->runs->delves;
    if (!recorder_apply(delves->recorder, run->delve, action, events)) {
        return false;
    }
    if (run->delve->state.run.outcome != OUTCOME_LIVING) {
        run->busy = true;
        delves_finish(delves, run->delve, &run->account, on_finished, run);
    }
    return true;
}

void bot_runs_leave(struct bot_run *run)
{
    run->owner = NULL;
    if (!run->busy) {
        release(run);
    }
}

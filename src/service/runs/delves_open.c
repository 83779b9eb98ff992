/*
 * Brings a run into memory. The reader looks for a living one, and what it finds decides the rest:
 *
 *     none              begin one, or deal today's daily
 *     a daily, overdue  score it as it stood, and look again
 *     a damaged one     store the repairs
 */
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/luck.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/stores/daily_store.h"
#include "roguehold/data/stores/score_store.h"
#include "roguehold/domain/bot_mode.h"
#include "roguehold/service/runs/delves.h"

/* One request, through however many jobs it takes. */
struct errand {
    struct job job;
    struct delves *delves;
    const struct content *content; /* as it was at the start, whatever is reloaded meanwhile */
    struct daily_try try; /* who asks, and for which mode; the rest counts only for a daily */
    bool is_spent;
    bool may_begin;
    struct restored restored;
    struct delve_result result;
    delve_answer *answer;
    void *context;
};

static struct errand *errand_of(struct job *job)
{
    return CONTAINER_OF(job, struct errand, job);
}

static void conclude(struct job *job)
{
    struct errand *errand = errand_of(job);
    if (job->failed) {
        errand->result.news = DELVE_FAILED;
    }
    errand->answer(errand->context, &errand->result);
    content_free(errand->restored.own_content);
    content_free(errand->content);
    free(errand);
}

static void write_then(struct errand *errand, void (*work)(struct job *, struct database *),
                       void (*done)(struct job *))
{
    errand->job = (struct job){.work = work, .done = done};
    store_write_now(errand->delves->store, &errand->job);
}

static void deliver(struct job *job)
{
    struct errand *errand = errand_of(job);
    if (!job->failed) {
        errand->delves->begun += (errand->result.news & DELVE_BEGUN) != 0;
        struct delve *delve = memory_new(sizeof *delve);
        delve->state = errand->restored.state;
        delve->state.content = content_shelf_borrow(&errand->delves->shelf, delve->state.content);
        errand->result.delve = delve;
    }
    conclude(job);
}

static void write_beginning(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    struct run_state *state = &errand->restored.state;
    state->id = run_store_begin(database, errand->try.account, state, clock_unix());
}

static void begin(struct errand *errand, int mode)
{
    struct run_state *state = &errand->restored.state;
    state->content = errand->content;
    run_start(&state->content->rules, mode, luck_seed(), &state->run);
    errand->result.news = DELVE_BEGUN;
    write_then(errand, write_beginning, deliver);
}

static void write_daily_beginning(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    daily_store_deal(database, &errand->try, luck_seed(), errand->content, &errand->restored);
    write_beginning(job, database);
}

static void begin_daily(struct errand *errand)
{
    if (errand->is_spent) {
        errand->result.news |= DELVE_TRY_SPENT;
        conclude(&errand->job);
    } else {
        errand->result.news |= DELVE_BEGUN;
        write_then(errand, write_daily_beginning, deliver);
    }
}

static void write_repairs(struct job *job, struct database *database)
{
    run_restore_keep(database, &errand_of(job)->restored);
}

static void read_run(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    struct daily_try *try = &errand->try;
    run_restore(database, try->account, try->mode, errand->content, &errand->restored);
    if (errand->restored.outcome == RESTORE_NO_RUN && errand->may_begin) {
        errand->is_spent = daily_store_is_spent(database, try);
    } else if (errand->restored.outcome == RESTORE_NO_RUN) {
        errand->result.score = score_store_latest(database, try->account, try->mode);
        errand->result.news = score_ran_out(&errand->result.score) ? DELVE_DAY_OVER : 0;
    }
}

static void write_overdue(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    errand->try.run = errand->restored.state.id;
    errand->result.score = daily_store_close(database, &errand->try, errand->content, clock_unix());
}

static void look_up(struct errand *errand);

static void on_overdue_scored(struct job *job)
{
    struct errand *errand = errand_of(job);
    if (job->failed) {
        conclude(job);
        return;
    }
    if (errand->result.score.run != 0) {
        errand->result.news = DELVE_DAY_OVER;
        delves_report_score(errand->delves, &errand->result.score);
    }
    content_free(errand->restored.own_content);
    errand->restored.own_content = NULL;
    look_up(errand);
}

static void resume(struct errand *errand)
{
    const struct restored *restored = &errand->restored;
    errand->result.news = (restored->damaged_count > 0 ? DELVE_REPAIRED : 0U) |
                          (restored->outcome == RESTORE_SHORT ? DELVE_SET_BACK : 0U) |
                          (restored->changed_rules ? DELVE_RULES_CHANGED : 0U) |
                          (restored->is_imported ? DELVE_IMPORTED : 0U);
    if (restored->matches_snapshot) {
        deliver(&errand->job);
    } else {
        write_then(errand, write_repairs, deliver);
    }
}

static void on_read(struct job *job)
{
    struct errand *errand = errand_of(job);
    enum restore_outcome outcome = errand->restored.outcome;
    int mode = rules_find_mode(&errand->content->rules, bot_mode_plain(errand->try.mode));
    if (job->failed || (outcome == RESTORE_NO_RUN && (!errand->may_begin || mode == RULES_NONE))) {
        conclude(job);
    } else if (delves_is_overdue(&errand->restored.state)) {
        write_then(errand, write_overdue, on_overdue_scored);
    } else if (outcome == RESTORE_NO_RUN && errand->content->rules.modes[mode].daily) {
        begin_daily(errand);
    } else if (outcome == RESTORE_NO_RUN) {
        begin(errand, mode);
    } else if (outcome == RESTORE_UNREADABLE) {
        errand->result.news = DELVE_UNREADABLE;
        errand->result.unreadable_run = errand->restored.state.id;
        conclude(job);
    } else {
        resume(errand);
    }
}

static void look_up(struct errand *errand)
{
    errand->try.closes_at = delves_day_closes_at(errand->delves, clock_unix());
    errand->job = (struct job){.work = read_run, .done = on_read};
    store_read_fresh(errand->delves->store, &errand->job);
}

void delves_open(struct delves *delves, int64_t account, const char *mode, bool may_begin,
                 delve_answer *answer, void *context)
{
    struct errand *errand = memory_new(sizeof *errand);
    errand->delves = delves;
    errand->content = content_share(delves->content);
    errand->answer = answer;
    errand->context = context;
    errand->try.account = account;
    errand->may_begin = may_begin;
    text_copy(errand->try.mode, sizeof errand->try.mode, mode);
    look_up(errand);
}

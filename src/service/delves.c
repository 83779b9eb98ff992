#include "roguehold/service/delves.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/run_restore.h"
#include "roguehold/data/score_store.h"

/* One request, through however many jobs it takes. */
struct errand {
    struct job job;
    struct delves *delves;
    int64_t account;
    char mode[RULES_ID_SIZE];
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

static struct errand *errand_new(struct delves *delves, delve_answer *answer, void *context)
{
    struct errand *errand = memory_new(sizeof *errand);
    errand->delves = delves;
    errand->answer = answer;
    errand->context = context;
    return errand;
}

static void conclude(struct job *job)
{
    struct errand *errand = errand_of(job);
    if (job->failed) {
        errand->result.news = DELVE_FAILED;
    }
    errand->answer(errand->context, &errand->result);
    content_free(errand->restored.own_content);
    buffer_release(&errand->restored.state.recent.actions);
    free(errand);
}

static void write_then(struct errand *errand, void (*work)(struct job *, struct database *),
                       void (*done)(struct job *))
{
    errand->job = (struct job){.work = work, .done = done};
    store_write_now(errand->delves->store, &errand->job);
}

/* Runs that began under the same content share one copy of it. */
static void share_content(struct delves *delves, struct restored *restored)
{
    const char *hash = restored->state.content->hash;
    struct content *shared = map_get(&delves->older_content, hash, strlen(hash));
    if (shared != NULL) {
        restored->state.content = shared;
    } else if (restored->own_content != NULL) {
        map_put(&delves->older_content, hash, strlen(hash), restored->own_content);
        restored->own_content = NULL;
    }
}

static void deliver(struct job *job)
{
    struct errand *errand = errand_of(job);
    if (!job->failed) {
        share_content(errand->delves, &errand->restored);
        errand->result.delve = memory_new(sizeof *errand->result.delve);
        errand->result.delve->state = errand->restored.state;
    }
    conclude(job);
}

static void write_beginning(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    struct run_state *state = &errand->restored.state;
    state->id = run_store_begin(database, errand->account, state, clock_unix());
}

static void begin(struct errand *errand, int mode)
{
    struct run_state *state = &errand->restored.state;
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    state->content = errand->delves->content;
    run_start(&state->content->rules, mode, seed, &state->run);
    errand->result.news = DELVE_BEGUN;
    write_then(errand, write_beginning, deliver);
}

/* What had to be pieced together is stored as a snapshot before any more is played on it. */
static void write_repairs(struct job *job, struct database *database)
{
    const struct restored *restored = &errand_of(job)->restored;
    for (int i = 0; i < restored->damaged_count; i++) {
        run_store_mark_damaged(database, restored->damaged[i]);
    }
    if (restored->outcome == RESTORE_SHORT || restored->changed_rules) {
        run_store_mark_broken(database, restored->state.id);
    }
    run_store_save(database, &restored->state);
}

static void read_run(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    run_restore(database, errand->account, errand->mode, errand->delves->content,
                &errand->restored);
    if (errand->restored.outcome == RESTORE_NO_RUN && !errand->may_begin) {
        errand->result.score = score_store_latest(database, errand->account, errand->mode);
    }
}

static void resume(struct errand *errand)
{
    const struct restored *restored = &errand->restored;
    errand->result.news = (restored->damaged_count > 0 ? DELVE_REPAIRED : 0U) |
                          (restored->outcome == RESTORE_SHORT ? DELVE_SET_BACK : 0U) |
                          (restored->changed_rules ? DELVE_RULES_CHANGED : 0U);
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
    int mode = rules_find_mode(&errand->delves->content->rules, errand->mode);
    if (job->failed || (outcome == RESTORE_NO_RUN && (!errand->may_begin || mode == RULES_NONE))) {
        conclude(job);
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

void delves_open(struct delves *delves, int64_t account, const char *mode, bool may_begin,
                 delve_answer *answer, void *context)
{
    struct errand *errand = errand_new(delves, answer, context);
    errand->account = account;
    errand->may_begin = may_begin;
    text_copy(errand->mode, sizeof errand->mode, mode);
    errand->job = (struct job){.work = read_run, .done = on_read};
    store_read_fresh(delves->store, &errand->job);
}

static struct score score_of(const struct run_state *state, const struct account *account)
{
    const struct rules *rules = &state->content->rules;
    struct score score = {
        .run = state->id,
        .account = account->id,
        .name = account->name,
        .outcome = state->run.outcome,
        .statistics = state->run.statistics,
        .ended_at = clock_unix(),
    };
    text_copy(score.mode, sizeof score.mode, rules->modes[state->run.mode].id);
    if (state->run.killer != RULES_NONE) {
        text_copy(score.killer, sizeof score.killer, rules->monsters[state->run.killer].id);
    }
    return score;
}

static void write_ending(struct job *job, struct database *database)
{
    struct errand *errand = errand_of(job);
    struct score *score = &errand->result.score;
    bool ranked = run_store_finish(database, &errand->restored.state, score->ended_at);
    score_store_add(database, score, ranked);
}

static void on_ended(struct job *job)
{
    const struct score *score = &errand_of(job)->result.score;
    if (!job->failed) {
        log_info("run over run=%" PRId64 " name=%s mode=%s outcome=%s floor=%d treasure=%d",
                 score->run, score->name.text, score->mode, outcome_names[score->outcome],
                 score->statistics.floor_reached, score->statistics.treasure);
    }
    conclude(job);
}

void delves_finish(struct delves *delves, struct delve *delve, const struct account *account,
                   delve_answer *answer, void *context)
{
    struct errand *errand = errand_new(delves, answer, context);
    errand->result.score = score_of(&delve->state, account);
    recorder_take(delves->recorder, delve, &errand->restored.state);
    write_then(errand, write_ending, on_ended);
}

static void write_setting_aside(struct job *job, struct database *database)
{
    run_store_set_aside(database, errand_of(job)->restored.state.id, clock_unix());
}

void delves_set_aside(struct delves *delves, int64_t run, delve_answer *answer, void *context)
{
    struct errand *errand = errand_new(delves, answer, context);
    errand->restored.state.id = run;
    write_then(errand, write_setting_aside, conclude);
}

void delves_close(struct delves *delves, struct delve *delve)
{
    if (delve != NULL && delve->state.recent.count > 0) {
        recorder_save(delves->recorder, delve);
    }
    free(delve);
}

static void free_content(void *content)
{
    content_free(content);
}

void delves_release(struct delves *delves)
{
    map_release(&delves->older_content, free_content);
}

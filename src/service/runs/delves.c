/* Takes a run out of memory: finished, set aside or put away. */
#include "roguehold/service/runs/delves.h"

#include <inttypes.h>
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/stores/score_store.h"
#include "roguehold/service/records/records.h"

struct ending {
    struct job job;
    struct delves *delves;
    struct run_state state; /* of a run that is set aside, only the id */
    bool is_unranked;       /* whatever the run itself is */
    struct delve_result result;
    delve_answer *answer;
    void *context;
};

static struct ending *ending_of(struct job *job)
{
    return CONTAINER_OF(job, struct ending, job);
}

static struct ending *ending_new(struct delves *delves, delve_answer *answer, void *context)
{
    struct ending *ending = memory_new(sizeof *ending);
    ending->delves = delves;
    ending->answer = answer;
    ending->context = context;
    return ending;
}

static void conclude(struct job *job)
{
    struct ending *ending = ending_of(job);
    ending->result.news = job->failed ? DELVE_FAILED : 0;
    ending->answer(ending->context, &ending->result);
    free(ending);
}

void delves_report_score(struct delves *delves, const struct score *score)
{
    records_wake(delves->records);
    if (score_ran_out(score)) {
        delves->ran_out++;
    } else {
        delves->ended[score->outcome]++;
    }
    log_info("run over run=%" PRId64 " name=%s mode=%s outcome=%s floor=%d treasure=%d", score->run,
             score->name.text, score->mode, score_fate(score), score->statistics.floor_reached,
             score->statistics.treasure);
}

static void write_score(struct job *job, struct database *database)
{
    struct ending *ending = ending_of(job);
    struct score *score = &ending->result.score;
    bool ranked = run_store_finish(database, &ending->state, score->ended_at);
    score_store_add(database, score, ranked && !ending->is_unranked);
}

static void on_scored(struct job *job)
{
    struct ending *ending = ending_of(job);
    if (!job->failed) {
        delves_report_score(ending->delves, &ending->result.score);
    }
    recorder_release_taken(&ending->state);
    conclude(job);
}

void delves_finish(struct delves *delves, struct delve *delve, const struct account *account,
                   delve_answer *answer, void *context)
{
    struct ending *ending = ending_new(delves, answer, context);
    ending->result.score = run_store_score(&delve->state, account, clock_unix());
    ending->is_unranked = account->password_hash[0] == '\0' && delves->config != NULL &&
                          !delves->config->guests.ranked;
    recorder_take(delves->recorder, delve, &ending->state);
    ending->job = (struct job){.work = write_score, .done = on_scored};
    store_write_now(delves->store, &ending->job);
}

static void write_setting_aside(struct job *job, struct database *database)
{
    run_store_set_aside(database, ending_of(job)->state.id, clock_unix());
}

void delves_set_aside(struct delves *delves, int64_t run, delve_answer *answer, void *context)
{
    struct ending *ending = ending_new(delves, answer, context);
    ending->state.id = run;
    ending->job = (struct job){.work = write_setting_aside, .done = conclude};
    store_write_now(delves->store, &ending->job);
}

void delves_close(struct delves *delves, struct delve *delve)
{
    if (delve == NULL) {
        return;
    }
    if (delve->state.recent.count > 0) {
        recorder_save(delves->recorder, delve);
    }
    content_shelf_give_back(&delves->shelf, delve->state.content);
    free(delve);
}

int64_t delves_day_closes_at(const struct delves *delves, int64_t now)
{
    return now + CLOCK_DAY_SECONDS - (now - delves->day_start_seconds) % CLOCK_DAY_SECONDS;
}

bool delves_is_overdue(const struct run_state *state)
{
    return state->closes_at != 0 && state->closes_at <= clock_unix();
}

void delves_release(struct delves *delves)
{
    content_shelf_release(&delves->shelf);
}

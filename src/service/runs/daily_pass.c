#include "roguehold/service/runs/daily_pass.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"

struct daily_pass_request {
    struct job job;
    struct daily_try try;
    bool has_finished;
    daily_pass_answer *answer;
    void *context;
};

static void look_up(struct job *job, struct database *database)
{
    struct daily_pass_request *request = CONTAINER_OF(job, struct daily_pass_request, job);
    request->has_finished = daily_store_is_finished(database, &request->try);
}

static void on_read(struct job *job)
{
    struct daily_pass_request *request = CONTAINER_OF(job, struct daily_pass_request, job);
    if (!job->is_cancelled) {
        request->answer(request->context, request->has_finished && !job->failed);
    }
    free(request);
}

struct daily_pass_request *daily_pass_ask(struct store *store, const struct daily_try *try,
                                          daily_pass_answer *answer, void *context)
{
    struct daily_pass_request *request = memory_new(sizeof *request);
    *request = (struct daily_pass_request){
        {.work = look_up, .done = on_read}, *try, .answer = answer, .context = context};
    store_read(store, &request->job);
    return request;
}

void daily_pass_cancel(struct daily_pass_request *request)
{
    job_cancel(&request->job);
}

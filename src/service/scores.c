#include "roguehold/service/scores.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"

struct scores_request {
    struct job job;
    struct score_query query;
    struct score_page page;
    scores_answer *answer; /* NULL once cancelled */
    void *context;
};

static void read_page(struct job *job, struct database *database)
{
    struct scores_request *request = CONTAINER_OF(job, struct scores_request, job);
    score_store_page(database, &request->query, &request->page);
}

static void on_read(struct job *job)
{
    struct scores_request *request = CONTAINER_OF(job, struct scores_request, job);
    if (request->answer != NULL) {
        request->answer(request->context, job->failed ? NULL : &request->page);
    }
    free(request);
}

struct scores_request *scores_ask(struct store *store, const struct score_query *query,
                                  scores_answer *answer, void *context)
{
    struct scores_request *request = memory_new(sizeof *request);
    request->job = (struct job){.work = read_page, .done = on_read};
    request->query = *query;
    request->answer = answer;
    request->context = context;
    store_read(store, &request->job);
    return request;
}

void scores_cancel(struct scores_request *request)
{
    request->answer = NULL;
}

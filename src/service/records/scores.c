#include "roguehold/service/records/scores.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/stores/career_store.h"
#include "roguehold/data/stores/score_store.h"

/* It comes first in each kind of request, so that freeing it frees the whole. */
struct scores_request {
    struct job job;
    void (*tell)(struct scores_request *request);
    void *context;
};

struct board_request {
    struct scores_request request;
    struct score_query query;
    int64_t anchor;
    struct survey survey;
    scores_answer *answer_page;
    survey_answer *answer_survey;
};

struct career_request {
    struct scores_request request;
    struct name_key name; /* as it was typed, with room to be longer than any name */
    struct lore lore;     /* a copy, since the server's may be reloaded meanwhile */
    struct board_days days;
    struct career career;
    career_answer *answer;
};

static void on_read(struct job *job)
{
    struct scores_request *request = CONTAINER_OF(job, struct scores_request, job);
    if (!job->is_cancelled) {
        request->tell(request);
    }
    free(request);
}

static struct scores_request *start(struct store *store, struct scores_request *request,
                                    void (*work)(struct job *, struct database *))
{
    request->job = (struct job){.work = work, .done = on_read};
    store_read(store, &request->job);
    return request;
}

static void read_page(struct job *job, struct database *database)
{
    struct board_request *self = CONTAINER_OF(job, struct board_request, request.job);
    board_store_page(database, &self->query, &self->survey.page);
}

static void tell_page(struct scores_request *request)
{
    struct board_request *self = CONTAINER_OF(request, struct board_request, request);
    self->answer_page(request->context, request->job.failed ? NULL : &self->survey.page);
}

struct scores_request *scores_ask(struct store *store, const struct score_query *query,
                                  scores_answer *answer, void *context)
{
    struct board_request *self = memory_new(sizeof *self);
    self->request = (struct scores_request){.tell = tell_page, .context = context};
    self->query = *query;
    self->answer_page = answer;
    return start(store, &self->request, read_page);
}

static void read_survey(struct job *job, struct database *database)
{
    struct board_request *self = CONTAINER_OF(job, struct board_request, request.job);
    if (self->anchor != 0) {
        struct score anchor = score_store_get(database, self->anchor);
        self->survey.lost_anchor = anchor.run == 0;
        self->query.anchor = score_standing(&anchor);
    }
    read_page(job, database);
    board_store_fates(database, &self->query, &self->survey.fates);
}

static void tell_survey(struct scores_request *request)
{
    struct board_request *self = CONTAINER_OF(request, struct board_request, request);
    self->answer_survey(request->context, request->job.failed ? NULL : &self->survey);
}

struct scores_request *scores_ask_survey(struct store *store, const struct score_query *query,
                                         int64_t anchor, survey_answer *answer, void *context)
{
    struct board_request *self = memory_new(sizeof *self);
    self->request = (struct scores_request){.tell = tell_survey, .context = context};
    self->query = *query;
    self->anchor = anchor;
    self->answer_survey = answer;
    return start(store, &self->request, read_survey);
}

static void read_career(struct job *job, struct database *database)
{
    struct career_request *self = CONTAINER_OF(job, struct career_request, request.job);
    career_store_read(database, self->name.text, &self->lore, self->days, &self->career);
}

static void tell_career(struct scores_request *request)
{
    struct career_request *self = CONTAINER_OF(request, struct career_request, request);
    self->answer(request->context, request->job.failed ? NULL : &self->career);
}

struct scores_request *scores_ask_career(struct store *store, const char *name,
                                         const struct lore *lore, struct board_days days,
                                         career_answer *answer, void *context)
{
    struct career_request *self = memory_new(sizeof *self);
    self->request = (struct scores_request){.tell = tell_career, .context = context};
    text_copy(self->name.text, sizeof self->name.text, name);
    self->lore = *lore;
    self->days = days;
    self->answer = answer;
    return start(store, &self->request, read_career);
}

void scores_cancel(struct scores_request *request)
{
    job_cancel(&request->job);
}

#include "roguehold/service/exports.h"

#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/data/export.h"

struct exports_request {
    struct job job;
    struct store *store;
    const struct content *content;
    int64_t account;
    bool with_heroes;
    char *text;
    exports_answer *answer; /* NULL once cancelled */
    void *context;
};

static struct exports_request *request_of(struct job *job)
{
    return CONTAINER_OF(job, struct exports_request, job);
}

static void read_export(struct job *job, struct database *database)
{
    struct exports_request *request = request_of(job);
    request->text =
        export_print(database, request->account, request->content, request->with_heroes);
}

static void on_read(struct job *job)
{
    struct exports_request *request = request_of(job);
    if (job->failed || request->answer == NULL) {
        free(request->text);
        request->text = NULL;
    }
    if (request->answer != NULL) {
        request->answer(request->context, request->text);
    }
    free(request);
}

static void start_reading(struct job *job)
{
    *job = (struct job){.work = read_export, .done = on_read};
    store_read_fresh(request_of(job)->store, job);
}

static void write_unranking(struct job *job, struct database *database)
{
    export_unrank(database, request_of(job)->account);
}

struct exports_request *exports_ask(struct players *players, int64_t account, bool with_heroes,
                                    exports_answer *answer, void *context)
{
    struct exports_request *request = memory_new(sizeof *request);
    *request = (struct exports_request){
        .job = {.work = write_unranking, .done = start_reading},
        .store = players->store,
        .content = players->delves->content,
        .account = account,
        .with_heroes = with_heroes,
        .answer = answer,
        .context = context,
    };
    const struct player *player = map_get(&players->by_id, &account, sizeof account);
    if (player != NULL && player->delve != NULL && player->delve->state.recent.count > 0) {
        recorder_save(players->delves->recorder, player->delve);
    }
    if (with_heroes) {
        store_write_now(request->store, &request->job);
    } else {
        start_reading(&request->job);
    }
    return request;
}

void exports_cancel(struct exports_request *request)
{
    request->answer = NULL;
}

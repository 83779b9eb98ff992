#include "roguehold/service/accounts/exports.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/memory.h"

struct exports_request {
    struct job job;
    struct realm *realm;
    const struct content *content;
    int64_t account;
    enum export_scope scope;
    char *text;
    exports_answer *answer;
    void *context;
};

static struct exports_request *request_of(struct job *job)
{
    return CONTAINER_OF(job, struct exports_request, job);
}

static void read_export(struct job *job, struct database *database)
{
    struct exports_request *request = request_of(job);
    request->text = export_print(database, request->account, request->content, request->scope);
}

static void on_read(struct job *job)
{
    struct exports_request *request = request_of(job);
    map_remove(&request->realm->exports, &request->account, sizeof request->account);
    if (job->failed || job->is_cancelled) {
        free(request->text);
        request->text = NULL;
    }
    if (!job->is_cancelled) {
        request->answer(request->context, request->text);
    }
    content_free(request->content);
    free(request);
}

static void start_reading(struct exports_request *request)
{
    request->job = (struct job){.work = read_export, .done = on_read};
    store_read_fresh(request->realm->store, &request->job);
}

/* If the runs could not be unranked, their secrets must not be read. */
static void on_unranked(struct job *job)
{
    if (job->failed || job->is_cancelled) {
        on_read(job);
    } else {
        start_reading(request_of(job));
    }
}

static void write_unranking(struct job *job, struct database *database)
{
    export_unrank(database, request_of(job)->account);
}

static void save_run(struct realm *realm, struct delve *delve)
{
    if (delve != NULL && delve->state.recent.count > 0) {
        recorder_save(realm->delves.recorder, delve);
    }
}

/* By account; or, if that is 0, by name. */
static void save_runs(struct realm *realm, int64_t account, const char *name)
{
    const struct player *player = account != 0 ? players_by_id(&realm->players, account)
                                               : players_find(&realm->players, name);
    save_run(realm, player != NULL ? player->delve : NULL);
    struct name_key key = name_key_of(name);
    const struct bot_run *run;
    LIST_FOREACH (run, &realm->bot_runs.all, in_all) {
        if (account != 0 ? run->account.id == account
                         : strcmp(name_key_of(run->account.name.text).text, key.text) == 0) {
            save_run(realm, run->delve);
        }
    }
}

void exports_save_runs(struct realm *realm, const char *name)
{
    save_runs(realm, 0, name);
}

struct exports_request *exports_ask(struct realm *realm, int64_t account, enum exports_wish wish,
                                    exports_answer *answer, void *context)
{
    if (map_get(&realm->exports, &account, sizeof account) != NULL) {
        return NULL;
    }
    struct exports_request *request = memory_new(sizeof *request);
    map_put(&realm->exports, &account, sizeof account, request);
    *request = (struct exports_request){
        .job = {.work = write_unranking, .done = on_unranked},
        .realm = realm,
        .content = content_share(realm->delves.content),
        .account = account,
        .scope = wish == EXPORTS_PLAIN ? EXPORT_PLAIN : EXPORT_HEROES,
        .answer = answer,
        .context = context,
    };
    save_runs(realm, account, "");
    if (wish == EXPORTS_WITH_HEROES) {
        store_write_now(realm->store, &request->job);
    } else {
        start_reading(request);
    }
    return request;
}

void exports_unrank(struct realm *realm, int64_t account)
{
    struct exports_request *request = memory_new(sizeof *request);
    request->job = (struct job){.work = write_unranking, .done = job_free};
    request->account = account;
    store_write_now(realm->store, &request->job);
}

void exports_cancel(struct exports_request *request)
{
    job_cancel(&request->job);
}

#include "roguehold/service/records/records.h"

#include <stdlib.h>
#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/json/document.h"
#include "roguehold/data/replays/record_store.h"
#include "roguehold/data/state_dir.h"
#include "scribe.h"

struct records {
    struct scribe scribe;
    struct pool *archive;
    LIST_HEAD(, records_seat) seats;
};

struct records_request {
    struct job job;
    int64_t run;
    struct record record;
    records_answer *answer;
    void *context;
};

static struct pool *open_pool(struct event_base *base, const char *name,
                              const struct config *config, struct fault *fault)
{
    struct path path = path_join(config->state_dir, STATE_DATABASE);
    const struct pool_settings settings = {
        .name = name,
        .workers = 1,
        .database = database_open(path.text, DATABASE_READ, config->storage.stall_ms, fault),
        .yields = true,
    };
    return settings.database != NULL ? pool_new(base, &settings) : NULL;
}

struct records *records_open(struct event_base *base, struct store *store,
                             const struct config *config, struct fault *fault)
{
    struct pool *archive = open_pool(base, "archive", config, fault);
    struct pool *desk = archive != NULL ? open_pool(base, "scribe", config, fault) : NULL;
    if (desk == NULL) {
        if (archive != NULL) {
            pool_free(archive);
        }
        return NULL;
    }
    struct records *records = memory_new(sizeof *records);
    records->archive = archive;
    scribe_start(&records->scribe, base, desk, store, config);
    return records;
}

void records_wake(struct records *records)
{
    scribe_wake(&records->scribe);
}

void records_stop(struct records *records)
{
    records->scribe.is_stopped = true;
}

bool records_are_idle(const struct records *records)
{
    return !records->scribe.is_busy && pool_is_idle(records->archive);
}

void records_close(struct records *records)
{
    scribe_release(&records->scribe);
    pool_free(records->archive);
    free(records);
}

void records_read(struct records *records, struct job *job)
{
    pool_add(records->archive, job);
}

bool records_take_seat(struct records *records, struct records_seat *seat)
{
    const struct config *config = records->scribe.config;
    int left = seat->is_download ? config->replays.downloads : config->replays.viewers;
    int left_here = config->replays.per_address;
    const struct records_seat *each;
    LIST_FOREACH (each, &records->seats, in_records) {
        if (each->is_download == seat->is_download) {
            left--;
            left_here -= strcmp(each->origin.address, seat->origin.address) == 0;
        }
    }
    if (left <= 0 || (left_here <= 0 && !seat->origin.trusted)) {
        return false;
    }
    LIST_INSERT_HEAD(&records->seats, seat, in_records);
    return true;
}

void records_leave_seat(struct records_seat *seat)
{
    LIST_REMOVE(seat, in_records);
}

static void read_record(struct job *job, struct database *database)
{
    struct records_request *request = CONTAINER_OF(job, struct records_request, job);
    record_store_read(database, request->run, clock_unix(), &request->record);
}

static void on_record(struct job *job)
{
    struct records_request *request = CONTAINER_OF(job, struct records_request, job);
    if (!job->is_cancelled) {
        request->answer(request->context, job->failed ? NULL : &request->record);
    }
    free(request);
}

struct records_request *records_ask(struct records *records, int64_t run, records_answer *answer,
                                    void *context)
{
    struct records_request *request = memory_new(sizeof *request);
    request->job = (struct job){.work = read_record, .done = on_record};
    request->run = run;
    request->answer = answer;
    request->context = context;
    records_read(records, &request->job);
    return request;
}

void records_cancel(struct records_request *request)
{
    job_cancel(&request->job);
}

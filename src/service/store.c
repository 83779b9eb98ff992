/*
 * At most one batch is with the writer, and the next collects meanwhile. So the busier the server,
 * the larger its batches, and a batch that must be tried again is never overtaken.
 */
#include "roguehold/service/store.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"

struct batch {
    struct job_queue jobs;
    bool is_open; /* it has jobs, or a source has changes for it */
    bool has_writes;
    bool is_due;
    int64_t opened_ms;
};

struct store {
    const struct config *config;
    struct store_hooks hooks;
    struct pool *writer;
    struct pool *reader;
    SLIST_HEAD(, store_source) sources;

    struct batch collecting;
    struct batch committing;
    struct job commit;
    struct timer commit_timer;
    struct timer stall_timer;
    struct timer retry_timer;
    bool paused;
    int64_t commit_began_us;
    struct store_figures figures; /* without the reader's own jobs */
};

static void write_batch(struct job *commit, struct database *database)
{
    struct store *store = CONTAINER_OF(commit, struct store, commit);
    struct job *job;
    STAILQ_FOREACH (job, &store->committing.jobs, in_queue) {
        if (job->is_read || database_failed(database)) {
            continue;
        }
        /* A job that breaks a constraint would break it at every try, and stop all the others. */
        struct fault fault;
        database_begin_part(database);
        job->work(job, database);
        job->failed = !database_end_part(database, &fault);
        if (job->failed) {
            log_error("write refused cause=%s", log_quote(fault.text).text);
        }
    }
}

static void empty_batch(struct batch *batch)
{
    *batch = (struct batch){0};
    STAILQ_INIT(&batch->jobs);
}

static void release_jobs(struct store *store, struct batch *batch)
{
    struct job *job;
    while ((job = STAILQ_FIRST(&batch->jobs)) != NULL) {
        STAILQ_REMOVE_HEAD(&batch->jobs, in_queue);
        if (job->is_read) {
            store->figures.waiting_reads--;
            pool_add(store->reader, job);
        } else {
            store->figures.waiting_writes--;
            pool_finish(store->writer, job);
        }
    }
    empty_batch(batch);
}

static void send_batch(struct store *store)
{
    if (store->committing.is_open || !store->collecting.is_due) {
        return;
    }
    struct store_source *source;
    SLIST_FOREACH (source, &store->sources, in_store) {
        source->gather(source);
    }
    timer_cancel(&store->commit_timer);
    if (!store->collecting.has_writes) {
        release_jobs(store, &store->collecting);
        return;
    }
    store->committing.is_open = true;
    store->committing.opened_ms = store->collecting.opened_ms;
    STAILQ_CONCAT(&store->committing.jobs, &store->collecting.jobs);
    empty_batch(&store->collecting);
    timer_set(&store->stall_timer, store->config->storage.stall_ms);
    store->commit_began_us = clock_us();
    pool_add(store->writer, &store->commit);
}

static void hurry(struct store *store)
{
    store->collecting.is_due = true;
    send_batch(store);
}

static void on_commit_time(void *context)
{
    struct store *store = context;
    hurry(store);
    store->hooks.progressed(store->hooks.context);
}

static void pause_play(struct store *store)
{
    if (!store->paused) {
        store->paused = true;
        log_warn("play paused until the database can be written");
        store->hooks.progressed(store->hooks.context);
    }
}

/* If it was the loop that stalled, the commit may be long over. */
static void on_stall(void *context)
{
    struct store *store = context;
    if (!pool_collect(store->writer, &store->commit)) {
        pause_play(store);
    }
}

static void retry(void *context)
{
    struct store *store = context;
    pool_add(store->writer, &store->commit);
}

static void on_committed(struct job *commit)
{
    struct store *store = CONTAINER_OF(commit, struct store, commit);
    if (commit->failed) {
        store->figures.failed_commits++;
        timer_set(&store->retry_timer, store->config->storage.retry_ms);
        pause_play(store);
        return;
    }
    if (store->paused) {
        store->paused = false;
        log_info("play resumed");
    }
    histogram_add(&store->figures.commit_times, clock_us() - store->commit_began_us);
    timer_cancel(&store->stall_timer);
    release_jobs(store, &store->committing);
    send_batch(store);
    store->hooks.progressed(store->hooks.context);
}

struct store *store_open(struct event_base *base, struct database *writing, const char *path,
                         const struct config *config, struct store_hooks hooks, struct fault *fault)
{
    struct database *reading = database_open(path, DATABASE_READ, config->storage.stall_ms, fault);
    if (reading == NULL) {
        database_close(writing);
        return NULL;
    }
    /* The first read opens the write-ahead log. Later, clients may hold every descriptor. */
    database_script(reading, "PRAGMA user_version");

    struct store *store = memory_new(sizeof *store);
    store->config = config;
    store->hooks = hooks;
    store->writer = pool_new(base, &(struct pool_settings){"writer", 1, writing, .yields = false});
    store->reader = pool_new(base, &(struct pool_settings){"reader", 1, reading, .yields = true});
    empty_batch(&store->collecting);
    empty_batch(&store->committing);
    store->commit = (struct job){.work = write_batch, .done = on_committed};
    store->commit_timer = timer_make(base, on_commit_time, store);
    store->stall_timer = timer_make(base, on_stall, store);
    store->retry_timer = timer_make(base, retry, store);
    return store;
}

void store_close(struct store *store)
{
    /* The writer goes last, so that it can fold the write-ahead log into the database. */
    pool_free(store->reader);
    pool_free(store->writer);
    timer_release(&store->commit_timer);
    timer_release(&store->stall_timer);
    timer_release(&store->retry_timer);
    free(store);
}

void store_touch(struct store *store)
{
    if (!store->collecting.is_open) {
        store->collecting.is_open = true;
        store->collecting.opened_ms = clock_ms();
        timer_set(&store->commit_timer, store->config->storage.commit_ms);
    }
}

void store_keep_up(struct store *store)
{
    if (store->committing.is_open) {
        pool_collect(store->writer, &store->commit);
    } else if (store->collecting.is_open &&
               clock_ms() - store->collecting.opened_ms > store->config->storage.commit_ms) {
        on_commit_time(store);
    }
}

static void collect(struct store *store, struct job *job, bool is_read)
{
    store_touch(store);
    job->is_read = is_read;
    store->figures.waiting_reads += is_read;
    store->figures.waiting_writes += !is_read;
    store->collecting.has_writes |= !is_read;
    STAILQ_INSERT_TAIL(&store->collecting.jobs, job, in_queue);
}

void store_write(struct store *store, struct job *job)
{
    collect(store, job, false);
}

void store_write_now(struct store *store, struct job *job)
{
    collect(store, job, false);
    hurry(store);
}

void store_read(struct store *store, struct job *job)
{
    pool_add(store->reader, job);
}

void store_read_fresh(struct store *store, struct job *job)
{
    collect(store, job, true);
    hurry(store);
}

void store_add_source(struct store *store, struct store_source *source)
{
    SLIST_INSERT_HEAD(&store->sources, source, in_store);
}

struct store_figures store_figures(const struct store *store)
{
    struct store_figures figures = store->figures;
    figures.waiting_reads += pool_depth(store->reader);
    return figures;
}

enum store_health store_health(const struct store *store)
{
    if (store->paused) {
        return STORE_PAUSED;
    }
    const struct batch *oldest =
        store->committing.is_open ? &store->committing : &store->collecting;
    bool is_late =
        oldest->is_open && clock_ms() - oldest->opened_ms >= store->config->storage.window_ms;
    return is_late ? STORE_BEHIND : STORE_KEEPING_UP;
}

bool store_is_idle(const struct store *store)
{
    return !store->collecting.is_open && !store->committing.is_open &&
           pool_is_idle(store->writer) && pool_is_idle(store->reader);
}

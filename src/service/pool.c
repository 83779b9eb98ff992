#include "roguehold/service/pool.h"

#include <event2/event.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/slicer.h"

enum {
    NICENESS = 10
};

struct pool {
    struct pool_settings settings;
    pthread_t *threads;
    int bell; /* an eventfd, readable while `finished` may have jobs */
    struct event *bell_event;
    struct slicer slicer;
    int outstanding; /* added and not yet done; the loop's alone */
    SLIST_ENTRY(pool) in_list;

    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t has_work;
    struct job_queue waiting;
    struct job_queue finished;
    int working;
    bool is_held;
    bool stopping;
};

static struct job *take_first(struct job_queue *queue)
{
    struct job *job = STAILQ_FIRST(queue);
    if (job != NULL) {
        STAILQ_REMOVE_HEAD(queue, in_queue);
    }
    return job;
}

static struct job *wait_for_job(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while ((STAILQ_EMPTY(&pool->waiting) || pool->is_held) && !pool->stopping) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    struct job *job = take_first(&pool->waiting);
    pool->working += job != NULL;
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void hand_back(struct pool *pool, struct job *job, bool was_worked_on)
{
    pthread_mutex_lock(&pool->lock);
    pool->working -= was_worked_on;
    bool was_empty = STAILQ_EMPTY(&pool->finished);
    STAILQ_INSERT_TAIL(&pool->finished, job, in_queue);
    pthread_mutex_unlock(&pool->lock);
    if (was_empty) {
        eventfd_write(pool->bell, 1);
    }
}

/* A fault that lasts is logged once, not at each try. */
static void work_in_transaction(struct pool *pool, struct job *job, struct fault *logged)
{
    struct database *database = pool->settings.database;
    struct fault fault = {""};
    database_begin(database);
    job->work(job, database);
    job->failed = !database_end(database, &fault);
    if (job->failed && strcmp(fault.text, logged->text) != 0) {
        log_error("database fault worker=%s cause=%s", pool->settings.name,
                  log_quote(fault.text).text);
    }
    *logged = fault;
}

static void *run_worker(void *context)
{
    struct pool *pool = context;
    pthread_setname_np(pthread_self(), pool->settings.name);
    if (pool->settings.yields) {
        /* On Linux each thread has a priority of its own. */
        setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);
    }
    struct fault logged = {""};
    struct job *job;
    while ((job = wait_for_job(pool)) != NULL) {
        if (job->is_cancelled) {
            job->failed = true;
        } else if (pool->settings.database != NULL) {
            work_in_transaction(pool, job, &logged);
        } else {
            job->work(job, NULL);
        }
        hand_back(pool, job, true);
    }
    return NULL;
}

/* A slice ends when the millisecond changes. The bell is left ringing, and keys get their turn. */
static void on_bell(evutil_socket_t socket, short what, void *context)
{
    (void)socket;
    (void)what;
    struct pool *pool = context;
    eventfd_t rings;
    eventfd_read(pool->bell, &rings);
    int64_t now_ms = clock_ms();
    for (int64_t until_ms = now_ms + slicer_take(&pool->slicer, now_ms); clock_ms() < until_ms;) {
        pthread_mutex_lock(&pool->lock);
        struct job *job = take_first(&pool->finished);
        pthread_mutex_unlock(&pool->lock);
        if (job == NULL) {
            return;
        }
        pool->outstanding--;
        job->done(job);
    }
    slicer_expect(&pool->slicer, clock_ms());
    eventfd_write(pool->bell, 1);
}

/* Workers start with every signal blocked, so that the loop is the one to get them. */
static bool start_workers(struct pool *pool)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = true;
    for (int i = 0; started && i < pool->settings.workers; i++) {
        started = pthread_create(&pool->threads[i], NULL, run_worker, pool) == 0;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

struct pool *pool_new(struct event_base *base, const struct pool_settings *settings)
{
    struct pool *pool = memory_new(sizeof *pool);
    pool->settings = *settings;
    pool->threads = memory_new_array((size_t)settings->workers, sizeof *pool->threads);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    STAILQ_INIT(&pool->waiting);
    STAILQ_INIT(&pool->finished);

    pool->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (pool->bell < 0 || !start_workers(pool)) {
        log_error("cannot start a thread: the limit on threads or open files is too low worker=%s",
                  settings->name);
        _exit(EXIT_FAILURE);
    }
    pool->bell_event =
        memory_require(event_new(base, pool->bell, EV_READ | EV_PERSIST, on_bell, pool));
    event_add(pool->bell_event, NULL);
    return pool;
}

void pool_free(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->settings.workers; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    database_close(pool->settings.database);
    event_free(pool->bell_event);
    close(pool->bell);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool->threads);
    free(pool);
}

void pool_add(struct pool *pool, struct job *job)
{
    pool->outstanding++;
    pthread_mutex_lock(&pool->lock);
    STAILQ_INSERT_TAIL(&pool->waiting, job, in_queue);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->has_work);
}

void pool_finish(struct pool *pool, struct job *job)
{
    pool->outstanding++;
    hand_back(pool, job, false);
}

bool pool_collect(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);
    struct job *found = STAILQ_FIRST(&pool->finished);
    while (found != NULL && found != job) {
        found = STAILQ_NEXT(found, in_queue);
    }
    if (found != NULL) {
        STAILQ_REMOVE(&pool->finished, job, job, in_queue);
    }
    pthread_mutex_unlock(&pool->lock);
    if (found != NULL) {
        pool->outstanding--;
        job->done(job);
    }
    return found != NULL;
}

int pool_depth(const struct pool *pool)
{
    return pool->outstanding;
}

bool pool_is_idle(const struct pool *pool)
{
    return pool->outstanding == 0;
}

static int gather_pool(const struct event_base *base, const struct event *event, void *context)
{
    (void)base;
    struct pool_list *pools = context;
    if (event_get_callback(event) == on_bell) {
        struct pool *pool = event_get_callback_arg(event);
        if (!pool->settings.is_apart) {
            SLIST_INSERT_HEAD(&pools->all, pool, in_list);
        }
    }
    return 0;
}

/* They are found by their bells, so that none is left out by accident. */
struct pool_list pools_find(struct event_base *base)
{
    struct pool_list pools = {0};
    event_base_foreach_event(base, gather_pool, &pools);
    return pools;
}

static bool set_held(struct pool *pool, bool is_held)
{
    pthread_mutex_lock(&pool->lock);
    pool->is_held = is_held;
    bool is_resting = pool->working == 0;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->has_work);
    return is_resting;
}

static bool hold_some(const struct pool_list *pools, bool those_that_yield)
{
    bool all_rest = true;
    struct pool *pool;
    SLIST_FOREACH (pool, &pools->all, in_list) {
        if (pool->settings.yields == those_that_yield) {
            all_rest &= set_held(pool, true);
        }
    }
    return all_rest;
}

bool pools_hold(const struct pool_list *pools)
{
    return hold_some(pools, true) && hold_some(pools, false);
}

void pools_let_go(const struct pool_list *pools)
{
    struct pool *pool;
    SLIST_FOREACH (pool, &pools->all, in_list) {
        set_held(pool, false);
    }
}

void job_cancel(struct job *job)
{
    job->is_cancelled = true;
}

void job_free(struct job *job)
{
    free(job);
}

#include "roguehold/service/backups.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"
#include "roguehold/data/state_dir.h"
#include "roguehold/service/pool.h"

/* Looking often, instead of sleeping until one is due, follows a reload and a change of clock. */
enum {
    LOOK_MS = 60 * 1000,
    RETRY_MS = 10 * 60 * 1000,
};

/* The worker reads only this, and never the settings, which a reload may change meanwhile. */
struct errand {
    struct job job;
    struct backups *backups;
    struct path state_dir;
    struct backup_series series;
    int64_t interval; /* in seconds; 0 for one that was asked for */
    bool was_due;
    int64_t took_ms;
    struct backup_outcome outcome;
};

struct backups {
    const struct config *config;
    struct pool *pool;
    struct timer timer;
    atomic_bool is_stopped;
    struct errand timed, asked;
    backups_answer *answer; /* NULL unless `asked` is under way */
    void *context;
};

static bool is_stopped(void *context)
{
    struct backups *backups = context;
    return backups->is_stopped;
}

/* The first is due when the state directory is one interval old, which its lock's date tells. */
static bool is_due(const struct errand *errand, int64_t now)
{
    int64_t latest = backup_series_latest(&errand->series, now);
    struct stat lock;
    if (latest == 0 && stat(path_join(errand->state_dir.text, STATE_LOCK).text, &lock) == 0 &&
        lock.st_mtime <= now) {
        latest = lock.st_mtime;
    }
    return now - latest >= errand->interval;
}

static void take(struct job *job, struct database *database)
{
    (void)database;
    struct errand *errand = CONTAINER_OF(job, struct errand, job);
    struct backup_outcome *outcome = &errand->outcome;
    const struct backup_order order = {.state_dir = errand->state_dir.text,
                                       .is_cancelled = is_stopped,
                                       .context = errand->backups};
    int64_t began_ms = clock_ms();
    int64_t now = clock_unix();
    errand->was_due = errand->interval == 0 || is_due(errand, now);
    outcome->is_taken =
        errand->was_due && backup_series_add(&errand->series, order, now, &outcome->path,
                                             &outcome->facts, &outcome->fault);
    errand->took_ms = clock_ms() - began_ms;
}

static void log_outcome(const struct errand *errand)
{
    const struct backup_outcome *outcome = &errand->outcome;
    if (outcome->is_taken) {
        log_info("backup taken file=%s bytes=%" PRId64 " ms=%" PRId64,
                 log_quote(outcome->path.text).text, outcome->facts.bytes, errand->took_ms);
    } else if (errand->was_due && is_stopped(errand->backups)) {
        log_info("backup given up reason=stopping");
    } else if (errand->was_due) {
        log_error("backup failed cause=%s", log_quote(outcome->fault.text).text);
    }
}

static void on_taken(struct job *job)
{
    struct errand *errand = CONTAINER_OF(job, struct errand, job);
    struct backups *backups = errand->backups;
    log_outcome(errand);
    if (errand == &backups->timed) {
        timer_set(&backups->timer,
                  errand->was_due && !errand->outcome.is_taken ? RETRY_MS : LOOK_MS);
    } else {
        backups_answer *answer = backups->answer;
        backups->answer = NULL;
        answer(backups->context, &errand->outcome);
    }
}

static void send_off(struct backups *backups, struct errand *errand, const char *prefix,
                     int64_t interval)
{
    const struct config *config = backups->config;
    const char *directory = config->backups.directory;
    *errand = (struct errand){
        .job = {.work = take, .done = on_taken},
        .backups = backups,
        .state_dir = path_join("", config->state_dir),
        .series = {path_join(directory[0] == '/' ? "" : config->state_dir, directory), prefix,
                   config->backups.keep},
        .interval = interval,
    };
    pool_add(backups->pool, &errand->job);
}

static void look(void *context)
{
    struct backups *backups = context;
    int minutes = backups->config->backups.every_minutes;
    if (minutes > 0 && !is_stopped(backups)) {
        send_off(backups, &backups->timed, "roguehold-", (int64_t)minutes * 60);
    } else {
        timer_set(&backups->timer, LOOK_MS);
    }
}

struct backups *backups_start(struct event_base *base, const struct config *config)
{
    struct backups *backups = memory_new(sizeof *backups);
    backups->config = config;
    backups->pool =
        pool_new(base, &(const struct pool_settings){
                           .name = "backup", .workers = 1, .yields = true, .is_apart = true});
    backups->timer = timer_make(base, look, backups);
    timer_set(&backups->timer, 0);
    return backups;
}

/* A series of their own, so that asking often cannot push the scheduled ones out. */
bool backups_ask(struct backups *backups, backups_answer *answer, void *context)
{
    if (backups->answer != NULL) {
        return false;
    }
    backups->answer = answer;
    backups->context = context;
    send_off(backups, &backups->asked, "roguehold-asked-", 0);
    return true;
}

void backups_stop(struct backups *backups)
{
    backups->is_stopped = true;
}

bool backups_are_idle(const struct backups *backups)
{
    return pool_is_idle(backups->pool);
}

void backups_free(struct backups *backups)
{
    timer_release(&backups->timer);
    pool_free(backups->pool);
    free(backups);
}

#include "scribe.h"

#include <inttypes.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"

enum {
    ROUND_MS = 60 * 1000,
    /* A backlog is worked off a little at a time, so that no commit is long. */
    BATCH_MS = 50,
    DISCARDS_A_COMMIT = 2 * SCRIBE_BATCH_RUNS,
};

static struct scribe *scribe_of(struct job *job)
{
    return CONTAINER_OF(job, struct scribe, job);
}

static void make_films(struct job *job, struct database *database)
{
    struct scribe *scribe = scribe_of(job);
    int64_t until_ms = clock_ms() + BATCH_MS;
    scribe->has_overdue = verification_overdue(database, scribe->retention) != 0;
    do {
        int64_t run = verification_next(database, scribe->before);
        if (run == 0) {
            return;
        }
        scribe->before = run;
        scribe->films[scribe->verification_count++] =
            verification_make(database, &scribe->auditor, run, scribe->retention);
    } while (scribe->verification_count < SCRIBE_BATCH_RUNS && clock_ms() < until_ms);
}

static void store_films(struct job *job, struct database *database)
{
    struct scribe *scribe = scribe_of(job);
    for (int i = 0; i < scribe->verification_count; i++) {
        verification_store(database, scribe->films[i]);
    }
    int64_t run;
    for (int i = 0;
         i < DISCARDS_A_COMMIT && (run = verification_overdue(database, scribe->retention)); i++) {
        verification_discard(database, run);
    }
}

static void log_verdict(const struct verification *verification)
{
    const struct score *score = &verification->record.score;
    if (score->verdict == VERDICT_MISMATCH) {
        log_error("score does not match its replay run=%" PRId64 " cause=%s", score->run,
                  log_quote(verification->cause.text).text);
    } else if (score->verdict != VERDICT_VERIFIED) {
        log_info("score cannot be verified run=%" PRId64 " cause=%s", score->run,
                 log_quote(verification->cause.text).text);
    }
}

/* After a failure the round goes on below the runs that met it, and the next tries them again. */
static void end_batch(struct job *job)
{
    struct scribe *scribe = scribe_of(job);
    bool goes_on = scribe->verification_count > 0 || (scribe->has_overdue && !job->failed);
    for (int i = 0; i < scribe->verification_count; i++) {
        if (!job->failed) {
            log_verdict(scribe->films[i]);
        }
        verification_free(scribe->films[i]);
    }
    scribe->verification_count = 0;
    scribe->is_busy = false;
    timer_set(&scribe->timer, goes_on || scribe->is_woken ? 0 : ROUND_MS);
    scribe->is_woken |= !goes_on;
}

static void on_made(struct job *job)
{
    struct scribe *scribe = scribe_of(job);
    if (job->failed || (scribe->verification_count == 0 && !scribe->has_overdue)) {
        end_batch(job);
        return;
    }
    scribe->job = (struct job){.work = store_films, .done = end_batch};
    store_write(scribe->store, &scribe->job);
}

static void begin_batch(void *context)
{
    struct scribe *scribe = context;
    if (scribe->is_stopped) {
        return;
    }
    if (scribe->is_woken) {
        scribe->before = INT64_MAX;
    }
    int64_t days = scribe->config->replays.keep_days;
    scribe->retention = (struct retention){
        .ended_since = days > 0 ? clock_unix() - days * CLOCK_DAY_SECONDS : 0,
        .most_bytes = (int64_t)scribe->config->replays.keep_mb * 1024 * 1024,
    };
    scribe->is_woken = false;
    scribe->is_busy = true;
    scribe->job = (struct job){.work = make_films, .done = on_made};
    pool_add(scribe->pool, &scribe->job);
}

void scribe_wake(struct scribe *scribe)
{
    scribe->is_woken = true;
    if (!scribe->is_busy) {
        timer_set(&scribe->timer, 0);
    }
}

void scribe_start(struct scribe *scribe, struct event_base *base, struct pool *pool,
                  struct store *store, const struct config *config)
{
    *scribe = (struct scribe){pool, store, config, .timer = timer_make(base, begin_batch, scribe)};
    scribe_wake(scribe);
}

void scribe_release(struct scribe *scribe)
{
    timer_release(&scribe->timer);
    pool_free(scribe->pool);
    run_audit_release(&scribe->auditor);
}

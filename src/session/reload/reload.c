/* The steps of a reload: read, store the dungeon, wait for the workers, swap, renew, answer. */
#include <stdlib.h>

#include "reload_private.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"

enum {
    POLL_MS = 5,
    /* Workers are held for a part of each round, so that one long job does not stop the others. */
    HOLD_MS = 300,
    ROUND_MS = 1200,
    PATIENCE_MS = 60 * 1000,
};

struct reload_request {
    reload_answer *answer; /* NULL if nobody waits */
    void *context;
    STAILQ_ENTRY(reload_request) in_queue;
};

STAILQ_HEAD(reload_queue, reload_request);

struct reloader {
    struct hall *hall;
    struct config *config;
    struct assets *assets;
    struct pool *pool;
    bool is_stopped;
    struct reload_queue waiting, served;

    struct staging *staging; /* NULL between reloads */
    struct job job;
    struct timer begin_timer, land_timer, swap_timer, renew_timer;
    struct slicer renew_slicer;
    bool holds_land;
    int64_t holding_since_ms;
    int64_t swap_us;
    SLIST_HEAD(staging_list, staging) retired; /* their files may still be on the way to browsers */
    struct staging_list doomed;                /* the worker is freeing them */
};

static struct reloader *reloader_of(struct job *job)
{
    return CONTAINER_OF(job, struct reloader, job);
}

static void free_stagings(struct staging_list *list)
{
    struct staging *staging;
    while ((staging = SLIST_FIRST(list)) != NULL) {
        SLIST_REMOVE_HEAD(list, in_retired);
        staging_free(staging);
    }
}

static void log_outcome(const struct reloader *self, const struct reload_report *report)
{
    if (report->refusal != NULL) {
        log_error("reload refused cause=%s", report->refusal);
    } else {
        log_info("reloaded swap_us=%lld changed=%s needs_restart=%s", (long long)self->swap_us,
                 report->changed, report->needs_restart);
    }
}

static void answer_all(struct reloader *self, const struct staging *staging)
{
    const struct reload_report report = {
        .refusal = staging->is_refused ? staging->refusal.text : NULL,
        .changed = staging->is_refused ? "" : buffer_string(&staging->changed),
        .needs_restart = staging->is_refused ? "" : buffer_string(&staging->needs_restart),
        .warnings = staging->warnings,
        .first_warning = staging->first_warning.text,
    };
    log_outcome(self, &report);
    struct reload_request *request;
    while ((request = STAILQ_FIRST(&self->served)) != NULL) {
        STAILQ_REMOVE_HEAD(&self->served, in_queue);
        if (request->answer != NULL) {
            request->answer(request->context, &report);
        }
        free(request);
    }
}

static void free_doomed(struct job *job, struct database *database)
{
    (void)database;
    free_stagings(&reloader_of(job)->doomed);
}

static void on_freed(struct job *job)
{
    struct reloader *self = reloader_of(job);
    self->staging = NULL;
    if (!STAILQ_EMPTY(&self->waiting)) {
        timer_set(&self->begin_timer, 0);
    }
}

static void conclude(struct reloader *self)
{
    struct staging *staging = self->staging;
    if (self->holds_land) {
        self->holds_land = false;
        land_maps_let_go(self->hall->realm->land);
    }
    answer_all(self, staging);
    bool has_served_files = staging->changes_looks && !staging->is_refused;
    struct staging_list *list = has_served_files ? &self->retired : &self->doomed;
    SLIST_INSERT_HEAD(list, staging, in_retired);
    while (!doors_are_lending(self->hall->doors) && (staging = SLIST_FIRST(&self->retired))) {
        SLIST_REMOVE_HEAD(&self->retired, in_retired);
        SLIST_INSERT_HEAD(&self->doomed, staging, in_retired);
    }
    self->job = (struct job){.work = free_doomed, .done = on_freed};
    pool_add(self->pool, &self->job);
}

static void refuse(struct reloader *self, const char *cause)
{
    self->staging->is_refused = true;
    fault_set(&self->staging->refusal, "%s", cause);
    conclude(self);
}

static void renew(void *context)
{
    struct reloader *self = context;
    for (int left = slicer_take(&self->renew_slicer, clock_ms()); left > 0; left--) {
        if (reload_refresh_more(self->hall, self->staging)) {
            conclude(self);
            return;
        }
    }
    slicer_expect(&self->renew_slicer, clock_ms());
    timer_set(&self->renew_timer, 0);
}

static void swap(struct reloader *self, const struct pool_list *pools)
{
    struct hall *hall = self->hall;
    int64_t began_us = clock_us();
    reload_swap(hall, self->config, self->assets, self->staging);
    pools_let_go(pools);
    self->swap_us = clock_us() - began_us;
    timer_set(&self->renew_timer, 0);
}

static void try_to_swap(void *context)
{
    struct reloader *self = context;
    const struct pool_list pools = pools_find(self->hall->base);
    int64_t waited_ms = clock_ms() - self->holding_since_ms;
    if (self->is_stopped || waited_ms >= PATIENCE_MS) {
        pools_let_go(&pools);
        refuse(self, self->is_stopped ? "the server is stopping"
                                      : "a long job keeps a worker busy; try again");
    } else if (waited_ms % ROUND_MS >= HOLD_MS) {
        pools_let_go(&pools);
        timer_set(&self->swap_timer, ROUND_MS - waited_ms % ROUND_MS);
    } else if (pools_hold(&pools)) {
        swap(self, &pools);
    } else {
        timer_set(&self->swap_timer, POLL_MS);
    }
}

static void store_content(struct job *job, struct database *database)
{
    run_store_put_content(database, reloader_of(job)->staging->assets.content);
}

static void on_stored(struct job *job)
{
    struct reloader *self = reloader_of(job);
    if (job->failed) {
        refuse(self, "the new dungeon content cannot be written to the database");
    } else {
        self->holding_since_ms = clock_ms();
        try_to_swap(self);
    }
}

static void read_files(struct job *job, struct database *database)
{
    (void)database;
    struct reloader *self = reloader_of(job);
    staging_read(self->staging, self->config, self->assets);
}

static void on_prepared(struct job *job)
{
    struct reloader *self = reloader_of(job);
    struct store *store = self->hall->realm->store;
    if (!self->staging->changes[ASSETS_DUNGEON] || self->is_stopped) {
        on_stored(job);
    } else if (store_health(store) == STORE_PAUSED) {
        refuse(self, "the database cannot be written just now");
    } else {
        *job = (struct job){.work = store_content, .done = on_stored};
        store_write_now(store, job);
    }
}

static void fit_maps(struct job *job, struct database *database)
{
    (void)database;
    struct reloader *self = reloader_of(job);
    staging_fit_maps(self->staging, self->hall->realm->land, self->assets);
}

static void wait_for_land(void *context)
{
    struct reloader *self = context;
    struct realm *realm = self->hall->realm;
    self->holds_land = land_maps_hold(realm->land);
    if (self->holds_land) {
        self->job = (struct job){.work = fit_maps, .done = on_prepared};
        pool_add(self->pool, &self->job);
    } else if (store_health(realm->store) == STORE_PAUSED) {
        refuse(self, "the database cannot be written just now");
    } else {
        timer_set(&self->land_timer, POLL_MS);
    }
}

static void on_read(struct job *job)
{
    struct reloader *self = reloader_of(job);
    if (self->staging->is_refused) {
        conclude(self);
    } else if (self->staging->changes[ASSETS_CITIES]) {
        wait_for_land(self);
    } else {
        on_prepared(job);
    }
}

static void begin(void *context)
{
    struct reloader *self = context;
    STAILQ_CONCAT(&self->served, &self->waiting);
    self->staging = memory_new(sizeof *self->staging);
    if (self->is_stopped) {
        refuse(self, "the server is stopping");
    } else {
        self->job = (struct job){.work = read_files, .done = on_read};
        pool_add(self->pool, &self->job);
    }
}

void reload_start(struct hall *hall, struct config *config, struct assets *assets)
{
    struct reloader *self = memory_new(sizeof *self);
    *self = (struct reloader){
        .hall = hall,
        .config = config,
        .assets = assets,
        .pool = pool_new(hall->base, &(struct pool_settings){.name = "reload", .workers = 1}),
        .begin_timer = timer_make(hall->base, begin, self),
        .land_timer = timer_make(hall->base, wait_for_land, self),
        .swap_timer = timer_make(hall->base, try_to_swap, self),
        .renew_timer = timer_make(hall->base, renew, self),
    };
    STAILQ_INIT(&self->waiting);
    STAILQ_INIT(&self->served);
    hall->desk->reloader = self;
}

void reload_ask(struct hall *hall, reload_answer *answer, void *context)
{
    struct reloader *self = hall->desk->reloader;
    struct reload_request *request = memory_new(sizeof *request);
    request->answer = answer;
    request->context = context;
    STAILQ_INSERT_TAIL(&self->waiting, request, in_queue);
    if (self->staging == NULL) {
        timer_ensure(&self->begin_timer, 0);
    }
}

void reload_stop(struct hall *hall)
{
    if (hall->desk->reloader != NULL) {
        hall->desk->reloader->is_stopped = true;
    }
}

bool reload_is_idle(const struct hall *hall)
{
    const struct reloader *self = hall->desk->reloader;
    return self == NULL || (self->staging == NULL && STAILQ_EMPTY(&self->waiting));
}

void reload_release(struct hall *hall)
{
    struct reloader *self = hall->desk != NULL ? hall->desk->reloader : NULL;
    if (self != NULL) {
        pool_free(self->pool);
        free_stagings(&self->retired);
        timer_release(&self->begin_timer);
        timer_release(&self->land_timer);
        timer_release(&self->swap_timer);
        timer_release(&self->renew_timer);
        free(self);
    }
}

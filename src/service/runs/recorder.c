#include "roguehold/service/runs/recorder.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/timer.h"
#include "roguehold/data/runs/journal.h"

enum {
    /* Spreads out the snapshots of a crowd that arrived together, so that no commit is long. */
    SNAPSHOT_SPACING_MS = 2
};

struct recorder {
    struct store *store;
    const struct config *config;
    struct store_source source;
    struct buffer records; /* of the row being collected */
    int64_t row;           /* its id */
    int64_t first_stored;  /* rows before this one have been trimmed */

    /* By their oldest recent action. So the first holds the journal back, and is the next due. */
    TAILQ_HEAD(, delve) unsaved;
    struct timer snapshot_timer;
};

struct row_job {
    struct job job;
    int64_t row;
    int64_t first_needed;
    struct buffer records;
};

struct snapshot_job {
    struct job job;
    struct run_state state;
};

static void write_row(struct job *job, struct database *database)
{
    struct row_job *self = CONTAINER_OF(job, struct row_job, job);
    if (self->records.length > 0) {
        journal_append(database, self->row, &self->records);
    }
    journal_trim(database, self->first_needed);
}

static void free_row(struct job *job)
{
    struct row_job *self = CONTAINER_OF(job, struct row_job, job);
    buffer_release(&self->records);
    free(self);
}

/* The snapshots that make rows needless were queued before this, and so commit with it or sooner.
 */
static void gather(struct store_source *source)
{
    struct recorder *recorder = CONTAINER_OF(source, struct recorder, source);
    int64_t row = recorder->row;
    recorder->row += recorder->records.length > 0;
    const struct delve *oldest = TAILQ_FIRST(&recorder->unsaved);
    int64_t first_needed = oldest != NULL ? oldest->first_row : recorder->row;
    if (recorder->records.length == 0 && first_needed == recorder->first_stored) {
        return;
    }
    struct row_job *self = memory_new(sizeof *self);
    *self = (struct row_job){
        {.work = write_row, .done = free_row}, row, first_needed, recorder->records};
    recorder->records = (struct buffer){0};
    recorder->first_stored = first_needed;
    store_write(recorder->store, &self->job);
}

static void write_snapshot(struct job *job, struct database *database)
{
    run_store_save(database, &CONTAINER_OF(job, struct snapshot_job, job)->state);
}

static void free_snapshot(struct job *job)
{
    struct snapshot_job *self = CONTAINER_OF(job, struct snapshot_job, job);
    recorder_release_taken(&self->state);
    free(self);
}

void recorder_take(struct recorder *recorder, struct delve *delve, struct run_state *state)
{
    struct segment *recent = &delve->state.recent;
    if (recent->count > 0) {
        TAILQ_REMOVE(&recorder->unsaved, delve, in_unsaved);
    }
    *state = delve->state;
    content_share(state->content);
    *recent = (struct segment){.first = recent->first + recent->count};
}

void recorder_release_taken(struct run_state *state)
{
    buffer_release(&state->recent.actions);
    content_free(state->content);
}

void recorder_save(struct recorder *recorder, struct delve *delve)
{
    struct snapshot_job *self = memory_new(sizeof *self);
    self->job = (struct job){.work = write_snapshot, .done = free_snapshot};
    recorder_take(recorder, delve, &self->state);
    store_write(recorder->store, &self->job);
}

static void save_oldest(void *context)
{
    struct recorder *recorder = context;
    struct delve *oldest = TAILQ_FIRST(&recorder->unsaved);
    if (oldest == NULL) {
        return;
    }
    int64_t wait_ms = oldest->snapshot_due_ms - clock_ms();
    if (wait_ms <= 0 && store_health(recorder->store) == STORE_KEEPING_UP) {
        recorder_save(recorder, oldest);
        wait_ms = SNAPSHOT_SPACING_MS;
    } else if (wait_ms <= 0) {
        wait_ms = recorder->config->storage.retry_ms;
    }
    timer_set(&recorder->snapshot_timer, wait_ms);
}

/* Returns the action's number. */
static int64_t add_recent(struct recorder *recorder, struct delve *delve, struct action action)
{
    struct segment *recent = &delve->state.recent;
    if (recent->count == 0) {
        int64_t period_ms = (int64_t)recorder->config->storage.snapshot_seconds * 1000;
        delve->first_row = recorder->row;
        delve->snapshot_due_ms = clock_ms() + period_ms;
        TAILQ_INSERT_TAIL(&recorder->unsaved, delve, in_unsaved);
        timer_ensure(&recorder->snapshot_timer, period_ms);
    }
    uint8_t packed[ACTION_BYTES_MAX];
    buffer_add(&recent->actions, packed, action_pack(action, packed));
    return recent->first + recent->count++;
}

bool recorder_apply(struct recorder *recorder, struct delve *delve, struct action action,
                    struct events *events)
{
    struct run_state *state = &delve->state;
    int depth = state->run.depth;
    if (!run_apply(&state->content->rules, &state->run, action, events)) {
        return false;
    }
    int64_t sequence = add_recent(recorder, delve, action);
    if (state->run.outcome != OUTCOME_LIVING) {
        return true;
    }
    if (state->run.depth != depth ||
        state->recent.count >= recorder->config->storage.snapshot_actions) {
        recorder_save(recorder, delve);
    } else {
        journal_encode(&recorder->records, (struct journal_record){state->id, sequence, action});
        store_touch(recorder->store);
    }
    return true;
}

bool recorder_apply_and_take(struct recorder *recorder, struct delve *delve, struct action action,
                             struct events *events, struct run_state *state)
{
    if (!run_apply(&delve->state.content->rules, &delve->state.run, action, events)) {
        return false;
    }
    add_recent(recorder, delve, action);
    recorder_take(recorder, delve, state);
    return true;
}

struct recorder *recorder_new(struct event_base *base, struct store *store,
                              const struct config *config)
{
    struct recorder *recorder = memory_new(sizeof *recorder);
    recorder->store = store;
    recorder->config = config;
    recorder->source.gather = gather;
    TAILQ_INIT(&recorder->unsaved);
    recorder->snapshot_timer = timer_make(base, save_oldest, recorder);
    store_add_source(store, &recorder->source);
    return recorder;
}

void recorder_free(struct recorder *recorder)
{
    timer_release(&recorder->snapshot_timer);
    buffer_release(&recorder->records);
    free(recorder);
}

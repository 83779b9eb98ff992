#include "roguehold/service/dusk.h"

#include "players_private.h"
#include "roguehold/base/clock.h"

enum {
    /* Timers do not follow the calendar's clock when it is set, so it is looked at this often. */
    WATCH_SECONDS = 60,
    RETRY_SECONDS = 1,
};

static struct dusk *dusk_of(struct job *job)
{
    return CONTAINER_OF(job, struct dusk, job);
}

static void end_round(struct dusk *dusk)
{
    int64_t now = clock_unix();
    if (dusk->has_skipped) {
        dusk->next_round_at = now + RETRY_SECONDS;
    }
    int64_t seconds = dusk->next_round_at - now;
    dusk->last_run = 0;
    timer_set(&dusk->timer, 1000 * (seconds < WATCH_SECONDS ? seconds : WATCH_SECONDS));
}

static void write_scores(struct job *job, struct database *database)
{
    struct dusk *dusk = dusk_of(job);
    for (int i = 0; i < dusk->count; i++) {
        dusk->scores[i] = daily_store_close(database, &dusk->tries[i],
                                            dusk->players->delves->content, clock_unix());
    }
}

/* Going on through the timer lets a server that is shutting down find the store idle. */
static void on_written(struct job *job)
{
    struct dusk *dusk = dusk_of(job);
    for (int i = 0; i < dusk->count && !job->failed; i++) {
        if (dusk->scores[i].run != 0) {
            delves_report_score(dusk->players->delves, &dusk->scores[i]);
        }
    }
    timer_set(&dusk->timer, dusk->players->config->storage.commit_ms);
}

/* False if the run is in nobody's hands, and so is the writer's to end. */
static bool leave_to_player(struct dusk *dusk, const struct daily_try *try)
{
    struct player *player = map_get(&dusk->players->by_id, &try->account, sizeof try->account);
    if (player != NULL && player->busy) {
        dusk->has_skipped = true;
        return true;
    }
    bool holds_it = player != NULL && player->delve != NULL && player->delve->state.id == try->run;
    if (holds_it && player_has_living_hero(player)) {
        player_close_day(player);
    }
    return holds_it;
}

static void read_overdue(struct job *job, struct database *database)
{
    struct dusk *dusk = dusk_of(job);
    dusk->count = daily_store_overdue(database, clock_unix(), dusk->last_run, dusk->tries,
                                      DUSK_RUNS_A_COMMIT);
}

static void on_read(struct job *job)
{
    struct dusk *dusk = dusk_of(job);
    int found = dusk->count;
    if (job->failed || found == 0) {
        dusk->has_skipped |= job->failed;
        end_round(dusk);
        return;
    }
    dusk->last_run = dusk->tries[found - 1].run;
    dusk->count = 0;
    for (int i = 0; i < found; i++) {
        if (!leave_to_player(dusk, &dusk->tries[i])) {
            dusk->tries[dusk->count++] = dusk->tries[i];
        }
    }
    *job = (struct job){.work = write_scores, .done = on_written};
    store_write_now(dusk->players->store, job);
}

static void go_on(void *context)
{
    struct dusk *dusk = context;
    if (dusk->last_run == 0) {
        dusk->has_skipped = false;
        dusk->next_round_at = delves_day_closes_at(dusk->players->delves, clock_unix());
    }
    dusk->job = (struct job){.work = read_overdue, .done = on_read};
    store_read_fresh(dusk->players->store, &dusk->job);
}

void dusk_start(struct dusk *dusk, struct event_base *base, struct players *players)
{
    *dusk = (struct dusk){.players = players, .timer = timer_make(base, go_on, dusk)};
    timer_set(&dusk->timer, 0);
}

void dusk_release(struct dusk *dusk)
{
    timer_release(&dusk->timer);
}

#include "roguehold/service/runs/daily_close.h"

#include "roguehold/base/clock.h"
#include "service/players/players_private.h"

enum {
    /* Timers do not follow the calendar's clock when it is set, so it is looked at this often. */
    WATCH_SECONDS = 60,
    RETRY_SECONDS = 1,
};

static struct daily_close *daily_close_of(struct job *job)
{
    return CONTAINER_OF(job, struct daily_close, job);
}

static void end_round(struct daily_close *daily_close)
{
    int64_t now = clock_unix();
    if (daily_close->has_skipped) {
        daily_close->next_round_at = now + RETRY_SECONDS;
    }
    int64_t seconds = daily_close->next_round_at - now;
    daily_close->last_run = 0;
    timer_set(&daily_close->timer, 1000 * (seconds < WATCH_SECONDS ? seconds : WATCH_SECONDS));
}

static void write_scores(struct job *job, struct database *database)
{
    struct daily_close *daily_close = daily_close_of(job);
    for (int i = 0; i < daily_close->count; i++) {
        daily_close->scores[i] = daily_store_close(
            database, &daily_close->tries[i], daily_close->players->delves->content, clock_unix());
    }
}

/* Going on through the timer lets a server that is shutting down find the store idle. */
static void on_written(struct job *job)
{
    struct daily_close *daily_close = daily_close_of(job);
    for (int i = 0; i < daily_close->count && !job->failed; i++) {
        if (daily_close->scores[i].run != 0) {
            delves_report_score(daily_close->players->delves, &daily_close->scores[i]);
        }
    }
    timer_set(&daily_close->timer, daily_close->players->config->storage.commit_ms);
}

/* False if the run is in nobody's hands, and so is the writer's to end. */
static bool leave_to_player(struct daily_close *daily_close, const struct daily_try *try)
{
    struct player *player =
        map_get(&daily_close->players->by_id, &try->account, sizeof try->account);
    if (player != NULL && player->busy) {
        daily_close->has_skipped = true;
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
    struct daily_close *daily_close = daily_close_of(job);
    daily_close->count = daily_store_overdue(database, clock_unix(), daily_close->last_run,
                                             daily_close->tries, DAILY_CLOSE_RUNS_A_COMMIT);
}

static void on_read(struct job *job)
{
    struct daily_close *daily_close = daily_close_of(job);
    int found = daily_close->count;
    if (job->failed || found == 0) {
        daily_close->has_skipped |= job->failed;
        end_round(daily_close);
        return;
    }
    daily_close->last_run = daily_close->tries[found - 1].run;
    daily_close->count = 0;
    for (int i = 0; i < found; i++) {
        if (!leave_to_player(daily_close, &daily_close->tries[i])) {
            daily_close->tries[daily_close->count++] = daily_close->tries[i];
        }
    }
    *job = (struct job){.work = write_scores, .done = on_written};
    store_write_now(daily_close->players->store, job);
}

static void go_on(void *context)
{
    struct daily_close *daily_close = context;
    if (daily_close->last_run == 0) {
        daily_close->has_skipped = false;
        daily_close->next_round_at =
            delves_day_closes_at(daily_close->players->delves, clock_unix());
    }
    daily_close->job = (struct job){.work = read_overdue, .done = on_read};
    store_read_fresh(daily_close->players->store, &daily_close->job);
}

void daily_close_start(struct daily_close *daily_close, struct event_base *base,
                       struct players *players)
{
    *daily_close =
        (struct daily_close){.players = players, .timer = timer_make(base, go_on, daily_close)};
    timer_set(&daily_close->timer, 0);
}

void daily_close_release(struct daily_close *daily_close)
{
    timer_release(&daily_close->timer);
}

#include "roguehold/service/janitor.h"

#include <string.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/log.h"

enum {
    ROUND_MS = 60 * 60 * 1000,
    DAY_SECONDS = 24 * 60 * 60,
    /* A backlog is cleared a little at a time, so that no commit is long. */
    GUESTS_A_COMMIT = 100,
    BACKLOG_PAUSE_MS = 1000,
};

static void clear_guests(struct job *job, struct database *database)
{
    struct janitor *janitor = CONTAINER_OF(job, struct janitor, job);
    int64_t now = clock_unix();
    for (size_t at = 0; at < janitor->online.length; at += sizeof(int64_t)) {
        int64_t account;
        memcpy(&account, janitor->online.bytes + at, sizeof account);
        account_store_set_seen(database, account, now);
    }
    int64_t idle_seconds = (int64_t)janitor->players->config->accounts.guest_days * DAY_SECONDS;
    janitor->cleared = account_store_clear_guests(database, now - idle_seconds, GUESTS_A_COMMIT);
}

static void on_cleared(struct job *job)
{
    struct janitor *janitor = CONTAINER_OF(job, struct janitor, job);
    buffer_release(&janitor->online);
    if (!job->failed && janitor->cleared > 0) {
        log_info("idle guests cleared count=%d", janitor->cleared);
    }
    timer_set(&janitor->timer, janitor->cleared == GUESTS_A_COMMIT ? BACKLOG_PAUSE_MS : ROUND_MS);
}

static void start_round(void *context)
{
    struct janitor *janitor = context;
    const struct player *player;
    TAILQ_FOREACH (player, &janitor->players->all, in_all) {
        if (player->account.password_hash[0] == '\0') {
            buffer_add(&janitor->online, &player->account.id, sizeof player->account.id);
        }
    }
    store_write(janitor->players->store, &janitor->job);
}

void janitor_start(struct janitor *janitor, struct event_base *base, struct players *players)
{
    *janitor = (struct janitor){
        .players = players,
        .timer = timer_make(base, start_round, janitor),
        .job = {.work = clear_guests, .done = on_cleared},
    };
    timer_set(&janitor->timer, 0);
}

void janitor_release(struct janitor *janitor)
{
    timer_release(&janitor->timer);
}

#include "roguehold/service/accounts/guest_expiry.h"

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
    struct guest_expiry *expiry = CONTAINER_OF(job, struct guest_expiry, job);
    int64_t now = clock_unix();
    for (size_t at = 0; at < expiry->online.length; at += sizeof(int64_t)) {
        int64_t account;
        memcpy(&account, expiry->online.bytes + at, sizeof account);
        account_store_set_seen(database, account, now);
    }
    int64_t idle_seconds = (int64_t)expiry->players->config->accounts.guest_days * DAY_SECONDS;
    expiry->cleared = account_store_clear_guests(database, now - idle_seconds, GUESTS_A_COMMIT);
}

static void on_cleared(struct job *job)
{
    struct guest_expiry *expiry = CONTAINER_OF(job, struct guest_expiry, job);
    buffer_release(&expiry->online);
    if (!job->failed && expiry->cleared > 0) {
        log_info("idle guests cleared count=%d", expiry->cleared);
    }
    timer_set(&expiry->timer, expiry->cleared == GUESTS_A_COMMIT ? BACKLOG_PAUSE_MS : ROUND_MS);
}

static void start_round(void *context)
{
    struct guest_expiry *expiry = context;
    const struct player *player;
    TAILQ_FOREACH (player, &expiry->players->all, in_all) {
        if (player->account.password_hash[0] == '\0') {
            buffer_add(&expiry->online, &player->account.id, sizeof player->account.id);
        }
    }
    store_write(expiry->players->store, &expiry->job);
}

void guest_expiry_start(struct guest_expiry *expiry, struct event_base *base,
                        struct players *players)
{
    *expiry = (struct guest_expiry){
        .players = players,
        .timer = timer_make(base, start_round, expiry),
        .job = {.work = clear_guests, .done = on_cleared},
    };
    timer_set(&expiry->timer, 0);
}

void guest_expiry_release(struct guest_expiry *expiry)
{
    timer_release(&expiry->timer);
}

/* Serves the watchers of all shows in turn, and lists the games. */
#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "session/show.h"
#include "session/watch.h"

enum {
    SECOND_US = 1000 * 1000
};

static int slice_us(const struct hall *hall)
{
    return hall->config->town.slice_ms * 1000;
}

static struct rate work_rate(const struct hall *hall)
{
    return (struct rate){.count = SECOND_US / 100 * hall->config->watching.work_percent,
                         .period_ms = 1000,
                         .burst = slice_us(hall)};
}

static void schedule(struct hall *hall)
{
    struct watch_hub *hub = hall->hub;
    if (!TAILQ_EMPTY(&hub->due)) {
        timer_ensure(&hub->timer, rate_wait(&hub->work, work_rate(hall), clock_ms()));
    }
}

void show_stir(struct show *show)
{
    show->is_stale = true;
    if (show->next == NULL) {
        int64_t wait_ms = show->round_began_ms + show->hall->config->watching.frame_ms - clock_ms();
        timer_ensure(&show->timer, wait_ms > 0 ? wait_ms : 0);
    }
}

void watch_hub_begin_round(void *context)
{
    struct show *show = context;
    show->is_stale = false;
    show->round_began_ms = clock_ms();
    show->next = TAILQ_FIRST(&show->seats);
    TAILQ_INSERT_TAIL(&show->hall->hub->due, show, in_due);
    schedule(show->hall);
}

/* The show goes to the back of the queue, so that a crowded one does not hold up the others. */
void watch_hub_pass_seat(struct show *show)
{
    struct watch_hub *hub = show->hall->hub;
    TAILQ_REMOVE(&hub->due, show, in_due);
    show->next = TAILQ_NEXT(show->next, in_show);
    if (show->next != NULL) {
        TAILQ_INSERT_TAIL(&hub->due, show, in_due);
    } else if (show->is_stale) {
        show_stir(show);
    }
}

static void serve_slice(void *context)
{
    struct hall *hall = context;
    struct watch_hub *hub = hall->hub;
    int64_t until_us = clock_us() + slice_us(hall);
    int64_t began_us = clock_thread_us();
    struct show *show;
    while (clock_us() < until_us && (show = TAILQ_FIRST(&hub->due)) != NULL) {
        struct session *session = show->next->session;
        watch_hub_pass_seat(show);
        watch_serve(session);
    }
    rate_spend(&hub->work, work_rate(hall), clock_ms(), clock_thread_us() - began_us);
    schedule(hall);
}

struct watch_hub *watch_hub_new(struct hall *hall)
{
    struct watch_hub *hub = memory_new(sizeof *hub);
    TAILQ_INIT(&hub->due);
    hub->timer = timer_make(hall->base, serve_slice, hall);
    return hub;
}

void watch_hub_free(struct watch_hub *hub)
{
    timer_release(&hub->timer);
    map_release(&hub->shows, NULL);
    free(hub);
}

static bool is_listed(const struct player *player)
{
    const struct session *session = player->owner;
    return player->whereabouts == PLAYER_IN_DUNGEON && player->character.preferences.watchable &&
           session != NULL && session->watching.watcher == NULL;
}

static struct game_entry entry_of(const struct hall *hall, const struct player *player,
                                  int64_t now_ms)
{
    const struct session *session = player->owner;
    const struct show *show = show_find(hall, player->account.id);
    struct game_entry entry = {
        .account = player->account.id,
        .name = player->account.name,
        .is_daily = player->delve->state.closes_at != 0,
        .depth = player->delve->state.run.depth,
        .idle_seconds = (int)((now_ms - session->active_ms) / 1000),
        .watchers = show != NULL ? show->seat_count : 0,
    };
    text_copy(entry.mode, sizeof entry.mode, player->character.mode);
    return entry;
}

/* A short list costs nothing to make. A long one is shared by all who ask within a second. */
const struct games *watch_hub_games(struct hall *hall)
{
    struct watch_hub *hub = hall->hub;
    int64_t now_ms = clock_ms();
    if (hall->realm->players.online > GAMES_MOST && now_ms < hub->listed_ms + WATCH_HUB_LIST_MS) {
        return &hub->games;
    }
    hub->listed_ms = now_ms;
    hub->games.count = hub->games.total = 0;
    const struct player *player;
    TAILQ_FOREACH (player, &hall->realm->players.all, in_all) {
        if (is_listed(player)) {
            struct game_entry entry = entry_of(hall, player, now_ms);
            games_add(&hub->games, &entry);
        }
    }
    return &hub->games;
}

/* Serves the watchers of all live games in turn, and lists the games. */
#include <stdlib.h>

#include "live_game.h"
#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "watch.h"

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
    if (!TAILQ_EMPTY(&hub->due) && !hub->timer.is_set) {
        int64_t wait_ms = rate_wait(&hub->work, work_rate(hall), clock_ms());
        slicer_expect(&hub->slicer, clock_ms() + wait_ms);
        timer_set(&hub->timer, wait_ms);
    }
}

void live_game_stir(struct live_game *live)
{
    live->is_stale = true;
    if (live->next == NULL) {
        int64_t wait_ms = live->round_began_ms + live->hall->config->watching.frame_ms - clock_ms();
        timer_ensure(&live->timer, wait_ms > 0 ? wait_ms : 0);
    }
}

void watch_hub_begin_round(void *context)
{
    struct live_game *live = context;
    live->is_stale = false;
    live->round_began_ms = clock_ms();
    live->next = TAILQ_FIRST(&live->seats);
    TAILQ_INSERT_TAIL(&live->hall->hub->due, live, in_due);
    schedule(live->hall);
}

/* The game goes to the back of the queue, so that a crowded one does not hold up the others. */
void watch_hub_pass_seat(struct live_game *live)
{
    struct watch_hub *hub = live->hall->hub;
    TAILQ_REMOVE(&hub->due, live, in_due);
    live->next = TAILQ_NEXT(live->next, in_live_game);
    if (live->next != NULL) {
        TAILQ_INSERT_TAIL(&hub->due, live, in_due);
    } else if (live->is_stale) {
        live_game_stir(live);
    }
}

static void serve_slice(void *context)
{
    struct hall *hall = context;
    struct watch_hub *hub = hall->hub;
    int64_t until_us = clock_us() + (int64_t)slicer_take(&hub->slicer, clock_ms()) * slice_us(hall);
    int64_t began_us = clock_thread_us();
    struct live_game *live;
    while (clock_us() < until_us && (live = TAILQ_FIRST(&hub->due)) != NULL) {
        struct session *session = live->next->session;
        watch_hub_pass_seat(live);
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
    map_release(&hub->live_games, NULL);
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
    const struct live_game *live = live_game_find(hall, player->account.id);
    struct game_entry entry = {
        .account = player->account.id,
        .name = player->account.name,
        .is_daily = player->delve->state.closes_at != 0,
        .depth = player->delve->state.run.depth,
        .idle_seconds = (int)((now_ms - session->active_ms) / 1000),
        .watchers = live != NULL ? live->seat_count : 0,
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

/* The player's side of watching. */
#include "live_game.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "watch.h"

enum {
    REMINDER_MS = 60 * 1000
};

struct live_game *live_game_find(const struct hall *hall, int64_t account)
{
    return map_get(&hall->hub->live_games, &account, sizeof account);
}

static struct live_game *own_live_game(const struct session *session)
{
    return session->player != NULL ? live_game_find(session->hall, session->player->account.id)
                                   : NULL;
}

int live_game_count_watchers(const struct session *session)
{
    const struct live_game *live = own_live_game(session);
    return live != NULL ? live->seat_count : 0;
}

static enum live_game_phase phase_of(const struct player *player)
{
    if (!player->character.preferences.watchable) {
        return LIVE_GAME_FORBIDDEN;
    }
    return player->whereabouts == PLAYER_IN_DUNGEON ? LIVE_GAME_PLAYING
           : player->whereabouts == PLAYER_AT_END   ? LIVE_GAME_ENDED
                                                    : LIVE_GAME_IN_TOWN;
}

static void keep_content(const struct content **kept, const struct content *content)
{
    if (*kept != content) {
        content_free(*kept);
        *kept = content_share(content);
    }
}

/* False if the hero is as it was. */
static bool copy_hero(struct live_game *live, const struct run_state *state)
{
    int64_t actions = state->recent.first + state->recent.count;
    if (live->run == state->id && live->actions == actions) {
        return false;
    }
    live->run = state->id;
    live->actions = actions;
    live->closes_at = state->closes_at;
    keep_content(&live->content, state->content);
    perceive(&state->content->rules, &state->run, &live->sight);
    return true;
}

/* Watchers are shown no more than the player is, so nothing before it is stored. */
static void publish(struct live_game *live, const struct player *player)
{
    if (player->busy) {
        return;
    }
    enum live_game_phase phase = phase_of(player);
    bool has_changed = phase != live->phase || live->published != live->noted;
    if (phase <= LIVE_GAME_ENDED && copy_hero(live, &player->delve->state)) {
        has_changed = true;
    }
    if (phase <= LIVE_GAME_IN_TOWN && player->score.run == live->run) {
        live->score = player->score;
    }
    live->name = player->account.name;
    live->phase = phase;
    live->published = live->noted;
    if (has_changed) {
        live_game_stir(live);
    }
}

/* Somebody who comes and goes cannot fill the player's log. */
static void remind(struct session *session, const struct live_game *live)
{
    struct watching *watching = &session->watching;
    bool is_watched = live != NULL && live->phase != LIVE_GAME_FORBIDDEN;
    if (is_watched && !watching->is_watched &&
        rate_take(&watching->reminders, (struct rate){1, REMINDER_MS, 1}, clock_ms())) {
        session_say(session, TONE_NOTICE, "watch.watched", NULL);
    }
    watching->is_watched = is_watched;
}

void live_game_heed(struct session *session)
{
    if (session->is_welcomed && session->player != NULL) {
        struct live_game *live = own_live_game(session);
        if (live != NULL) {
            publish(live, session->player);
        }
        remind(session, live);
    }
}

void live_game_note(struct session *session, const struct run_state *state,
                    const struct events *events)
{
    struct live_game *live = own_live_game(session);
    for (int i = 0; live != NULL && live->phase != LIVE_GAME_FORBIDDEN && i < events->count; i++) {
        struct live_game_note *note = &live->notes[live->noted++ % LIVE_GAME_NOTES];
        note->event = events->list[i];
        note->daily_run = state->closes_at != 0 ? state->id : 0;
        keep_content(&note->content, state->content);
    }
}

void live_game_part(struct session *session)
{
    struct live_game *live = own_live_game(session);
    if (live != NULL && session->is_welcomed) {
        publish(live, session->player);
        live->phase = live->phase == LIVE_GAME_FORBIDDEN ? LIVE_GAME_FORBIDDEN : LIVE_GAME_GONE;
        live->noted = live->published;
        live_game_stir(live);
    }
}

/* The player's count is redrawn from a timer: this may be the midst of another's frame. */
static void recount(struct live_game *live)
{
    const struct player *player = players_by_id(&live->hall->realm->players, live->account);
    struct session *session = player != NULL ? player->owner : NULL;
    if (session != NULL) {
        timer_ensure(&session->frame_timer, live->hall->config->watching.frame_ms);
    }
    live_game_stir(live);
}

struct live_game *live_game_join(struct hall *hall, const struct player *player, struct seat *seat)
{
    struct live_game *live = live_game_find(hall, player->account.id);
    if (live == NULL) {
        live = memory_new(sizeof *live);
        live->hall = hall;
        live->account = player->account.id;
        live->name = player->account.name;
        live->phase = LIVE_GAME_IN_TOWN;
        live->timer = timer_make(hall->base, watch_hub_begin_round, live);
        TAILQ_INIT(&live->seats);
        map_put(&hall->hub->live_games, &live->account, sizeof live->account, live);
    }
    TAILQ_INSERT_TAIL(&live->seats, seat, in_live_game);
    live->seat_count++;
    publish(live, player);
    recount(live);
    return live;
}

static void free_live_game(struct live_game *live)
{
    for (int i = 0; i < LIVE_GAME_NOTES; i++) {
        content_free(live->notes[i].content);
    }
    content_free(live->content);
    timer_release(&live->timer);
    free(live);
}

void live_game_leave(struct live_game *live, struct seat *seat)
{
    if (live->next == seat) {
        watch_hub_pass_seat(live);
    }
    TAILQ_REMOVE(&live->seats, seat, in_live_game);
    live->seat_count--;
    recount(live);
    if (live->seat_count == 0) {
        map_remove(&live->hall->hub->live_games, &live->account, sizeof live->account);
        free_live_game(live);
    }
}

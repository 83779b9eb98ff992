/* The player's side of watching. */
#include "session/show.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "session/watch.h"

enum {
    REMINDER_MS = 60 * 1000
};

struct show *show_find(const struct hall *hall, int64_t account)
{
    return map_get(&hall->hub->shows, &account, sizeof account);
}

static struct show *own_show(const struct session *session)
{
    return session->player != NULL ? show_find(session->hall, session->player->account.id) : NULL;
}

int show_count_watchers(const struct session *session)
{
    const struct show *show = own_show(session);
    return show != NULL ? show->seat_count : 0;
}

static enum show_phase phase_of(const struct player *player)
{
    if (!player->character.preferences.watchable) {
        return SHOW_FORBIDDEN;
    }
    return player->whereabouts == PLAYER_IN_DUNGEON ? SHOW_PLAYING
           : player->whereabouts == PLAYER_AT_END   ? SHOW_ENDED
                                                    : SHOW_IN_TOWN;
}

/* False if the hero is as it was. */
static bool copy_hero(struct show *show, const struct run_state *state)
{
    int64_t actions = state->recent.first + state->recent.count;
    if (show->run == state->id && show->actions == actions) {
        return false;
    }
    show->run = state->id;
    show->actions = actions;
    show->closes_at = state->closes_at;
    show->rules = &state->content->rules;
    perceive(show->rules, &state->run, &show->sight);
    return true;
}

/* Watchers are shown no more than the player is, so nothing before it is stored. */
static void publish(struct show *show, const struct player *player)
{
    if (player->busy) {
        return;
    }
    enum show_phase phase = phase_of(player);
    bool has_changed = phase != show->phase || show->published != show->noted;
    if (phase <= SHOW_ENDED && copy_hero(show, &player->delve->state)) {
        has_changed = true;
    }
    if (phase <= SHOW_IN_TOWN && player->score.run == show->run) {
        show->score = player->score;
    }
    show->name = player->account.name;
    show->phase = phase;
    show->published = show->noted;
    if (has_changed) {
        show_stir(show);
    }
}

/* Somebody who comes and goes cannot fill the player's log. */
static void remind(struct session *session, const struct show *show)
{
    struct watching *watching = &session->watching;
    bool is_watched = show != NULL && show->phase != SHOW_FORBIDDEN;
    if (is_watched && !watching->is_watched &&
        rate_take(&watching->reminders, (struct rate){1, REMINDER_MS, 1}, clock_ms())) {
        session_say(session, TONE_NOTICE, "watch.watched", NULL);
    }
    watching->is_watched = is_watched;
}

void show_heed(struct session *session)
{
    if (session->is_welcomed && session->player != NULL) {
        struct show *show = own_show(session);
        if (show != NULL) {
            publish(show, session->player);
        }
        remind(session, show);
    }
}

void show_note(struct session *session, const struct run_state *state, const struct events *events)
{
    struct show *show = own_show(session);
    for (int i = 0; show != NULL && show->phase != SHOW_FORBIDDEN && i < events->count; i++) {
        show->notes[show->noted++ % SHOW_NOTES] = (struct show_note){
            .event = events->list[i],
            .rules = &state->content->rules,
            .daily_run = state->closes_at != 0 ? state->id : 0,
        };
    }
}

void show_part(struct session *session)
{
    struct show *show = own_show(session);
    if (show != NULL && session->is_welcomed) {
        publish(show, session->player);
        show->phase = show->phase == SHOW_FORBIDDEN ? SHOW_FORBIDDEN : SHOW_GONE;
        show->noted = show->published;
        show_stir(show);
    }
}

/* The player's count is redrawn from a timer: this may be the midst of another's frame. */
static void recount(struct show *show)
{
    const struct player *player = players_by_id(&show->hall->realm->players, show->account);
    struct session *session = player != NULL ? player->owner : NULL;
    if (session != NULL) {
        timer_ensure(&session->frame_timer, show->hall->config->watching.frame_ms);
    }
    show_stir(show);
}

struct show *show_join(struct hall *hall, const struct player *player, struct seat *seat)
{
    struct show *show = show_find(hall, player->account.id);
    if (show == NULL) {
        show = memory_new(sizeof *show);
        show->hall = hall;
        show->account = player->account.id;
        show->name = player->account.name;
        show->phase = SHOW_IN_TOWN;
        show->timer = timer_make(hall->base, watch_hub_begin_round, show);
        TAILQ_INIT(&show->seats);
        map_put(&hall->hub->shows, &show->account, sizeof show->account, show);
    }
    TAILQ_INSERT_TAIL(&show->seats, seat, in_show);
    show->seat_count++;
    publish(show, player);
    recount(show);
    return show;
}

void show_leave(struct show *show, struct seat *seat)
{
    if (show->next == seat) {
        watch_hub_pass_seat(show);
    }
    TAILQ_REMOVE(&show->seats, seat, in_show);
    show->seat_count--;
    recount(show);
    if (show->seat_count == 0) {
        map_remove(&show->hall->hub->shows, &show->account, sizeof show->account);
        timer_release(&show->timer);
        free(show);
    }
}

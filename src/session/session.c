/* What the rest of the layer asks of a session: to wait, go on, say something, or log out. */
#include "session.h"

#include <sodium.h>
#include <stdlib.h>

#include "roguehold/base/memory.h"
#include "roguehold/service/post.h"
#include "session/admin/bulletins.h"
#include "session/lines/lines.h"

bool session_is_waiting(const struct session *session)
{
    return session->account_request != NULL || session->scores_request != NULL ||
           (session->panel != NULL && session->panel->is_waiting) || watch_is_waiting(session) ||
           session->post_request != NULL || (session->player != NULL && session->player->busy);
}

void session_wake(struct session *session)
{
    if (session->is_ended) {
        return;
    }
    autopilot_wake(session);
    lines_errand_wake(session);
    if (session->typed_ahead != NULL) {
        timer_set(&session->pace_timer, 0);
    } else {
        link_resume(session->link);
    }
}

void session_go_on(struct session *session)
{
    frame_send(session);
    session_wake(session);
}

bool session_catch_up(struct session *session)
{
    const struct hall *hall = session->hall;
    const struct player *player = session->player;
    bool shows_online = session->watching.watcher == NULL &&
                        (player == NULL || player->whereabouts == PLAYER_IN_TOWN);
    bool has_bulletin = bulletins_read(session);
    bool is_stale = talk_listen(session) || has_bulletin ||
                    session->shown_paused != hall->is_paused ||
                    (shows_online && session->shown_online != hall->realm->players.online);
    if (is_stale) {
        frame_send(session);
    }
    return is_stale;
}

void session_say(struct session *session, enum tone tone, const char *key, const struct arg *args)
{
    struct phrase phrase = catalog_say(session->words, key, args);
    if (session->watching.watcher != NULL) {
        watch_tell(session, tone, phrase.text);
    } else if (session->lines != NULL && session->player == NULL) {
        prose_add(lines_prose(session), tone, phrase.text);
    } else if (session->player == NULL) {
        free(session->notice);
        session->notice = memory_copy_string(phrase.text);
    } else if (session->player->whereabouts == PLAYER_IN_DUNGEON) {
        feed_add(&session->log, tone, phrase.text);
    } else {
        feed_add(&session->chat, tone, phrase.text);
        session->chat_scroll = 0;
    }
}

bool session_may_act(struct session *session)
{
    if (session->hall->is_paused) {
        session_say(session, TONE_WARNING, "refusal.paused", NULL);
    }
    return !session->hall->is_paused;
}

void session_set_panel(struct session *session, struct panel *panel)
{
    if (session->panel != NULL && session->panel->release != NULL) {
        session->panel->release(session);
    }
    free(session->panel);
    session->panel = panel;
    deadline_follow(session);
    lines_speak_again(session);
}

void session_log_out(struct session *session)
{
    if (session->account_request != NULL) {
        accounts_cancel(session->account_request);
        session->account_request = NULL;
    }
    if (session->post_request != NULL) {
        post_cancel(session->post_request);
        session->post_request = NULL;
    }
    autopilot_cancel(session);
    lines_errand_cancel(session);
    watch_stop(session);
    live_game_part(session);
    session_set_panel(session, NULL);
    prompt_close(session);
    if (session->player != NULL) {
        players_leave(session->player);
        session->player = NULL;
        hall_spread_news(session->hall);
    }
    if (session->lines != NULL) {
        lines_prose(session); /* takes what the feeds still had to say */
    }
    personalise_release(session);
    if (session->is_welcomed) {
        session->chose_language = false; /* or it would replace the next account's own */
    }
    feed_release(&session->chat);
    feed_release(&session->log);
    sodium_memzero(&session->code, sizeof session->code);
    session->is_welcomed = false;
}

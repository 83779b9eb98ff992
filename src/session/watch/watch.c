/* A watcher's life: beginning, keeping up, and being sent away. */
#include "watch.h"

#include <stdlib.h>

#include "roguehold/base/clock.h"
#include "roguehold/base/memory.h"
#include "roguehold/service/runs/daily_pass.h"
#include "roguehold/view/dungeon/narrator.h"
#include "session/lines/lines.h"
#include "watcher.h"

static bool is_secret(const struct live_game *live)
{
    return live->phase <= LIVE_GAME_ENDED && live->closes_at != 0 && live->closes_at > clock_unix();
}

static bool lacks_pass(const struct watcher *watcher)
{
    return is_secret(watcher->live) && watcher->passed_run != watcher->live->run;
}

bool watcher_sees_hero(const struct watcher *watcher)
{
    return watcher->live->phase <= LIVE_GAME_ENDED && !lacks_pass(watcher);
}

const char *watcher_interval(const struct watcher *watcher)
{
    enum live_game_phase phase = watcher->live->phase;
    return phase == LIVE_GAME_IN_TOWN ? "watch.in_town"
           : phase == LIVE_GAME_GONE  ? "watch.gone"
                                      : "watch.moment";
}

struct dungeon_scene watcher_scene(const struct session *session)
{
    const struct live_game *live = session->watching.watcher->live;
    return (struct dungeon_scene){
        .theme = &session->hall->looks->dungeon,
        .rules = &live->content->rules,
        .sight = &live->sight,
        .log = &session->log,
        .name = live->name.text,
        .watchers = live->seat_count,
    };
}

int64_t watch_game(const struct session *session)
{
    const struct watcher *watcher = session->watching.watcher;
    return watcher != NULL && !lacks_pass(watcher) && watcher->live->phase != LIVE_GAME_FORBIDDEN
               ? watcher->live->account
               : 0;
}

bool watch_is_waiting(const struct session *session)
{
    const struct watcher *watcher = session->watching.watcher;
    return session->lines != NULL && watcher != NULL && watcher->pass_request != NULL;
}

void watch_stop(struct session *session)
{
    struct watcher *watcher = session->watching.watcher;
    if (watcher == NULL) {
        return;
    }
    if (watcher->pass_request != NULL) {
        daily_pass_cancel(watcher->pass_request);
    }
    live_game_leave(watcher->live, &watcher->seat);
    if (session->lines != NULL) {
        lines_prose(session); /* takes what the log still had to say */
    }
    feed_release(&session->log);
    session->log = watcher->own_log;
    free(watcher->unsaid);
    free(watcher->told);
    free(watcher);
    session->watching.watcher = NULL;
    deadline_follow(session);
}

/* The log is thrown away when the watching ends, so a player's own news goes to the chat too. */
void watch_tell(struct session *session, enum tone tone, const char *text)
{
    feed_add(&session->log, tone, text);
    if (session->player != NULL && session->lines == NULL) {
        feed_add(&session->chat, tone, text);
    }
}

static void send_away(struct session *session, const char *why)
{
    const struct name name = session->watching.watcher->live->name;
    const struct arg *args = ARGS(ARG_TEXT("name", name.text));
    watch_stop(session);
    /* The list would take the keys that are meant for whatever is open. */
    if (session->lines != NULL || session->panel != NULL || session_is_waiting(session)) {
        session_say(session, TONE_WARNING, why, args);
    } else {
        prompt_close(session);
        panel_open_games(session, catalog_say(session->words, why, args).text);
    }
    session_go_on(session);
}

static void on_pass(void *context, bool has_finished)
{
    struct session *session = context;
    struct watcher *watcher = session->watching.watcher;
    watcher->pass_request = NULL;
    if (has_finished) {
        watcher->passed_run = watcher->asked_run;
        watch_serve(session);
        session_wake(session);
    } else {
        send_away(session, "watch.refusal.daily");
    }
}

static void ask_for_pass(struct session *session, struct watcher *watcher)
{
    const struct live_game *live = watcher->live;
    struct daily_try try = {.account = session->player->account.id, .closes_at = live->closes_at};
    text_copy(try.mode, sizeof try.mode, live->content->rules.modes[live->sight.mode].id);
    watcher->asked_run = live->run;
    watcher->pass_request = daily_pass_ask(session->hall->realm->store, &try, on_pass, session);
}

/* Only one action's blows are marked: the cells of earlier ones may be empty by now. */
static void mark_blows(struct watcher *watcher)
{
    const struct live_game *live = watcher->live;
    bool is_next = watcher->run == live->run && watcher->actions + 1 == live->actions &&
                   live->noted - watcher->notes_read <= LIVE_GAME_NOTES;
    struct events events;
    events.count = 0;
    for (uint64_t at = watcher->notes_read; is_next && at < live->published; at++) {
        const struct event *event = &live->notes[at % LIVE_GAME_NOTES].event;
        if (event->kind != EVENT_ASKS && events.count < COUNT_OF(events.list)) {
            events.list[events.count++] = *event;
        }
    }
    dungeon_view_hear(&watcher->view, &events);
}

static void read_notes(struct session *session, struct watcher *watcher)
{
    const struct live_game *live = watcher->live;
    if (live->noted - watcher->notes_read > LIVE_GAME_NOTES) {
        watcher->notes_read = live->noted - LIVE_GAME_NOTES;
    }
    struct events events;
    events.count = 1;
    while (watcher->notes_read < live->published) {
        const struct live_game_note *note = &live->notes[watcher->notes_read++ % LIVE_GAME_NOTES];
        if (note->daily_run == 0 || note->daily_run == watcher->passed_run) {
            events.list[0] = note->event;
            narrator_tell_more(&session->log, session->words, &note->content->rules, &events);
        }
    }
}

static void tell_of_phase(struct session *session, struct watcher *watcher)
{
    const struct live_game *live = watcher->live;
    const struct arg name = ARG_TEXT("name", live->name.text);
    if (live->score.run != watcher->ended_run) {
        watcher->ended_run = live->score.run;
        feed_add(&session->log, TONE_NOTICE, watching_say_end(session->words, &live->score).text);
    }
    if (live->phase == LIVE_GAME_PLAYING &&
        (watcher->phase != LIVE_GAME_PLAYING || watcher->run != live->run)) {
        watcher->view = (struct dungeon_view){0};
        free(watcher->told);
        watcher->told = NULL;
        watcher->has_news = true;
        const struct arg *args =
            ARGS(name, ARG_NOUN("mode", "mode", live->content->rules.modes[live->sight.mode].id),
                 ARG_NUMBER("floor", live->sight.floor));
        feed_add(&session->log, TONE_NOTICE,
                 catalog_say(session->words, "watch.playing", args).text);
    } else if (live->phase > LIVE_GAME_ENDED && live->phase != watcher->phase &&
               session->lines != NULL) {
        feed_add(&session->log, TONE_NOTICE,
                 catalog_say(session->words, watcher_interval(watcher), ARGS(name)).text);
    }
    watcher->phase = live->phase;
}

static void catch_up(struct session *session, struct watcher *watcher)
{
    const struct live_game *live = watcher->live;
    if (watcher->run != live->run || watcher->actions != live->actions) {
        session->active_ms = clock_ms();
        watcher->has_news = true;
        feed_age(&session->log);
        mark_blows(watcher);
    }
    read_notes(session, watcher);
    tell_of_phase(session, watcher);
    watcher->run = live->run;
    watcher->actions = live->actions;
}

void watch_serve(struct session *session)
{
    struct watcher *watcher = session->watching.watcher;
    if (watcher->live->phase == LIVE_GAME_FORBIDDEN) {
        send_away(session, "watch.refusal.forbidden");
    } else if (lacks_pass(watcher) && !session->is_welcomed) {
        send_away(session, "watch.refusal.daily");
    } else if (!lacks_pass(watcher)) {
        catch_up(session, watcher);
        frame_send(session);
    } else if (watcher->pass_request == NULL) {
        ask_for_pass(session, watcher);
    }
}

static const char *objection(const struct session *session, const struct player *player)
{
    const struct session *owner = player != NULL ? player->owner : NULL;
    if (owner == NULL || !owner->is_welcomed) {
        return "chat.not_online";
    }
    if (owner == session) {
        return "watch.refusal.oneself";
    }
    if (!player->character.preferences.watchable) {
        return "watch.refusal.forbidden";
    }
    if (session->player == NULL && player->whereabouts != PLAYER_IN_TOWN &&
        player->delve->state.closes_at > clock_unix()) {
        return "watch.refusal.daily";
    }
    int most = session->hall->config->watching.watchers;
    return most == 0                                 ? "watch.refusal.off"
           : live_game_count_watchers(owner) >= most ? "watch.refusal.full"
                                                     : NULL;
}

const char *watch_start(struct session *session, const struct player *player)
{
    const char *refusal = objection(session, player);
    if (refusal != NULL) {
        return refusal;
    }
    watch_stop(session);
    talk_listen(session);
    if (session->lines != NULL) {
        lines_prose(session);
    }
    session->chat_read = session->hall->realm->chat.posted;
    struct watcher *watcher = memory_new(sizeof *watcher);
    watcher->seat.session = session;
    watcher->live = live_game_join(session->hall, player, &watcher->seat);
    watcher->notes_read = watcher->live->published;
    watcher->ended_run = watcher->live->score.run;
    watcher->phase =
        LIVE_GAME_FORBIDDEN; /* which no watcher stays to see, so the first phase is news */
    watcher->own_log = session->log;
    session->log = (struct feed){0};
    session->watching.watcher = watcher;
    session_set_panel(session, NULL);
    deadline_follow(session);
    watch_serve(session);
    return NULL;
}

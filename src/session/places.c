/* Which place a session is in, and its way from one to another. */
#include "places.h"

#include "roguehold/base/clock.h"
#include "roguehold/term/patch.h"
#include "roguehold/view/dungeon/narrator.h"
#include "session/admin/moderation.h"
#include "session/dungeon/tips.h"
#include "session/town/hero_in_town.h"

const struct place *places_current(const struct session *session)
{
    static const struct place *const places[] = {
        [PLAYER_NOWHERE] = &place_title,
        [PLAYER_IN_TOWN] = &place_town,
        [PLAYER_IN_DUNGEON] = &place_dungeon,
        [PLAYER_AT_END] = &place_ending,
    };
    if (session->watching.watcher != NULL) {
        return &place_watch;
    }
    return places[session->player != NULL ? session->player->whereabouts : PLAYER_NOWHERE];
}

static struct feed *feed_in_view(struct session *session)
{
    return session->player->whereabouts == PLAYER_IN_TOWN ? &session->chat : &session->log;
}

struct dungeon_scene places_perceive(struct session *session)
{
    struct hall *hall = session->hall;
    const struct run_state *state = &session->player->delve->state;
    perceive(&state->content->rules, &state->run, &hall->sight);
    return (struct dungeon_scene){
        .theme = &hall->looks->dungeon,
        .rules = &state->content->rules,
        .sight = &hall->sight,
        .log = feed_in_view(session),
        .name = session->player->account.name.text,
        .watchers = live_game_count_watchers(session),
    };
}

static void close_hero_panel(struct session *session)
{
    if (session->panel != NULL && session->panel->needs_hero) {
        session_set_panel(session, NULL);
    }
}

static void open_dungeon(struct session *session)
{
    int64_t run = session->player->delve->state.id;
    if (session->logged_run != run) {
        session->logged_run = run;
        feed_release(&session->log);
    }
    session->dungeon_view = (struct dungeon_view){0};
    patch_forget(&session->screen);
    close_hero_panel(session);
}

bool places_take_step(struct session *session, struct action action, struct events *events)
{
    struct player *player = session->player;
    const struct rules *rules = &player->delve->state.content->rules;
    enum whereabouts before = player->whereabouts;
    bool was_low = tips_health_is_low(session);
    bool was_taken = player_act(player, action, events);
    if (was_taken) {
        input_charge(session);
        live_game_note(session, &player->delve->state, events);
    }
    if (before == PLAYER_IN_TOWN && player->whereabouts == PLAYER_IN_DUNGEON) {
        open_dungeon(session);
    }
    if (player->whereabouts == PLAYER_IN_TOWN) {
        session->chat_scroll = 0;
    }
    if (action.kind == ACTION_ABANDON) {
        session->dungeon_view.page = PAGE_MAP;
    }
    cues_hear_events(session, rules, events);
    dungeon_view_hear(&session->dungeon_view, events);
    if (!session->autopilot.is_on) {
        feed_age(feed_in_view(session));
    }
    narrator_tell_player(feed_in_view(session), session->words, rules,
                         &player->delve->state.run.hero, events);
    if (!was_low && player->whereabouts == PLAYER_IN_DUNGEON && player_has_living_hero(player) &&
        tips_health_is_low(session)) {
        session_say(session, TONE_BAD, "alarm.message", NULL);
        cues_play(session, CUE_DANGER);
    }
    tips_offer(session);
    return was_taken;
}

void places_act(struct session *session, struct action action)
{
    struct events events;
    places_take_step(session, action, &events);
}

/* To the floor that the hero left, or else to the deepest. */
static void take_portal_back(struct session *session)
{
    const struct sight *sight = places_perceive(session).sight;
    const struct choice *way = NULL;
    for (int i = 0; i < sight->choices.count; i++) {
        const struct choice *choice = &sight->choices.list[i];
        if (choice->kind == CHOICE_PORTAL && (way == NULL || choice->amount == sight->floor)) {
            way = choice;
        }
    }
    if (way != NULL && !session->hall->is_paused) {
        places_act(session, action_choose(way));
    }
}

static void say_with_time_left(struct session *session, enum tone tone, const char *key)
{
    int64_t now = clock_unix();
    int64_t minutes = (delves_day_closes_at(&session->hall->realm->delves, now) - now + 59) / 60;
    session_say(session, tone, key,
                ARGS(ARG_NUMBER("hours", minutes / 60), ARG_NUMBER("minutes", minutes % 60)));
}

static void greet_in_dungeon(struct session *session, unsigned news)
{
    const struct run_state *state = &session->player->delve->state;
    open_dungeon(session);
    narrator_greet(&session->log, session->words, state->run.depth, (news & DELVE_BEGUN) == 0);
    if (state->closes_at != 0) {
        say_with_time_left(session, TONE_NOTICE, "daily.time_left");
    }
    moderation_denies_guest(session, session->hall->config->guests.ranked, "ranked");
    tips_offer(session);
}

static void tell_of_day_over(struct session *session)
{
    const struct statistics *totals = &session->player->score.statistics;
    close_hero_panel(session);
    session_say(
        session, TONE_WARNING, "daily.over",
        ARGS(ARG_NUMBER("floor", totals->floor_reached), ARG_NUMBER("treasure", totals->treasure)));
}

void places_arrive(struct session *session)
{
    static const struct {
        enum delve_news news;
        const char *message;
    } warnings[] = {
        {DELVE_REPAIRED, "hero.repaired"}, {DELVE_RULES_CHANGED, "hero.rules_changed"},
        {DELVE_SET_BACK, "hero.set_back"}, {DELVE_UNREADABLE, "hero.unreadable"},
        {DELVE_FAILED, "refusal.failed"},  {DELVE_NOT_FOR_GUESTS, "daily.not_for_guests"},
        {DELVE_TRY_SPENT, "daily.spent"},  {DELVE_IMPORTED, "transfer.hero"},
    };
    struct player *player = session->player;
    unsigned news = player->news;
    player->news = 0;
    if (news & DELVE_IN_TOWN) {
        take_portal_back(session);
    } else if (player->whereabouts == PLAYER_IN_DUNGEON &&
               (news & (DELVE_NOT_FOR_GUESTS | DELVE_TRY_SPENT)) == 0) {
        greet_in_dungeon(session, news);
    }
    if (news & DELVE_DAY_OVER) {
        tell_of_day_over(session);
    }
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (news & warnings[i].news) {
            say_with_time_left(session, TONE_WARNING, warnings[i].message);
        }
    }
}

void places_delve(struct session *session, const char *mode)
{
    struct player *player = session->player;
    const struct rules *rules = &session->hall->content->rules;
    if (moderation_denies_guest(session, session->hall->config->guests.delve, "delve")) {
        return;
    }
    if (mode == NULL) {
        mode = player_has_living_hero(player) ? player->character.mode
                                              : rules->modes[rules->default_mode].id;
    }
    watch_stop(session);
    talk_listen(session);
    close_hero_panel(session);
    player_delve(player, mode);
    if (!player->busy) {
        places_arrive(session);
    }
}

void places_enter_gate(struct session *session)
{
    if (player_hero_is_in_town(session->player)) {
        panel_open_shop(session, SHOP_PORTAL);
    } else {
        places_delve(session, NULL);
    }
}

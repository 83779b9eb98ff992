/* Each place joins a view to what it shows, and turns its keys into requests of the realm. */
#include <stdlib.h>

#include "commands.h"
#include "roguehold/view/dungeon/ending.h"
#include "roguehold/view/dungeon/narrator.h"
#include "roguehold/view/keymap.h"
#include "roguehold/view/town/town_view.h"
#include "session.h"

static const struct catalog *next_language(const struct session *session)
{
    const struct languages *languages = &session->hall->looks->languages;
    return &languages->catalogs[(session->words - languages->catalogs + 1) % languages->count];
}

static bool title_key(struct session *session, struct key key)
{
    enum title_choice choice = title_choice_of(key);
    if (choice != TITLE_NOTHING) {
        free(session->notice);
        session->notice = NULL;
    }
    switch (choice) {
    case TITLE_GUEST:
        login_as_guest(session);
        break;
    case TITLE_LOG_IN:
        forms_open(session, ACCOUNT_LOG_IN);
        break;
    case TITLE_REGISTER:
        forms_open(session, ACCOUNT_REGISTER);
        break;
    case TITLE_RESUME:
        forms_open(session, ACCOUNT_RESUME);
        break;
    case TITLE_SCORES:
        panel_open_scores(session, NULL, false);
        break;
    case TITLE_LANGUAGE:
        preferences_set_language(session, next_language(session));
        break;
    case TITLE_QUIT:
        session_end(session, "left");
        break;
    case TITLE_NOTHING:
        return false;
    }
    return true;
}

static void title_show(struct session *session, const struct canvas *canvas)
{
    const struct title title = {
        .theme = &session->hall->looks->title,
        .online = session->hall->realm->players.online,
        .next_language =
            canvas->unicode ? next_language(session)->name : next_language(session)->code,
        .notice = session->notice,
    };
    title_draw(&title, canvas);
}

static struct town_layout layout_of(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    return town_view_layout(terminal->columns, terminal->rows);
}

static bool town_key(struct session *session, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_TOWN);
    enum direction direction;
    if (keymap_direction(intent, &direction)) {
        if (!session->hall->is_paused) {
            world_step(&session->player->presence, direction);
        }
    } else if (intent == INTENT_SCROLL_BACK || intent == INTENT_SCROLL_ON) {
        int rows = layout_of(session).chat.h;
        session->chat_scroll =
            int_max(0, session->chat_scroll + (intent == INTENT_SCROLL_BACK ? rows : -rows));
    } else if (intent == INTENT_MESSAGES) {
        panel_open_history(session);
    } else {
        return false;
    }
    return true;
}

static void town_show(struct session *session, const struct canvas *canvas)
{
    struct player *player = session->player;
    struct rect window = layout_of(session).window;
    world_set_window(&player->presence, window.w, window.h);
    struct scene scene = world_scene(&player->presence);
    struct town_view view = {
        .theme = &session->hall->looks->town,
        .scene = &scene,
        .chat = &session->chat,
        .chat_scroll = session->chat_scroll,
        .online = session->hall->realm->players.online,
    };
    struct town_hero hero;
    if (player_has_living_hero(player)) {
        const struct run *run = &player->delve->state.run;
        hero = (struct town_hero){player->character.mode, run->depth, run->hero.health,
                                  run->hero.stats[STAT_MAX_HEALTH]};
        view.hero = &hero;
    }
    session->chat_scroll = town_view_draw(&view, canvas);
}

void places_act(struct session *session, struct action action)
{
    struct player *player = session->player;
    const struct rules *rules = &player->delve->state.content->rules;
    struct events events;
    if (player_act(player, action, &events)) {
        input_charge(session);
    }
    narrator_tell(&session->log, session->words, rules, &events);
}

static bool dungeon_key(struct session *session, struct key key)
{
    struct action action;
    enum dungeon_reply reply = dungeon_view_key(&session->dungeon_view, key, &action);
    /* Keys pressed at a paused game are dropped: played blind later, they could kill the hero. */
    if (reply == DUNGEON_ACTION && !session->hall->is_paused) {
        places_act(session, action);
    }
    return reply != DUNGEON_NOT_MINE;
}

static void dungeon_show(struct session *session, const struct canvas *canvas)
{
    struct hall *hall = session->hall;
    const struct run_state *state = &session->player->delve->state;
    perceive(&state->content->rules, &state->run, &hall->sight);
    const struct dungeon_scene scene = {
        .theme = &hall->looks->dungeon,
        .rules = &state->content->rules,
        .sight = &hall->sight,
        .log = &session->log,
        .name = session->player->account.name.text,
    };
    dungeon_view_draw(&session->dungeon_view, &scene, canvas);
}

static bool ending_key(struct session *session, struct key key)
{
    if (!ending_is_dismissed_by(key)) {
        return false;
    }
    player_go_to_town(session->player);
    return true;
}

static void ending_show(struct session *session, const struct canvas *canvas)
{
    const struct player *player = session->player;
    const struct score *score = &player->score;
    const struct ending ending = {
        .name = player->account.name.text,
        .mode = score->mode,
        .outcome = score->outcome,
        .killer = score->killer,
        .statistics = score->statistics,
        .rank = score->rank,
        .seed = player->delve->state.run.seed,
    };
    ending_draw(&ending, &session->hall->looks->dungeon, canvas);
}

const struct place *places_current(const struct session *session)
{
    static const struct place places[] = {
        [PLAYER_NOWHERE] = {title_key, title_show},
        [PLAYER_IN_TOWN] = {town_key, town_show},
        [PLAYER_IN_DUNGEON] = {dungeon_key, dungeon_show},
        [PLAYER_AT_END] = {ending_key, ending_show},
    };
    return &places[session->player != NULL ? session->player->whereabouts : PLAYER_NOWHERE];
}

void places_arrive(struct session *session)
{
    static const struct {
        enum delve_news news;
        const char *message;
    } warnings[] = {
        {DELVE_REPAIRED, "hero.repaired"}, {DELVE_RULES_CHANGED, "hero.rules_changed"},
        {DELVE_SET_BACK, "hero.set_back"}, {DELVE_UNREADABLE, "hero.unreadable"},
        {DELVE_FAILED, "refusal.failed"},
    };
    struct player *player = session->player;
    if (player->whereabouts == PLAYER_IN_DUNGEON) {
        if (session->logged_run != player->delve->state.id) {
            session->logged_run = player->delve->state.id;
            feed_release(&session->log);
        }
        session->dungeon_view = (struct dungeon_view){0};
        feed_age(&session->log);
        narrator_greet(&session->log, session->words, player->delve->state.run.depth,
                       (player->news & DELVE_BEGUN) == 0);
    }
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (player->news & warnings[i].news) {
            session_say(session, TONE_WARNING, warnings[i].message, NULL);
        }
    }
    player->news = 0;
}

void places_delve(struct session *session, const char *mode)
{
    struct player *player = session->player;
    const struct rules *rules = &session->hall->content->rules;
    if (mode == NULL) {
        mode = player_has_living_hero(player) ? player->character.mode
                                              : rules->modes[rules->default_mode].id;
    }
    talk_listen(session);
    player_delve(player, mode);
    if (!player->busy) {
        places_arrive(session);
    }
}

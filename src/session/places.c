/* Which place a session is in, and its way from one to another. */
#include "places.h"

#include "roguehold/view/dungeon/narrator.h"

const struct place *places_current(const struct session *session)
{
    static const struct place *const places[] = {
        [PLAYER_NOWHERE] = &place_title,
        [PLAYER_IN_TOWN] = &place_town,
        [PLAYER_IN_DUNGEON] = &place_dungeon,
        [PLAYER_AT_END] = &place_ending,
    };
    return places[session->player != NULL ? session->player->whereabouts : PLAYER_NOWHERE];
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

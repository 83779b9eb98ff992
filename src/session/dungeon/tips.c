#include "tips.h"

#include "roguehold/domain/dungeon/odds.h"
#include "session/places.h"

enum {
    TIP_LIFE = 8 /* the orders that a tip stays for, unless what it is about ends sooner */
};

static void present(struct session *session, enum tip tip)
{
    struct preferences chosen = session->player->character.preferences;
    chosen.tips_seen |= 1U << tip;
    player_set_preferences(session->player, chosen);
    if (session->lines != NULL) {
        feed_add(&session->log, TONE_NOTICE, tip_say(session->words, tip, true).text);
    } else {
        session->dungeon_view.tip = tip;
        session->dungeon_view.tip_life = TIP_LIFE;
    }
}

static bool are_wanted(const struct session *session)
{
    const struct player *player = session->player;
    return player != NULL && player->whereabouts == PLAYER_IN_DUNGEON && !player->busy &&
           player->character.preferences.tips && !session->autopilot.is_on;
}

static void choose(struct session *session, const struct dungeon_scene *scene)
{
    struct dungeon_view *view = &session->dungeon_view;
    enum tip shown = view->tip_life > 0 ? view->tip : TIP_NONE;
    view->tip = tip_choose(scene->rules, scene->sight,
                           session->player->character.preferences.tips_seen, shown);
    if (view->tip != TIP_NONE && view->tip != shown) {
        enum tip tip = view->tip;
        view->tip = TIP_NONE;
        present(session, tip);
    }
}

void tips_offer(struct session *session)
{
    struct dungeon_view *view = &session->dungeon_view;
    if (session->lines == NULL && are_wanted(session)) {
        view->tip_life -= view->tip_life > 0;
        view->tip_is_due = true;
    }
}

void tips_show(struct session *session, const struct dungeon_scene *scene)
{
    if (session->dungeon_view.tip_is_due && are_wanted(session)) {
        choose(session, scene);
    }
    session->dungeon_view.tip_is_due = false;
}

void tips_tell(struct session *session)
{
    if (are_wanted(session)) {
        const struct dungeon_scene scene = places_perceive(session);
        session->dungeon_view.tip_life = 0;
        choose(session, &scene);
    }
}

bool tips_health_is_low(const struct session *session)
{
    return odds_health_is_low(&session->player->delve->state.run.hero,
                              session->hall->config->view.low_health_percent);
}

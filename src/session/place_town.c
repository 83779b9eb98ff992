/* The town. */
#include "places.h"
#include "roguehold/view/keymap.h"
#include "roguehold/view/town/town_view.h"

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

const struct place place_town = {town_key, town_show};

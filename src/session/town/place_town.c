/* The town. */
#include "hero_in_town.h"
#include "roguehold/view/keys/keymap.h"
#include "roguehold/view/town/town_view.h"
#include "session/places.h"
#include "town_draw.h"
#include "town_land.h"
#include "town_life.h"
#include "town_options.h"

static bool town_key(struct session *session, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_TOWN);
    enum direction direction;
    if (keymap_direction(intent, &direction)) {
        if (!session->hall->is_paused) {
            world_step(&session->player->presence, direction);
        }
    } else if (intent == INTENT_SCROLL_BACK || intent == INTENT_SCROLL_ON) {
        const struct link_terminal *terminal = link_terminal(session->link);
        int rows = town_view_layout(terminal->columns, terminal->rows).chat.h;
        session->chat_scroll =
            int_max(0, session->chat_scroll + (intent == INTENT_SCROLL_BACK ? rows : -rows));
    } else if (intent == INTENT_MESSAGES) {
        panel_open_history(session);
    } else if (intent == INTENT_BUILD) {
        town_tool_open(session, false);
    } else {
        return town_life_intent(session, intent) || town_options_key(session, intent) ||
               hero_in_town_key(session, intent);
    }
    return true;
}

const struct place place_town = {town_key, town_draw};

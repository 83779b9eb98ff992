/* The mouse, which only the town uses: it points at a cell, and a click walks there. */
#include "town_draw.h"

/* Elsewhere the terminal keeps the mouse, for selecting text. */
bool town_mouse_is_wanted(const struct session *session)
{
    const struct player *player = session->player;
    const struct panel *panel = session->panel;
    return player != NULL && player->whereabouts == PLAYER_IN_TOWN &&
           player->character.preferences.mouse && !frame_is_too_small(session) &&
           (panel == NULL || !panel->covers_screen || panel->takes_mouse);
}

/* True if it now points at another cell. */
static bool point_at(struct session *session, struct point at)
{
    struct pointer *pointer = &session->pointer;
    const struct pointer was = *pointer;
    town_draw_hover(session, at);
    pointer->is_on_map = town_draw_pick(session, at, &pointer->cell);
    return pointer->is_on_map != was.is_on_map ||
           (pointer->is_on_map && !point_equal(pointer->cell, was.cell));
}

static void click(struct session *session, struct point cell)
{
    input_charge(session);
    world_walk_to(&session->player->presence, cell, 0);
}

void town_mouse_arrive(struct session *session)
{
    (void)session;
}

/* Reports that were on their way when the mouse was turned off mean nothing. */
bool town_mouse_key(struct session *session, struct key key)
{
    if (!town_mouse_is_wanted(session)) {
        return false;
    }
    bool has_moved = point_at(session, key.at);
    const struct panel *panel = session->panel;
    bool reaches_town = panel == NULL || panel->is_tool;
    if (panel != NULL && (panel->is_tool || panel->takes_mouse) && panel->key(session, key)) {
        return true;
    }
    if (key.code == KEY_WHEEL_UP || key.code == KEY_WHEEL_DOWN) {
        session->chat_scroll =
            int_max(0, session->chat_scroll + (key.code == KEY_WHEEL_UP ? 1 : -1));
        return true;
    }
    if (key.code == KEY_MOUSE_PRESS && reaches_town && session->pointer.is_on_map &&
        !session->hall->is_paused) {
        click(session, session->pointer.cell);
        return true;
    }
    return has_moved;
}

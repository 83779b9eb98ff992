/* The mouse, in town: it points at a cell, and a click walks there and acts. */
#include "roguehold/service/world/wilds.h"
#include "session/places.h"
#include "town_draw.h"
#include "town_life.h"

static bool shows_town(const struct session *session)
{
    return places_current(session) == &place_town;
}

/* Elsewhere, but for the dungeon and some panels, the terminal keeps the mouse, to select text. */
bool town_mouse_is_wanted(const struct session *session)
{
    const struct player *player = session->player;
    const struct panel *panel = session->panel;
    if (player == NULL || !player->character.preferences.mouse || frame_is_too_small(session)) {
        return false;
    }
    return (panel != NULL && panel->takes_mouse) ||
           (shows_town(session) && (panel == NULL || !panel->covers_screen));
}

void town_mouse_pursue(struct session *session, const struct being *being)
{
    if (being->is_present && !town_life_click(session, being->stance.at)) {
        session->pointer.quarry = being;
        world_walk_to(&session->player->presence, being->stance.at, 1);
    }
}

static void click(struct session *session, struct point cell)
{
    struct player *player = session->player;
    const struct being *being = life_at(wilds_life(player), cell);
    session->pointer.quarry = NULL;
    input_charge_search(session);
    world_halt(&player->presence);
    if (being != NULL) {
        town_mouse_pursue(session, being);
    } else {
        world_walk_to(&player->presence, cell, 0);
    }
}

/* A quarry that has not moved since, and is still out of reach, cannot be reached. */
void town_mouse_arrive(struct session *session)
{
    const struct being *quarry = session->pointer.quarry;
    session->pointer.quarry = NULL;
    if (quarry == NULL || !quarry->is_present || session->panel != NULL ||
        session->hall->is_paused || session_is_waiting(session)) {
        return;
    }
    if (point_equal(quarry->stance.at, session->player->presence.trail.goal)) {
        town_life_click(session, quarry->stance.at);
    } else {
        town_mouse_pursue(session, quarry);
    }
}

/* True if it now points at another cell. */
static bool point_at(struct session *session, struct point at)
{
    struct pointer *pointer = &session->pointer;
    bool was_on_map = pointer->is_on_map;
    struct point was = pointer->cell;
    town_draw_hover(session, at);
    pointer->is_on_map = town_draw_pick(session, at, &pointer->cell);
    return pointer->is_on_map != was_on_map || (was_on_map && !point_equal(pointer->cell, was));
}

/* Reports that were on their way when the mouse was turned off mean nothing. */
static bool take_report(struct session *session, struct key key)
{
    if (places_dungeon_takes_mouse(session)) {
        return places_dungeon_mouse(session, key);
    }
    if (!town_mouse_is_wanted(session)) {
        return false;
    }
    if (!shows_town(session)) {
        return !session->panel->is_tool && session->panel->key(session, key);
    }
    bool has_moved = point_at(session, key.at);
    const struct panel *panel = session->panel;
    bool reaches_town = panel == NULL || panel->is_tool;
    if (panel != NULL && panel->takes_mouse && panel->key(session, key)) {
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

bool town_mouse_take_motion(struct session *session)
{
    struct key motion = session->pointer.motion;
    session->pointer.motion.code = 0;
    timer_cancel(&session->pointer.timer);
    return motion.code != 0 && !session_is_waiting(session) && take_report(session, motion);
}

void town_mouse_ring(void *owner)
{
    if (town_mouse_take_motion(owner)) {
        frame_send(owner);
    }
}

/* Of a stream of motion only the latest counts, so a flood costs no more than its decoding. */
bool town_mouse_key(struct session *session, struct key key)
{
    if (key.code == KEY_MOUSE_MOVE || key.code == KEY_MOUSE_DRAG) {
        session->pointer.motion = key;
        timer_ensure(&session->pointer.timer, session->hall->config->terminal.motion_ms);
        return false;
    }
    bool has_moved = town_mouse_take_motion(session);
    return take_report(session, key) || has_moved;
}

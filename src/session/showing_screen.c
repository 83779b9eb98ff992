/* The keys of a replay and of a summary. */
#include "panels.h"
#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/summary.h"
#include "roguehold/view/keymap.h"
#include "roguehold/view/page.h"
#include "showing.h"

enum {
    SIDE_STEP = 20
};

static bool is_closing(struct key key)
{
    return key.code == KEY_ESCAPE || key_place(key) == 'q';
}

static bool summary_key(struct showing *showing, struct key key)
{
    const struct link_terminal *terminal = link_terminal(showing->session->link);
    if (is_closing(key) || key.code == KEY_ENTER) {
        showing_close(showing);
        return true;
    }
    if (key.code == KEY_TAB && showing->projector.record.replay == REPLAY_READY) {
        showing->shows_summary = false;
        showing_keep_time(showing);
        return true;
    }
    showing->scroll.y +=
        panel_page_turn(key) * (page_room(terminal->columns, terminal->rows).h - 1);
    showing->scroll.x += panel_side_turn(key) * SIDE_STEP;
    showing->scroll.y = int_clamp(showing->scroll.y, 0, (int)showing->summary.length);
    showing->scroll.x = int_clamp(showing->scroll.x, 0, GRID_WIDTH_MAX);
    return panel_page_turn(key) != 0 || panel_side_turn(key) != 0;
}

/* The hero's backpack and the other pages open as in play, but nothing in them can be used. */
static bool page_key(struct dungeon_view *view, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    bool opens = intent == INTENT_BACKPACK || intent == INTENT_CHARACTER ||
                 intent == INTENT_POUCH || intent == INTENT_MESSAGES;
    if (opens || (view->page == PAGE_HISTORY && panel_page_turn(key) != 0)) {
        struct action unused;
        dungeon_view_key(view, key, &unused);
        return true;
    }
    bool closes = view->page != PAGE_MAP && intent != INTENT_COMMAND && intent != INTENT_HELP;
    view->page = closes ? PAGE_MAP : view->page;
    return closes;
}

static bool floor_key(struct showing *showing, struct key key)
{
    struct replay_controls *controls = &showing->controls;
    int typed = controls->typed_floor;
    controls->typed_floor = controls->missing_floor = 0;
    if (key.code >= '0' && key.code <= '9') {
        controls->typed_floor = int_min(DEPTH_MAX, 10 * typed + (int)(key.code - '0'));
        return true;
    }
    if (key.code == KEY_BACKSPACE) {
        controls->typed_floor = typed / 10;
    } else if (typed != 0 && key.code == KEY_ENTER && !showing_seek_floor(showing, typed)) {
        controls->missing_floor = typed;
    }
    return typed != 0;
}

static bool steer(struct showing *showing, struct key key)
{
    struct replay_controls *controls = &showing->controls;
    if (key.code == ' ' && showing_is_at_end(showing)) {
        controls->is_paused = false;
        showing_seek(showing, 0);
    } else if (key.code == ' ') {
        controls->is_paused = !controls->is_paused;
    } else if (key.code == '+' || key.code == '=' || key.code == '-') {
        showing_change_speed(showing, key.code == '-' ? -1 : 1);
    } else if (key.code == KEY_HOME || key.code == KEY_END) {
        showing_seek(showing, key.code == KEY_HOME ? 0 : showing->projector.record.frames);
    } else if (key.code == KEY_TAB) {
        showing->shows_summary = true;
    } else if (panel_side_turn(key) != 0) {
        controls->is_paused = true;
        showing_seek(showing, showing->projector.frame + panel_side_turn(key));
    } else if (panel_page_turn(key) != 0) {
        showing_turn_floor(showing, panel_page_turn(key));
    } else {
        return false;
    }
    return true;
}

bool showing_screen_key(struct session *session, struct key key)
{
    struct showing *showing = showing_of(session);
    session->active_ms = clock_ms();
    if (showing->shows_summary) {
        return summary_key(showing, key);
    }
    if (!floor_key(showing, key) && !page_key(&showing->projector.view, key)) {
        if (is_closing(key)) {
            showing_close(showing);
            return true;
        }
        if (!steer(showing, key)) {
            return false;
        }
    }
    input_charge(session);
    showing_keep_time(showing);
    return true;
}

static void suit_viewer(const struct session *session, struct dungeon_view *view)
{
    if (session->player != NULL) {
        const struct preferences *chosen = &session->player->character.preferences;
        view->effects = chosen->animation == ANIMATION_OFF ? EFFECTS_NONE : EFFECTS_FULL;
        view->has_flat_light = chosen->flat_light;
    }
}

void showing_screen_draw(struct session *session, const struct canvas *canvas)
{
    struct showing *showing = showing_of(session);
    if (showing->shows_summary) {
        summary_draw(&showing->projector.record, buffer_string(&showing->summary), &showing->scroll,
                     canvas);
    } else {
        suit_viewer(session, &showing->projector.view);
        projector_draw(&showing->projector, &showing->controls, canvas);
    }
}

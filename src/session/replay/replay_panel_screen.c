/* The keys of a replay and of a summary. */
#include "replay_panel.h"
#include "roguehold/base/clock.h"
#include "roguehold/view/dungeon/summary.h"
#include "roguehold/view/keys/keymap.h"
#include "roguehold/view/ui/page.h"
#include "session/panels/panels.h"

enum {
    SIDE_STEP = 20
};

static bool is_closing(struct key key)
{
    return key.code == KEY_ESCAPE || key_place(key) == 'q';
}

static bool summary_key(struct replay_panel *replay, struct key key)
{
    const struct link_terminal *terminal = link_terminal(replay->session->link);
    if (is_closing(key) || key.code == KEY_ENTER) {
        replay_panel_close(replay);
        return true;
    }
    if (key.code == KEY_TAB && replay->playback.record.replay == REPLAY_READY) {
        replay->shows_summary = false;
        replay_panel_keep_time(replay);
        return true;
    }
    replay->scroll.y += panel_page_turn(key) * (page_room(terminal->columns, terminal->rows).h - 1);
    replay->scroll.x += panel_side_turn(key) * SIDE_STEP;
    replay->scroll.y = int_clamp(replay->scroll.y, 0, (int)replay->summary.length);
    replay->scroll.x = int_clamp(replay->scroll.x, 0, GRID_WIDTH_MAX);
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

static bool floor_key(struct replay_panel *replay, struct key key)
{
    struct replay_controls *controls = &replay->controls;
    int typed = controls->typed_floor;
    controls->typed_floor = controls->missing_floor = 0;
    if (key.code >= '0' && key.code <= '9') {
        controls->typed_floor = int_min(DEPTH_MAX, 10 * typed + (int)(key.code - '0'));
        return true;
    }
    if (key.code == KEY_BACKSPACE) {
        controls->typed_floor = typed / 10;
    } else if (typed != 0 && key.code == KEY_ENTER && !replay_panel_seek_floor(replay, typed)) {
        controls->missing_floor = typed;
    }
    return typed != 0;
}

static bool steer(struct replay_panel *replay, struct key key)
{
    struct replay_controls *controls = &replay->controls;
    if (key.code == ' ' && replay_panel_is_at_end(replay)) {
        controls->is_paused = false;
        replay_panel_seek(replay, 0);
    } else if (key.code == ' ') {
        controls->is_paused = !controls->is_paused;
    } else if (key.code == '+' || key.code == '=' || key.code == '-') {
        replay_panel_change_speed(replay, key.code == '-' ? -1 : 1);
    } else if (key.code == KEY_HOME || key.code == KEY_END) {
        replay_panel_seek(replay, key.code == KEY_HOME ? 0 : replay->playback.record.frames);
    } else if (key.code == KEY_TAB) {
        replay->shows_summary = true;
    } else if (panel_side_turn(key) != 0) {
        controls->is_paused = true;
        replay_panel_seek(replay, replay->playback.frame + panel_side_turn(key));
    } else if (panel_page_turn(key) != 0) {
        replay_panel_turn_floor(replay, panel_page_turn(key));
    } else {
        return false;
    }
    return true;
}

bool replay_panel_screen_key(struct session *session, struct key key)
{
    struct replay_panel *replay = replay_panel_of(session);
    session->active_ms = clock_ms();
    if (replay->shows_summary) {
        return summary_key(replay, key);
    }
    if (!floor_key(replay, key) && !page_key(&replay->playback.view, key)) {
        if (is_closing(key)) {
            replay_panel_close(replay);
            return true;
        }
        if (!steer(replay, key)) {
            return false;
        }
    }
    input_charge(session);
    replay_panel_keep_time(replay);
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

void replay_panel_screen_draw(struct session *session, const struct canvas *canvas)
{
    struct replay_panel *replay = replay_panel_of(session);
    if (replay->shows_summary) {
        summary_draw(&replay->playback.record, buffer_string(&replay->summary), &replay->scroll,
                     canvas);
    } else {
        suit_viewer(session, &replay->playback.view);
        playback_draw(&replay->playback, &replay->controls, canvas);
    }
}

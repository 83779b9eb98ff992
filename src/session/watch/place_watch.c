/* The place where a watcher is. */
#include "roguehold/base/clock.h"
#include "roguehold/view/keys/keymap.h"
#include "session/places.h"
#include "watch.h"
#include "watcher.h"

static bool opens_page(enum intent intent)
{
    return intent == INTENT_BACKPACK || intent == INTENT_CHARACTER || intent == INTENT_MESSAGES ||
           intent == INTENT_POUCH || intent == INTENT_SCROLL_BACK;
}

/* The hero's pages can be read. A key that would act on the hero does nothing. */
static bool turn_page(struct watcher *watcher, struct key key, enum intent intent)
{
    enum direction direction;
    struct action unused;
    bool is_for_page =
        watcher->view.page != PAGE_MAP && (intent == INTENT_BACK || intent == INTENT_SCROLL_ON ||
                                           keymap_direction(intent, &direction));
    return watcher_sees_hero(watcher) && (is_for_page || opens_page(intent)) &&
           dungeon_view_key(&watcher->view, key, &unused) != DUNGEON_NOT_MINE;
}

static bool watch_key(struct session *session, struct key key)
{
    enum intent intent = keymap_intent(key, KEYMAP_DUNGEON);
    session->active_ms = clock_ms();
    if (turn_page(session->watching.watcher, key, intent)) {
        return true;
    }
    if (intent == INTENT_BACK || key_place(key) == 'q') {
        watch_stop(session);
        panel_open_games(session, NULL);
        return true;
    }
    if (intent == INTENT_CHAT) {
        prompt_open(session, "");
    }
    return intent == INTENT_CHAT;
}

static void watch_show(struct session *session, const struct canvas *canvas)
{
    struct watcher *watcher = session->watching.watcher;
    const struct live_game *live = watcher->live;
    if (!watcher_sees_hero(watcher)) {
        watching_draw_interval(live->name.text, watcher_interval(watcher), &session->log, canvas);
        return;
    }
    const struct dungeon_scene scene = watcher_scene(session);
    watcher->view.has_flat_light =
        session->player != NULL && session->player->character.preferences.flat_light;
    places_time_marks(session, &watcher->view);
    watching_draw(&watcher->view, &scene, live->phase == LIVE_GAME_ENDED ? &live->score : NULL,
                  canvas);
}

const struct place place_watch = {watch_key, watch_show};

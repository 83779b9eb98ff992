/* The live list of games to watch. */
#include "roguehold/base/memory.h"
#include "roguehold/view/keys/keymap.h"
#include "session/admin/moderation.h"
#include "session/panels/panels.h"
#include "watch.h"
#include "watcher.h"

struct games_panel {
    struct panel panel;
    int64_t chosen; /* an account, so that the choice stays on its game as the list reorders */
    int place;      /* where that last was */
    struct phrase notice;
    struct timer timer;
};

static struct games_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct games_panel, panel);
}

/* Finds the chosen game, or the one now in its place, and then moves on by `step`. */
static void choose(struct games_panel *self, const struct games *games, int step)
{
    for (int i = 0; i < games->count; i++) {
        self->place = games->entries[i].account == self->chosen ? i : self->place;
    }
    self->place = int_clamp(self->place + step, 0, games->count - 1);
    self->chosen = games->count > 0 ? games->entries[self->place].account : 0;
}

static void watch_chosen(struct session *session, const struct games *games)
{
    struct games_panel *self = panel_of(session);
    const struct name name = games->entries[self->place].name;
    input_charge(session);
    const char *refusal =
        watch_start(session, players_by_id(&session->hall->realm->players, self->chosen));
    if (refusal != NULL) {
        self->notice = catalog_say(session->words, refusal, ARGS(ARG_TEXT("name", name.text)));
    }
}

static bool take_key(struct session *session, struct key key)
{
    struct games_panel *self = panel_of(session);
    const struct games *games = watch_hub_games(session->hall);
    const struct link_terminal *terminal = link_terminal(session->link);
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    int pages =
        panel_side_turn(key) + (intent == INTENT_SCROLL_ON) - (intent == INTENT_SCROLL_BACK);
    int step = pages != 0 ? pages * games_capacity(terminal->columns, terminal->rows)
                          : panel_page_turn(key);
    self->notice.text[0] = '\0';
    choose(self, games, step);
    if (key.code == KEY_ENTER && games->count > 0) {
        watch_chosen(session, games);
        return true;
    }
    return step != 0 || panel_close_key(session, key);
}

static void draw(struct session *session, const struct canvas *canvas)
{
    struct games_panel *self = panel_of(session);
    const struct games *games = watch_hub_games(session->hall);
    choose(self, games, 0);
    games_draw(games, self->place, self->notice.text[0] != '\0' ? self->notice.text : NULL, canvas);
    timer_ensure(&self->timer, WATCH_HUB_LIST_MS);
}

static void speak(struct session *session, struct prose *prose)
{
    games_speak(watch_hub_games(session->hall), prose);
}

static void refresh(void *session)
{
    frame_send(session);
}

static void release(struct session *session)
{
    timer_release(&panel_of(session)->timer);
}

void panel_open_games(struct session *session, const char *notice)
{
    if (moderation_denies_guest(session, session->hall->config->guests.watch, "watch")) {
        return;
    }
    struct games_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){take_key, draw, release, .covers_screen = true, .speak = speak};
    self->timer = timer_make(session->hall->base, refresh, session);
    text_copy(self->notice.text, sizeof self->notice.text, notice != NULL ? notice : "");
    session_set_panel(session, &self->panel);
}

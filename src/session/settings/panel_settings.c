/* The settings screen: its tabs, and moving about in them. */
#include <string.h>

#include "choices.h"
#include "roguehold/base/memory.h"
#include "session/panels/panels.h"
#include "settings_tabs.h"

enum {
    PAGE_ROWS = 10
};

struct settings_panel *settings_panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct settings_panel, panel);
}

/* Returns how many there are. */
static int list_tabs(const char *names[SETTINGS_TABS_MOST])
{
    int count = 0;
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL && count + 2 < SETTINGS_TABS_MOST; i++) {
        if (count == 0 || strcmp(names[count - 1], row->group) != 0) {
            names[count++] = row->group;
        }
    }
    names[count++] = "keys";
    names[count++] = "account";
    return count;
}

static const struct settings_tab *tab_of(const struct settings_panel *self)
{
    return strcmp(self->name, "keys") == 0      ? &settings_tab_keys
           : strcmp(self->name, "account") == 0 ? &settings_tab_account
                                                : &settings_tab_preferences;
}

static void turn_to(struct settings_panel *self, int tab)
{
    const char *names[SETTINGS_TABS_MOST];
    int count = list_tabs(names);
    self->tab = (tab + count) % count;
    self->name = names[self->tab];
    self->row = self->top = 0;
    self->spots.count = 0; /* they were the last tab's */
}

int settings_row_after(struct key key, int row, int count)
{
    enum intent intent = keymap_intent(key, KEYMAP_EVERYWHERE);
    if (key.code == KEY_PAGE_UP || key.code == KEY_PAGE_DOWN) {
        return int_clamp(row + (key.code == KEY_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS), 0, count - 1);
    }
    if (key.code == KEY_HOME || key.code == KEY_END) {
        return key.code == KEY_HOME ? 0 : count - 1;
    }
    if (intent == INTENT_NORTH || intent == INTENT_SOUTH) {
        return (row + count + (intent == INTENT_NORTH ? -1 : 1)) % count;
    }
    return -1;
}

/* A click on a row chooses it, and a second one is its Enter. */
static void click(struct session *session, struct settings_panel *self, struct settings_spot spot)
{
    const struct settings_tab *tab = tab_of(self);
    bool was_chosen = spot.row == self->row;
    if (spot.kind == SPOT_NOTHING) {
        return;
    }
    self->row = spot.row;
    if (spot.kind == SPOT_TAB) {
        turn_to(self, spot.value);
    } else if (spot.kind == SPOT_CHOICE) {
        tab->choose(session, spot.value);
    } else if (spot.kind == SPOT_BACK || was_chosen) {
        tab->key(session, (struct key){.code = spot.kind == SPOT_BACK ? KEY_LEFT : KEY_ENTER});
    }
}

/* A button or the wheel takes back a question, as Esc does. */
static bool take_mouse(struct session *session, struct key key)
{
    struct settings_panel *self = settings_panel_of(session);
    int turn = (key.code == KEY_WHEEL_DOWN) - (key.code == KEY_WHEEL_UP);
    if (turn == 0 && key.code != KEY_MOUSE_PRESS) {
        return false;
    }
    self->news.text[0] = '\0';
    if (self->state != SETTINGS_BROWSING) {
        self->state = SETTINGS_BROWSING;
    } else if (turn != 0) {
        self->row = int_clamp(self->row + turn, 0, tab_of(self)->count(session) - 1);
    } else {
        click(session, self, settings_spots_at(&self->spots, key.at));
    }
    return true;
}

static bool take_key(struct session *session, struct key key)
{
    if (key_is_mouse(key)) {
        return take_mouse(session, key);
    }
    struct settings_panel *self = settings_panel_of(session);
    const struct settings_tab *tab = tab_of(self);
    int row = settings_row_after(key, self->row, tab->count(session));
    self->news.text[0] = '\0';
    if (self->state != SETTINGS_BROWSING) {
        return tab->key(session, key);
    }
    if (key.code == KEY_TAB || key.code == KEY_BACK_TAB) {
        turn_to(self, self->tab + (key.code == KEY_TAB ? 1 : -1));
    } else if (row >= 0) {
        self->row = row;
    } else if (tab->key(session, key)) {
        return true;
    } else if (panel_side_turn(key) != 0) {
        turn_to(self, self->tab + panel_side_turn(key));
    } else if (keymap_intent(key, KEYMAP_EVERYWHERE) == INTENT_SETTINGS) {
        session_set_panel(session, NULL);
    } else {
        return panel_close_key(session, key);
    }
    return true;
}

static void draw(struct session *session, const struct canvas *canvas)
{
    struct settings_panel *self = settings_panel_of(session);
    const struct settings_tab *tab = tab_of(self);
    const char *names[SETTINGS_TABS_MOST];
    struct settings_page page = {
        .tab_count = list_tabs(names),
        .tab = self->tab,
        .row_count = tab->count(session),
        .row = self->row,
        .describe = tab->describe,
        .context = session,
        .has_sample = self->tab == 0,
        .note_ink = INK_DIM,
        .spots = &self->spots,
    };
    self->spots.count = 0;
    for (int i = 0; i < page.tab_count; i++) {
        page.tabs[i] =
            settings_label_of(catalog_say_in(canvas->words, "setting_group", names[i], NULL).text);
    }
    tab->explain(session, &page);
    if (self->news.text[0] != '\0') {
        page.note = self->news;
        page.note_ink = self->news_ink;
    }
    settings_page_draw(&page, &self->top, canvas);
}

/* -1 if there is no such tab. */
static int find_tab(const struct session *session, const char *typed)
{
    const char *names[SETTINGS_TABS_MOST];
    for (int i = 0, count = list_tabs(names); i < count; i++) {
        if (typed[0] == '\0' || text_is_alike(names[i], typed) ||
            text_is_alike(catalog_say_in(session->words, "setting_group", names[i], NULL).text,
                          typed)) {
            return i;
        }
    }
    return -1;
}

static void speak(struct session *session, struct prose *prose)
{
    (void)prose;
    tab_of(settings_panel_of(session))->say(session);
}

void panel_open_settings(struct session *session, const char *tab)
{
    struct settings_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){
        .key = take_key, .draw = draw, .speak = speak, .covers_screen = true, .takes_mouse = true};
    turn_to(self, find_tab(session, tab));
    session_set_panel(session, &self->panel);
}

bool panel_settings_command(struct session *session, char *arguments)
{
    bool is_known = find_tab(session, arguments) >= 0;
    if (is_known) {
        panel_open_settings(session, arguments);
    }
    return is_known;
}

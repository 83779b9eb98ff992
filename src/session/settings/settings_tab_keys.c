/* The keys' tab of the settings screen: the rows of the key table, and a last one to reset them. */
#include "rebind.h"
#include "settings_tabs.h"

static int count_rows(const struct session *session)
{
    (void)session;
    int count = 0;
    while (keymap_binding(count) != NULL) {
        count++;
    }
    return count + 1;
}

static void describe(const void *context, int index, struct settings_row *shown)
{
    static const char *const scopes[] = {[KEYMAP_TOWN] = "town",
                                         [KEYMAP_DUNGEON] = "dungeon",
                                         [KEYMAP_EVERYWHERE] = "everywhere",
                                         [KEYMAP_SATCHEL] = "satchel",
                                         [KEYMAP_TOOL] = "tool"};
    const struct session *session = context;
    const struct catalog *words = session->words;
    const struct binding *row = keymap_binding(index);
    shown->name = settings_label_of(
        catalog_say(words, row != NULL ? row->help : "bind.reset_row", NULL).text);
    if (row == NULL) {
        return;
    }
    const struct settings_panel *self = settings_panel_of(session);
    bool is_asked = self->state == SETTINGS_AWAITING_KEY && self->row == index;
    shown->value = settings_label_of(
        is_asked ? "..." : keymap_label(row, words, session->screen.profile.unicode).text);
    shown->remark =
        settings_label_of(catalog_say_in(words, "bind.scope", scopes[row->scope], NULL).text);
    shown->is_dim = remap_is_fixed(row);
    shown->is_changed = keymap_keys(words->keymap, row)[0] != row->keys[0];
}

static void explain(const struct session *session, struct settings_page *page)
{
    const struct catalog *words = session->words;
    const struct settings_panel *self = settings_panel_of(session);
    const struct binding *row = keymap_binding(page->row);
    const char *hints = self->state == SETTINGS_BROWSING       ? "bind.hints"
                        : self->state == SETTINGS_AWAITING_KEY ? "bind.hints_press"
                                                               : "bind.hints_confirm";
    page->hints = catalog_say(words, hints, NULL);
    if (row == NULL) {
        page->note = catalog_say(words, "bind.reset_note", NULL);
    } else if (remap_is_fixed(row)) {
        page->note = rebind_objection(session, row, 0);
    } else {
        page->note =
            catalog_say(words, "bind.note",
                        ARGS(ARG_TEXT("action", rebind_word(words, row)),
                             ARG_TEXT("key", keymap_name_key(row->keys[0], words, false).text)));
    }
}

static void tell(struct settings_panel *self, enum ink_id ink, struct phrase news)
{
    self->news = news;
    self->news_ink = ink;
}

static void ask_for_key(struct session *session, struct settings_panel *self)
{
    struct phrase meaning = catalog_say(session->words, keymap_binding(self->row)->help, NULL);
    self->state = SETTINGS_AWAITING_KEY;
    tell(self, INK_BRIGHT,
         catalog_say(session->words, "bind.press", ARGS(ARG_TEXT("meaning", meaning.text))));
}

static void offer(struct session *session, struct settings_panel *self, uint32_t key)
{
    const struct binding *row = keymap_binding(self->row);
    enum remap_verdict verdict = remap_judge(session->words->keymap, row, key);
    self->wanted = key;
    self->state = verdict == REMAP_TAKEN ? SETTINGS_CONFIRMING_SWAP : SETTINGS_BROWSING;
    if (verdict == REMAP_FREE) {
        tell(self, INK_GOOD, rebind(session, row, key));
    } else {
        tell(self, INK_BRIGHT, rebind_objection(session, row, key));
    }
}

static void confirm(struct session *session, struct settings_panel *self)
{
    if (self->state == SETTINGS_CONFIRMING_SWAP) {
        tell(self, INK_GOOD, rebind(session, keymap_binding(self->row), self->wanted));
    } else {
        rebind_reset(session);
        tell(self, INK_GOOD, catalog_say(session->words, "bind.reset", NULL));
    }
}

static bool browse(struct session *session, struct settings_panel *self, struct key key)
{
    const struct binding *row = keymap_binding(self->row);
    bool is_reset = key.code == KEY_DELETE || key.code == KEY_BACKSPACE;
    if (!is_reset && key.code != KEY_ENTER) {
        return false;
    }
    if (row == NULL) {
        self->state = SETTINGS_CONFIRMING_RESET;
        tell(self, INK_WARNING, catalog_say(session->words, "bind.reset_question", NULL));
    } else if (is_reset || remap_is_fixed(row)) {
        offer(session, self, row->keys[0]);
    } else {
        ask_for_key(session, self);
    }
    return true;
}

static bool take_key(struct session *session, struct key key)
{
    struct settings_panel *self = settings_panel_of(session);
    if (self->state == SETTINGS_BROWSING) {
        return browse(session, self, key);
    }
    if (self->state == SETTINGS_AWAITING_KEY && key.code != KEY_ESCAPE && !key.pasted) {
        offer(session, self, key_place(key));
        return true;
    }
    if (key.code == KEY_ENTER) {
        confirm(session, self);
    }
    self->state = SETTINGS_BROWSING;
    return true;
}

const struct settings_tab settings_tab_keys = {count_rows, describe,       explain,
                                               take_key,   rebind_say_all, NULL};

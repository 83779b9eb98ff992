/* An account's SSH keys: the list, and adding to it and removing from it, by key or by /sshkeys. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "account_care.h"
#include "roguehold/base/memory.h"
#include "roguehold/net/public_key.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/settings/settings_tabs.h"
#include "ssh_keys_page.h"

struct keys_panel {
    struct panel panel;
    struct ssh_keys_page page;
    bool is_from_settings;
    int doomed; /* the number of a key to remove once the list has come; or 0 */
    char pasted[PUBLIC_KEY_MOST_BYTES];
};

static struct keys_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct keys_panel, panel);
}

static void tell(struct session *session, bool is_good, const char *message)
{
    struct ssh_keys_page *page = &panel_of(session)->page;
    page->news = catalog_say(session->words, message, ARGS(ARG_NUMBER("most", page->most)));
    page->news_is_good = is_good;
}

static void on_answer(void *context, const struct account_answer *answer);

static void ask(struct session *session, enum account_purpose purpose, const char *fingerprint,
                const char *comment)
{
    login_ask(session, (struct account_plea){.purpose = purpose,
                                             .fingerprint = fingerprint,
                                             .name = comment,
                                             .answer = on_answer});
}

static void remove_key(struct session *session, int index)
{
    const struct linked_keys *keys = &panel_of(session)->page.keys;
    if (index < keys->count) {
        ask(session, ACCOUNT_REMOVE_KEY, keys->list[index].fingerprint, NULL);
    } else {
        tell(session, false, "ssh_keys.no_such");
    }
}

static void take_list(struct session *session, const struct linked_keys *keys)
{
    struct keys_panel *self = panel_of(session);
    ssh_keys_page_fill(&self->page, keys);
    if (self->doomed != 0) {
        remove_key(session, self->doomed - 1);
        self->doomed = 0;
    }
}

static const char *message_for(const struct account_answer *answer)
{
    switch (answer->verdict) {
    case ACCOUNT_GRANTED:
        return answer->purpose == ACCOUNT_REMOVE_KEY ? "ssh_keys.removed" : "account.key_linked";
    case ACCOUNT_TAKEN:
        return "ssh_keys.taken";
    case ACCOUNT_TOO_MANY:
        return "ssh_keys.full";
    case ACCOUNT_UNKNOWN:
        return "ssh_keys.no_such";
    default:
        return login_refusal(answer->purpose, answer->verdict);
    }
}

/* A change of mode or a reload may have closed the panel meanwhile. */
static bool is_open(const struct session *session);

static void on_answer(void *context, const struct account_answer *answer)
{
    struct session *session = context;
    session->account_request = NULL;
    bool is_granted = answer->verdict == ACCOUNT_GRANTED;
    if (is_open(session) && answer->purpose == ACCOUNT_LIST_KEYS && is_granted) {
        take_list(session, &answer->keys);
    } else if (is_open(session)) {
        tell(session, is_granted, message_for(answer));
        if (answer->purpose != ACCOUNT_LIST_KEYS) {
            ask(session, ACCOUNT_LIST_KEYS, NULL, NULL);
        }
    }
    session_go_on(session);
}

/* False, with the reason told, if it is not a public key. */
static bool add_key(struct session *session, const char *text)
{
    static const char *const flaws[] = {[PUBLIC_KEY_PRIVATE] = "ssh_keys.private",
                                        [PUBLIC_KEY_UNKNOWN_TYPE] = "ssh_keys.not_a_key",
                                        [PUBLIC_KEY_DAMAGED] = "ssh_keys.damaged"};
    struct public_key key;
    enum public_key_flaw flaw = public_key_read(text, &key);
    if (flaw == PUBLIC_KEY_SOUND) {
        ask(session, ACCOUNT_ADD_KEY, key.fingerprint, key.comment);
    } else {
        tell(session, false, flaws[flaw]);
    }
    return flaw == PUBLIC_KEY_SOUND;
}

static void wipe_pasted(struct keys_panel *self)
{
    sodium_memzero(self->pasted, sizeof self->pasted);
}

/*
 * A key is longer than an editor's line. After a flaw the box stays open: a terminal that does not
 * mark pastes sends Enter between lines, and the rest must not be taken for commands.
 */
static void paste(struct session *session, struct keys_panel *self, struct key key)
{
    size_t length = strlen(self->pasted);
    if (key.code == KEY_ESCAPE || (key.code == KEY_ENTER && add_key(session, self->pasted))) {
        self->page.state = SSH_KEYS_BROWSING;
    }
    if (key.code == KEY_ESCAPE || key.code == KEY_ENTER || key.code == KEY_CONTROL('u')) {
        wipe_pasted(self);
    } else if (key.code == KEY_BACKSPACE) {
        while (length > 0 && (self->pasted[--length] & 0xc0) == 0x80) {
        }
        self->pasted[length] = '\0';
    } else if (key_is_text(key) && length + TEXT_CHAR_BYTES < sizeof self->pasted) {
        self->pasted[length + text_encode(key.code, self->pasted + length)] = '\0';
    }
}

static void choose_row(struct session *session, struct ssh_keys_page *page)
{
    if (page->row < page->keys.count) {
        page->state = SSH_KEYS_CONFIRMING;
    } else if (page->row == page->keys.count) {
        page->state = SSH_KEYS_PASTING;
    } else {
        ask(session, ACCOUNT_LINK_KEY, NULL, NULL);
    }
}

/* As on the settings screen. Only Enter confirms a removal, so a stray click removes nothing. */
static bool take_mouse(struct session *session, struct ssh_keys_page *page, struct key key)
{
    int turn = (key.code == KEY_WHEEL_DOWN) - (key.code == KEY_WHEEL_UP);
    int last = ssh_keys_page_rows(page) - 1;
    struct settings_spot spot = settings_spots_at(&page->spots, key.at);
    if (turn == 0 && key.code != KEY_MOUSE_PRESS) {
        return false;
    }
    page->news.text[0] = '\0';
    if (page->state == SSH_KEYS_CONFIRMING) {
        page->state = SSH_KEYS_BROWSING;
    } else if (turn != 0) {
        page->row = int_clamp(page->row + turn, 0, last);
    } else if (spot.kind == SPOT_ROW && spot.row == page->row) {
        choose_row(session, page);
    } else if (spot.kind == SPOT_ROW) {
        page->row = int_min(spot.row, last);
    }
    return true;
}

static bool take_typed_key(struct session *session, struct key key)
{
    struct keys_panel *self = panel_of(session);
    struct ssh_keys_page *page = &self->page;
    int row = settings_row_after(key, page->row, ssh_keys_page_rows(page));
    if (page->state == SSH_KEYS_PASTING) {
        paste(session, self, key);
        return true;
    }
    page->news.text[0] = '\0';
    if (page->state == SSH_KEYS_CONFIRMING) {
        page->state = SSH_KEYS_BROWSING;
        if (key.code == KEY_ENTER) {
            remove_key(session, page->row);
        }
    } else if (row >= 0) {
        page->row = row;
    } else if (key.code == KEY_ENTER) {
        choose_row(session, page);
    } else if (key.code == KEY_ESCAPE && self->is_from_settings) {
        panel_open_settings(session, "account");
    } else {
        return false;
    }
    return true;
}

/* While a key is being pasted the terminal keeps the mouse, whose buttons paste. */
static bool take_key(struct session *session, struct key key)
{
    struct keys_panel *self = panel_of(session);
    bool is_taken =
        key_is_mouse(key) ? take_mouse(session, &self->page, key) : take_typed_key(session, key);
    if (is_open(session)) {
        self->panel.takes_mouse = self->page.state != SSH_KEYS_PASTING;
    }
    return is_taken;
}

static bool is_open(const struct session *session)
{
    return session->panel != NULL && session->panel->key == take_key;
}

static void draw(struct session *session, const struct canvas *canvas)
{
    ssh_keys_page_draw(&panel_of(session)->page, canvas);
}

static void speak(struct session *session, struct prose *prose)
{
    ssh_keys_page_speak(&panel_of(session)->page, prose);
}

static void release(struct session *session)
{
    wipe_pasted(panel_of(session));
    free(panel_of(session)->page.keys.list);
}

static struct keys_panel *open_panel(struct session *session)
{
    struct keys_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = take_key,
                                 .draw = draw,
                                 .speak = speak,
                                 .release = release,
                                 .covers_screen = true,
                                 .takes_mouse = true};
    self->page.most = session->hall->config->accounts.ssh_keys;
    self->page.offered = link_peer(session->link)->fingerprint;
    self->page.pasted = self->pasted;
    session_set_panel(session, &self->panel);
    return self;
}

void panel_open_ssh_keys(struct session *session)
{
    open_panel(session)->is_from_settings = true;
    ask(session, ACCOUNT_LIST_KEYS, NULL, NULL);
}

bool panel_ssh_keys_command(struct session *session, char *arguments)
{
    const char *verb = commands_take_word(&arguments);
    bool adds = lines_word_is(session, verb, "add") && arguments[0] != '\0';
    int doomed = 0;
    if (verb[0] != '\0' && !adds &&
        !(lines_word_is(session, verb, "remove") &&
          commands_read_number(arguments, 1, INT16_MAX, &doomed))) {
        return false;
    }
    open_panel(session)->doomed = doomed;
    if (!adds || !add_key(session, arguments)) {
        ask(session, ACCOUNT_LIST_KEYS, NULL, NULL);
    }
    return true;
}

/* The account's tab of the settings screen: each row does what a command does. */
#include "session/account/account_care.h"
#include "session/commands/commands.h"
#include "settings_tabs.h"

static void open_registration(struct session *session)
{
    session_set_panel(session, NULL); /* a refusal goes to the log */
    forms_open(session, ACCOUNT_REGISTER);
}

static void open_password(struct session *session)
{
    forms_open(session, ACCOUNT_CHANGE_PASSWORD);
}

static void open_erasure(struct session *session)
{
    forms_open(session, ACCOUNT_CONFIRM);
}

/* A guest has the first, and everyone else the second. */
static const struct deed_row {
    const char *command;
    void (*open)(struct session *session);
} deeds[] = {
    {"register", open_registration},
    {"password", open_password},
    {"sshkeys", panel_open_ssh_keys},
    {"erase", open_erasure},
};

static const struct deed_row *deed_at(const struct session *session, int index)
{
    bool is_guest = session->player->account.password_hash[0] == '\0';
    return &deeds[index == 0 && is_guest ? 0 : index + 1];
}

static int count_rows(const struct session *session)
{
    (void)session;
    return COUNT_OF(deeds) - 1;
}

static void describe(const void *context, int index, struct settings_row *shown)
{
    const struct session *session = context;
    const char *command = deed_at(session, index)->command;
    shown->name = settings_label_of(catalog_say_in(session->words, "care.row", command, NULL).text);
}

static struct phrase note_on(const struct session *session, int index)
{
    return catalog_say_in(session->words, "care.note", deed_at(session, index)->command,
                          ARGS(ARG_TEXT("name", session->player->account.name.text)));
}

static void explain(const struct session *session, struct settings_page *page)
{
    page->note = note_on(session, page->row);
    page->hints = catalog_say(session->words, "care.hints", NULL);
}

static bool take_key(struct session *session, struct key key)
{
    if (key.code == KEY_ENTER) {
        deed_at(session, settings_panel_of(session)->row)->open(session);
    }
    return key.code == KEY_ENTER;
}

static void say_rows(struct session *session)
{
    for (int i = 0; i < count_rows(session); i++) {
        session_say(session, TONE_PLAIN, "settings.text",
                    ARGS(ARG_TEXT("text", note_on(session, i).text)));
    }
}

const struct settings_tab settings_tab_account = {count_rows, describe, explain,
                                                  take_key,   say_rows, NULL};

/* The forms that ask for names and passwords. */
#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/domain/name_list.h"
#include "roguehold/view/ui/dialog.h"
#include "session/lines/lines.h"
#include "session/session.h"

enum {
    NAME_FIELD, /* or the old password, or a resume code */
    PASSWORD_FIELD,
    AGAIN_FIELD,
    /* Longer than any name or code, so that one too long is refused and not quietly cut. */
    TYPED_NAME_MOST = 40,
};

struct form_panel {
    struct panel panel;
    enum account_purpose purpose;
    struct form form;
    bool has_advised;
    bool came_whole; /* on one typed line, so a refusal ends it */
};

static const char *const flaw_messages[NAME_FLAW_COUNT] = {
    [NAME_EMPTY] = "name.empty",
    [NAME_TOO_SHORT] = "name.too_short",
    [NAME_TOO_LONG] = "name.too_long",
    [NAME_BAD_START] = "name.bad_start",
    [NAME_BAD_CHARACTER] = "name.bad_character",
    [NAME_MIXED_SCRIPTS] = "name.mixed_scripts",
    [NAME_RESERVED] = "name.reserved",
};

/* Messages' keys. A field is masked if its label has "password" in it. */
static const struct {
    const char *title;
    const char *labels[FORM_FIELDS_MOST];
} layouts[ACCOUNT_PURPOSE_COUNT] = {
    [ACCOUNT_LOG_IN] = {"form.log_in", {"form.name", "form.password"}},
    [ACCOUNT_RESUME] = {"form.resume", {"form.code"}},
    [ACCOUNT_REGISTER] = {"form.register", {"form.name", "form.password", "form.password_again"}},
    [ACCOUNT_CONFIRM] = {"form.erase", {"form.name", "form.password"}},
    [ACCOUNT_CHANGE_PASSWORD] = {"form.change_password",
                                 {"form.old_password", "form.new_password", "form.password_again"}},
};

static struct form_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct form_panel, panel);
}

/* Shows the error, and has the player go on from that field, with the passwords from there gone. */
static void complain(struct session *session, int field, const char *key)
{
    const struct config *config = session->hall->config;
    struct form *form = &panel_of(session)->form;
    form->error = catalog_say(session->words, key,
                              ARGS(ARG_NUMBER("shortest", config->accounts.name_shortest),
                                   ARG_NUMBER("longest", config->accounts.name_longest),
                                   ARG_NUMBER("count", config->accounts.password_shortest)));
    form->focus = field;
    form->shown = field + 1;
    for (int i = field; i < form->field_count; i++) {
        if (form->fields[i].masked) {
            editor_wipe(&form->fields[i].editor);
        }
    }
}

const char *forms_flaw_message(enum name_flaw flaw)
{
    return flaw_messages[flaw];
}

static enum name_flaw read_name(const struct session *session, struct name *name)
{
    const struct config *config = session->hall->config;
    enum name_flaw flaw = name_read(name, panel_of(session)->form.fields[NAME_FIELD].editor.text,
                                    config->accounts.name_shortest, config->accounts.name_longest);
    return flaw == NAME_FINE && name_list_resembles(config->accounts.reserved_names, name->text)
               ? NAME_RESERVED
               : flaw;
}

/* The message that says what is wrong with a field, or NULL. */
static const char *flaw_in(const struct session *session, int field)
{
    const struct form_panel *self = panel_of(session);
    const char *text = self->form.fields[field].editor.text;
    if (self->purpose == ACCOUNT_CONFIRM && field == NAME_FIELD) {
        return text_is_alike(text, session->player->account.name.text) ? NULL
                                                                       : "care.not_your_name";
    }
    if (self->purpose != ACCOUNT_REGISTER &&
        (self->purpose != ACCOUNT_CHANGE_PASSWORD || field == NAME_FIELD)) {
        return text[0] == '\0' ? "form.empty" : NULL;
    }
    if (field == NAME_FIELD) {
        struct name name;
        return flaw_messages[read_name(session, &name)];
    }
    if (field == PASSWORD_FIELD) {
        return text_length(text) < session->hall->config->accounts.password_shortest
                   ? "password.too_short"
                   : NULL;
    }
    return strcmp(text, self->form.fields[PASSWORD_FIELD].editor.text) != 0 ? "password.differs"
                                                                            : NULL;
}

static void submit(struct session *session)
{
    const struct form_panel *self = panel_of(session);
    struct account_plea plea = {
        .purpose = self->purpose,
        .name = self->form.fields[NAME_FIELD].editor.text,
        .secret = self->form.fields[self->form.field_count - 1].editor.text,
    };
    struct name name;
    if (self->purpose == ACCOUNT_REGISTER) {
        read_name(session, &name);
        plea.name = name.text;
    } else if (self->purpose == ACCOUNT_CHANGE_PASSWORD) {
        plea = (struct account_plea){
            .purpose = self->purpose, .secret = plea.name, .new_secret = plea.secret};
    }
    login_ask(session, plea);
}

static void advance(struct session *session)
{
    struct form *form = &panel_of(session)->form;
    form->error.text[0] = '\0';
    for (int i = 0; i <= form->focus; i++) {
        const char *flaw = flaw_in(session, i);
        if (flaw != NULL) {
            complain(session, int_min(i, PASSWORD_FIELD), flaw);
            return;
        }
    }
    if (form->focus + 1 < form->field_count) {
        form->focus++;
        form->shown = int_max(form->shown, form->focus + 1);
    } else {
        submit(session);
    }
}

static bool take_key(struct session *session, struct key key)
{
    struct form *form = &panel_of(session)->form;
    bool is_last = form->focus + 1 == form->field_count;
    if (key.code == KEY_ENTER || (!is_last && (key.code == KEY_TAB || key.code == KEY_DOWN))) {
        advance(session);
    } else if (key.code == KEY_UP || key.code == KEY_BACK_TAB) {
        form->focus = int_max(0, form->focus - 1);
    } else if (editor_key(&form->fields[form->focus].editor, key) == EDITOR_FULL) {
        form->error = catalog_say(session->words, "form.full", NULL);
    }
    return key.code != KEY_ESCAPE;
}

static void draw(struct session *session, const struct canvas *canvas)
{
    dialog_draw_form(canvas, &panel_of(session)->form);
}

static void speak(struct session *session, struct prose *prose)
{
    struct form_panel *self = panel_of(session);
    const struct form_field *field = &self->form.fields[self->form.focus];
    prose_add(prose, TONE_BAD, self->form.error.text);
    if (self->came_whole) {
        session_set_panel(session, NULL);
        return;
    }
    if (!self->has_advised) {
        prose_add(prose, TONE_PLAIN, self->form.advice.text);
        prose_go_on(prose, "lines.form.how_to_leave", NULL);
    }
    self->has_advised = true;
    struct phrase label = catalog_say(prose->words, field->label, NULL);
    lines_ask(
        session,
        catalog_say(prose->words, "lines.prompt.field", ARGS(ARG_TEXT("label", label.text))).text,
        field->masked);
}

/* False if it was refused. A line that does not fit is not cut, which would change a password. */
static bool fill_field(struct session *session, const char *text)
{
    struct form *form = &panel_of(session)->form;
    struct editor *editor = &form->fields[form->focus].editor;
    lines_speak_again(session);
    if (text_length(text) > editor->limit) {
        complain(session, form->focus, "lines.form.too_long");
    } else {
        editor_set(editor, text);
        advance(session);
    }
    return form->error.text[0] == '\0';
}

static bool hear(struct session *session, char *line)
{
    if (line[0] == '\0') {
        session_set_panel(session, NULL);
        session_say(session, TONE_PLAIN, "lines.form.left", NULL);
    } else {
        fill_field(session, line);
    }
    return true;
}

void forms_fill(struct session *session, const char *first, const char *password)
{
    struct form_panel *self = panel_of(session);
    self->came_whole = password[0] != '\0' || self->form.field_count == 1;
    bool is_sound = fill_field(session, first);
    for (int i = 1; is_sound && self->came_whole && i < self->form.field_count; i++) {
        is_sound = fill_field(session, password);
    }
}

static void wipe(struct session *session)
{
    struct form *form = &panel_of(session)->form;
    for (int i = 0; i < form->field_count; i++) {
        editor_wipe(&form->fields[i].editor);
    }
}

static void add_field(struct form *form, const char *label, bool masked)
{
    struct form_field *field = &form->fields[form->field_count++];
    field->label = label;
    field->masked = masked;
    editor_start(&field->editor, masked ? SECRET_MOST_CHARACTERS : TYPED_NAME_MOST);
}

static const char *advice_for(const struct session *session, enum account_purpose purpose)
{
    const struct link_peer *peer = link_peer(session->link);
    if (purpose == ACCOUNT_RESUME) {
        return "form.advice.resume";
    }
    if (purpose == ACCOUNT_CONFIRM) {
        return "form.advice.erase";
    }
    if (peer->door == LINK_TELNET) {
        return "form.advice.telnet";
    }
    if (purpose == ACCOUNT_CHANGE_PASSWORD) {
        return "form.advice.change_password";
    }
    if (purpose == ACCOUNT_LOG_IN) {
        return peer->fingerprint[0] != '\0' ? "form.advice.log_in_key" : "form.advice.log_in";
    }
    return peer->fingerprint[0] != '\0' ? "form.advice.register_key" : "form.advice.register";
}

void forms_open(struct session *session, enum account_purpose purpose)
{
    if (purpose == ACCOUNT_REGISTER &&
        !accounts_take_registrations(session->hall->realm->accounts)) {
        session_say(session, TONE_BAD, login_refusal(purpose, ACCOUNT_CLOSED), NULL);
        return;
    }
    struct form_panel *self = memory_new(sizeof *self);
    struct form *form = &self->form;
    self->panel = (struct panel){
        .key = take_key, .draw = draw, .release = wipe, .speak = speak, .answer = hear};
    self->purpose = purpose;
    const struct account *own = session->player != NULL ? &session->player->account : NULL;
    form->title = layouts[purpose].title;
    form->advice = catalog_say(session->words, advice_for(session, purpose),
                               ARGS(ARG_TEXT("name", own != NULL ? own->name.text : "")));
    form->shown = 1;
    bool is_guests_consent =
        purpose == ACCOUNT_CONFIRM && own != NULL && own->password_hash[0] == '\0';
    for (int i = 0;
         i < (is_guests_consent ? 1 : FORM_FIELDS_MOST) && layouts[purpose].labels[i] != NULL;
         i++) {
        const char *label = layouts[purpose].labels[i];
        add_field(form, label, strstr(label, "password") != NULL);
    }
    session_set_panel(session, &self->panel);
}

bool forms_is_open(const struct session *session)
{
    return session->panel != NULL && session->panel->key == take_key;
}

void forms_refuse(struct session *session, enum account_verdict verdict)
{
    const struct form_panel *self = panel_of(session);
    bool blames_first = verdict == ACCOUNT_UNKNOWN || verdict == ACCOUNT_TAKEN ||
                        self->form.field_count == 1 || self->purpose == ACCOUNT_CHANGE_PASSWORD;
    complain(session, blames_first ? NAME_FIELD : PASSWORD_FIELD,
             login_refusal(self->purpose, verdict));
}

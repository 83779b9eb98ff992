/* The session waits on a panel with nothing in it. A long answer then turns that into a page. */
#include "admin_game.h"

#include <string.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/ui/scroll.h"
#include "session/lines/lines.h"
#include "session/panels/panels.h"

enum {
    SAID_LINES = 2,   /* so many go into the log */
    MOST_LINES = 300, /* of a page */
};

struct admin_panel {
    struct panel panel;
    struct admin_call *call; /* NULL once it has been answered */
    struct scroll scroll;
};

static struct admin_panel *panel_of(const struct session *session)
{
    return CONTAINER_OF(session->panel, struct admin_panel, panel);
}

static bool take_key(struct session *session, struct key key)
{
    panel_of(session)->scroll.page += panel_page_turn(key);
    return panel_page_turn(key) != 0 || panel_close_key(session, key);
}

static void draw(struct session *session, const struct canvas *canvas)
{
    if (!session->panel->is_waiting) {
        scroll_draw(&panel_of(session)->scroll, canvas);
    }
}

static void speak(struct session *session, struct prose *prose)
{
    scroll_speak(&panel_of(session)->scroll, prose);
}

static void release(struct session *session)
{
    struct admin_panel *self = panel_of(session);
    if (self->call != NULL) {
        self->call->answer = NULL;
    }
    scroll_release(&self->scroll);
}

static struct admin_panel *open_panel(struct session *session, const char *title)
{
    struct admin_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = take_key, .draw = draw, .speak = speak, .release = release};
    self->scroll.title = title;
    session_set_panel(session, &self->panel);
    return self;
}

static void fill(struct session *session, struct scroll *scroll, const char *text)
{
    int left_out = 0;
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        if (scroll->line_count < MOST_LINES) {
            scroll_add(scroll, text, (size_t)(end - text));
        } else {
            left_out++;
        }
    }
    if (left_out > 0) {
        struct phrase note =
            catalog_say(session->words, "admin.left_out", ARGS(ARG_NUMBER("count", left_out)));
        scroll_add(scroll, note.text, strlen(note.text));
    }
}

static void say(struct session *session, enum tone tone, const char *text)
{
    session_say(session, tone, "admin.text", ARGS(ARG_TEXT("text", text)));
}

static void on_answer(void *context, const struct admin_call *call)
{
    struct session *session = context;
    struct admin_panel *self = panel_of(session);
    self->call = NULL;
    self->panel.is_waiting = false;
    self->panel.covers_screen = true;
    fill(session, &self->scroll, buffer_string(&call->output));
    if (call->status != ADMIN_DONE || self->scroll.line_count <= SAID_LINES) {
        for (const char *line = NULL; (line = scroll_next(&self->scroll, line)) != NULL;) {
            say(session, TONE_NOTICE, line);
        }
        session_set_panel(session, NULL);
    }
    if (call->status != ADMIN_DONE) {
        say(session, TONE_WARNING, call->complaint.text);
    }
    session_go_on(session);
}

void admin_game_run(struct session *session, const struct admin_command *command,
                    const char *arguments)
{
    if ((command->steps->traits & ADMIN_SHELL_ONLY) != 0) {
        session_say(session, TONE_WARNING, "admin.shell_only",
                    ARGS(ARG_TEXT("usage", admin_shell_usage(command, session->words).text)));
        return;
    }
    struct hall *hall = session->hall;
    struct admin_call *call =
        admin_call_new(command, session->player->account.name.text, arguments);
    call->hall = hall;
    call->config = hall->config;
    /* The session's own catalogue may go before the worker is done. */
    call->words = languages_find(&hall->looks->languages, session->words->code);
    call->account = session->player->account.id;
    struct admin_panel *self = open_panel(session, command->command.name);
    self->call = call;
    self->panel.is_waiting = true;
    admin_start(call, on_answer, session);
}

static void list(struct session *session)
{
    struct admin_panel *self = open_panel(session, "admin");
    self->panel.covers_screen = true;
    const struct admin_command *each;
    for (int i = 0; (each = admin_command_at(i)) != NULL; i++) {
        struct phrase line =
            catalog_say(session->words, "lines.help.command",
                        ARGS(ARG_TEXT("usage", admin_describe(each, session->words, "usage").text),
                             ARG_TEXT("help", admin_describe(each, session->words, "help").text)));
        if ((each->steps->traits & ADMIN_SHELL_ONLY) == 0) {
            scroll_add(&self->scroll, line.text, strlen(line.text));
        }
    }
}

bool admin_game_command(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    const struct admin_command *command = admin_command_find(name);
    if (command != NULL) {
        admin_game_run(session, command, arguments);
    } else if (name[0] == '\0' || text_is_alike(name, "help")) {
        list(session);
    } else {
        session_say(session, TONE_WARNING, "admin.unknown", ARGS(ARG_TEXT("typed", name)));
    }
    return true;
}

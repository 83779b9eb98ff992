#include "chalk.h"

#include <stdio.h>

#include "roguehold/base/memory.h"
#include "roguehold/view/dungeon/chalk_menu.h"
#include "session/admin/moderation.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/panels/panels.h"

struct chalk_panel {
    struct panel panel;
    struct chalk_menu menu;
};

static struct chalk_menu *menu_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct chalk_panel, panel)->menu;
}

static void write_phrase(struct session *session, int phrase)
{
    const struct run_state *state = &session->player->delve->state;
    if (!session->hall->is_paused) {
        input_charge(session);
        bequests_chalk(session->player, phrase);
        session_say(
            session, TONE_NOTICE, "legacy.written",
            ARGS(ARG_NUMBER("floor", state->run.depth),
                 ARG_NOUN("phrase", "chalk", state->content->rules.deep.chalks[phrase].id)));
    }
    session_set_panel(session, NULL);
}

static bool chalk_key(struct session *session, struct key key)
{
    struct chalk_menu *menu = menu_of(session);
    const struct link_terminal *terminal = link_terminal(session->link);
    const struct rect screen = {0, 0, terminal->columns, terminal->rows};
    int count = menu->deep->chalk_count;
    int row = key_is_mouse(key) ? chalk_menu_row_at(menu, screen, key.at)
                                : (menu->chosen + count + panel_page_turn(key)) % count;
    if (row >= 0 && (key.code == KEY_ENTER || key.code == KEY_MOUSE_PRESS)) {
        write_phrase(session, row);
        return true;
    }
    if (row >= 0 && row != menu->chosen) {
        menu->chosen = row;
        return true;
    }
    return panel_close_key(session, key);
}

static void chalk_draw(struct session *session, const struct canvas *canvas)
{
    chalk_menu_draw(menu_of(session), canvas);
}

static void chalk_speak(struct session *session, struct prose *prose)
{
    chalk_menu_speak(menu_of(session), prose);
    lines_ask(session, catalog_say(session->words, "legacy.menu.ask", NULL).text, false);
}

static bool take_number(struct session *session, char *typed)
{
    int number = 0;
    int count = session->player->delve->state.content->rules.deep.chalk_count;
    if (commands_read_number(typed, 1, count, &number)) {
        write_phrase(session, number - 1);
    }
    return number > 0;
}

bool chalk_command(struct session *session, char *arguments)
{
    if (moderation_denies_guest(session, session->hall->config->guests.chalk, "chalk")) {
        return true;
    }
    if (!bequests_may_chalk(session->player)) {
        session_say(session, TONE_WARNING, "legacy.not_here", NULL);
        return true;
    }
    if (arguments[0] != '\0') {
        return take_number(session, arguments);
    }
    const struct run_state *state = &session->player->delve->state;
    struct chalk_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = chalk_key,
                                 .draw = chalk_draw,
                                 .speak = chalk_speak,
                                 .answer = take_number,
                                 .needs_hero = true,
                                 .takes_mouse = true};
    self->menu = (struct chalk_menu){&state->content->rules.deep, state->run.depth, 0};
    session_set_panel(session, &self->panel);
    return true;
}

bool chalk_take_tiding(void *owner, const struct tiding *tiding)
{
    struct session *session = owner;
    if (session->is_welcomed) {
        char key[CATALOG_KEY_BYTES];
        snprintf(key, sizeof key, "legacy.fate.%s", tiding->fate);
        session_say(
            session, TONE_NOTICE, key,
            ARGS(ARG_NUMBER("floor", tiding->depth), ARG_TEXT("name", tiding->witness.text)));
        frame_send(session);
    }
    return session->is_welcomed;
}

/* The help. */
#include "panels.h"
#include "roguehold/base/memory.h"
#include "session/commands/commands.h"
#include "session/session.h"

struct help_panel {
    struct panel panel;
    struct help help;
    const char *commands[COMMANDS_MOST];
};

static struct help *help_of(const struct session *session)
{
    return &CONTAINER_OF(session->panel, struct help_panel, panel)->help;
}

static bool take_key(struct session *session, struct key key)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    int turn = panel_page_turn(key) + panel_side_turn(key) +
               (key.code == KEY_TAB || keymap_intent(key, KEYMAP_EVERYWHERE) == INTENT_HELP);
    help_turn(help_of(session), turn, terminal->columns, terminal->rows);
    return turn != 0 || panel_close_key(session, key);
}

static void draw(struct session *session, const struct canvas *canvas)
{
    help_draw(help_of(session), canvas);
}

void panel_open_help(struct session *session, enum help_page page)
{
    struct help_panel *self = memory_new(sizeof *self);
    self->panel = (struct panel){.key = take_key, .draw = draw, .covers_screen = true};
    self->help = (struct help){
        .page = page,
        .rules = &session->hall->content->rules,
        .in_dungeon = session->player != NULL && session->player->whereabouts != PLAYER_IN_TOWN,
        .commands = self->commands,
        .command_count = commands_list(session, "", self->commands),
    };
    session_set_panel(session, &self->panel);
}

/* Line mode's input: keys to a line, and the line to the open panel or the commands. */
#include <sodium.h>
#include <string.h>

#include "commands.h"
#include "lines.h"

static bool server_echoes(const struct session *session)
{
    return link_terminal(session->link)->key_at_a_time;
}

void lines_echo(struct session *session, struct buffer *out)
{
    struct lines *lines = session->lines;
    if (server_echoes(session) && lines->prompt_is_open && !lines->asks_secret) {
        teletype_retype(lines->echoed, lines->typed.text, out);
        text_copy(lines->echoed, sizeof lines->echoed, lines->typed.text);
    }
}

static void obey(struct session *session, char *line)
{
    const struct panel *panel = session->panel;
    bool is_secret = session->lines->asks_secret;
    if (panel != NULL && panel->answer != NULL && (is_secret || line[0] != '/') &&
        panel->answer(session, is_secret ? line : text_trim(line))) {
        return;
    }
    session_set_panel(session, NULL);
    line = text_trim(line);
    if (line[0] != '\0') {
        commands_run(session, line + (line[0] == '/'));
    }
}

static void submit(struct session *session)
{
    struct lines *lines = session->lines;
    struct editor line = lines->typed;
    bool is_overlong = lines->is_overlong;
    lines_echo(session, &lines->echo);
    if (server_echoes(session) || lines->hides_input) {
        buffer_add_string(&lines->echo, "\r\n");
    }
    editor_wipe(&lines->typed);
    lines->echoed[0] = '\0';
    lines->is_overlong = lines->prompt_is_open = false;
    lines->owes_answer = true;
    input_charge(session);
    if (is_overlong) {
        session_say(session, TONE_WARNING, "lines.overlong",
                    ARGS(ARG_NUMBER("count", EDITOR_MOST_CHARACTERS)));
    } else {
        obey(session, line.text);
    }
    editor_wipe(&line);
}

static bool edits_line(struct key key)
{
    return key_is_text(key) || key.code == KEY_BACKSPACE || key.code == KEY_CONTROL('u') ||
           key.code == KEY_CONTROL('w');
}

void lines_key(struct session *session, struct key key)
{
    struct lines *lines = session->lines;
    key.code = key.code == KEY_TAB ? ' ' : key.code;
    if (key.code == KEY_ENTER) {
        submit(session);
    } else if (key.code == KEY_CONTROL('c') ||
               (key.code == KEY_CONTROL('d') && lines->typed.text[0] == '\0')) {
        session_end(session, session->player != NULL ? "quit" : "left");
    } else if (edits_line(key)) {
        lines->is_overlong = editor_key(&lines->typed, key) == EDITOR_FULL;
    }
}

bool lines_holds_input(const struct session *session)
{
    return session->lines != NULL && session->lines->owes_answer;
}

/* A last line needs no line feed, and is answered before the session ends. */
void lines_end_input(struct session *session)
{
    struct lines *lines = session->lines;
    lines->input_has_ended = true;
    if (lines->typed.text[0] != '\0' && !lines->owes_answer) {
        submit(session);
    }
    frame_send(session);
}

/* Line mode's input: keys to a line, and the line to the open panel or the commands. */
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "lines_commands.h"
#include "session/commands/commands.h"

static bool server_echoes(const struct session *session)
{
    return link_terminal(session->link)->key_at_a_time;
}

/* How many words of a line come before a password; 0 for a command that nobody gives one to. */
static int words_before_password(const char *command)
{
    static const struct {
        const char *command;
        int words;
    } commands[] = {{"connect", 2},  {"create", 2}, {"register", 2},
                    {"password", 1}, {"repass", 2}, {"adduser", 2}};
    for (int i = 0; command != NULL && i < COUNT_OF(commands); i++) {
        if (strcmp(command, commands[i].command) == 0) {
            return commands[i].words;
        }
    }
    return 0;
}

/* How much of a line is no password. Before login a misspelt command may be given one too. */
static size_t public_length(const struct session *session, const struct editor *line)
{
    struct editor copy = *line;
    char *rest = copy.text;
    const char *first = commands_take_word(&rest);
    const char *command = rest[0] != '\0' ? commands_meant(session, first + (*first == '/')) : NULL;
    int words = command == NULL && session->player == NULL ? 2 : words_before_password(command);
    for (int i = 1; i < words; i++) {
        commands_take_word(&rest);
    }
    size_t length = words > 0 ? (size_t)(rest - copy.text) : strlen(line->text);
    editor_wipe(&copy);
    return length;
}

void lines_echo(struct session *session, struct buffer *out)
{
    struct lines *lines = session->lines;
    if (!server_echoes(session) || !lines->prompt_is_open || lines->asks_secret) {
        return;
    }
    char shown[sizeof lines->echoed];
    text_copy(shown, public_length(session, &lines->typed) + 1, lines->typed.text);
    teletype_retype(lines->echoed, shown, out);
    text_copy(lines->echoed, sizeof lines->echoed, shown);
}

static void run_as(struct session *session, const char *command, const char *arguments)
{
    struct phrase line;
    snprintf(line.text, sizeof line.text, "%s %.900s", command, arguments);
    commands_run(session, line.text);
}

static void run(struct session *session, char *line)
{
    const char *list = session->lines->open_list;
    session->lines->open_list = NULL;
    if (line[0] == '\'' || line[0] == '"') {
        run_as(session, "say", text_trim(line + 1));
    } else if (line[strspn(line, "0123456789")] == '\0') {
        run_as(session, list != NULL ? list : "choose", line);
    } else if (line[0] == '/') {
        commands_run(session, line + 1);
    } else {
        commands_run_bare(session, line);
    }
}

/* Not `again` itself, which would never end, nor a line that may hold a password. */
static bool is_repeatable(const struct session *session, const char *line)
{
    struct editor copy;
    editor_start(&copy, EDITOR_MOST_CHARACTERS);
    editor_set(&copy, line);
    char *rest = copy.text + (line[0] == '/');
    const char *command = commands_meant(session, commands_take_word(&rest));
    editor_wipe(&copy);
    return words_before_password(command) == 0 &&
           (command == NULL || strcmp(command, "again") != 0);
}

/* What `again` and the Up key bring back. */
static void keep_as_last(struct session *session, const char *line)
{
    if (session->player != NULL && is_repeatable(session, line)) {
        text_copy(session->lines->last, sizeof session->lines->last, line);
    }
}

/* A word's meaning goes by the place and the language, so it may have changed since it was kept. */
bool lines_again(struct session *session, char *arguments)
{
    (void)arguments;
    struct phrase line;
    text_copy(line.text, sizeof line.text, session->lines->last);
    if (line.text[0] == '\0' || !is_repeatable(session, line.text)) {
        session_say(session, TONE_WARNING, "lines.nothing_to_repeat", NULL);
    } else {
        run(session, line.text);
    }
    return true;
}

/* While there is something to stop, submit() hears it first. */
bool lines_stop(struct session *session, char *arguments)
{
    (void)arguments;
    session_say(session, TONE_PLAIN, "lines.standing", NULL);
    return true;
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
        keep_as_last(session, line);
        run(session, line);
    }
}

/* A line waits for the end of an errand, unless it says to stop, and for the limit on commands. */
static void hold(struct session *session)
{
    struct editor line = session->lines->typed;
    const char *command = commands_meant(session, text_trim(line.text + (line.text[0] == '/')));
    session->lines->line_is_held = true;
    if (command != NULL && strcmp(command, "stop") == 0) {
        lines_errand_cancel(session);
    }
    editor_wipe(&line);
}

/* The command may leave line mode, after which `lines` is gone. */
void lines_submit(struct session *session)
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
    lines->is_overlong = lines->prompt_is_open = lines->line_is_held = false;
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
        (lines->owes_answer || commands_wait_ms(session) > 0 ? hold : lines_submit)(session);
    } else if (key.code == KEY_CONTROL('c') ||
               (key.code == KEY_CONTROL('d') && lines->typed.text[0] == '\0')) {
        session_end(session, session->player != NULL ? "quit" : "left");
    } else if (key.code == KEY_UP && server_echoes(session) && !lines->asks_secret) {
        editor_set(&lines->typed, lines->last);
    } else if (edits_line(key)) {
        lines->is_overlong = editor_key(&lines->typed, key) == EDITOR_FULL;
    }
}

bool lines_holds_input(const struct session *session)
{
    const struct lines *lines = session->lines;
    return lines != NULL &&
           (lines->line_is_held || (lines->owes_answer && !lines->errand.takes_time));
}

/* A last line needs no line feed, and is answered before the session ends. */
void lines_end_input(struct session *session)
{
    session->lines->input_has_ended = true;
    lines_errand_wake(session);
}

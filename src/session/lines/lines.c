/* Line mode's output: what is said, and the prompt. */
#include "lines.h"

#include <string.h>

#include "session/dungeon/tips.h"

enum {
    NARROWEST = 20,
    WIDEST = 100, /* beyond it the eye loses its way back to the next line */
};

struct prose *lines_prose(struct session *session)
{
    struct prose *prose = &session->lines->prose;
    const struct config *config = session->hall->config;
    prose->words = session->words;
    prose->scope = (struct prose_scope){config->lines.sight, config->lines.listed,
                                        config->lines.listed_in_full};
    /* A run's last events come before what the town makes of them. */
    bool is_over = session->player != NULL && session->player->whereabouts == PLAYER_AT_END;
    int missed = is_over ? feed_tell(&session->log, prose_hear, prose) : 0;
    missed += feed_tell(&session->chat, prose_hear, prose);
    missed += feed_tell(&session->log, prose_hear, prose);
    if (missed > 0) {
        prose_say(prose, TONE_NOTICE, "lines.missed", ARGS(ARG_NUMBER("count", missed)));
    }
    return prose;
}

void lines_ask(struct session *session, const char *prompt, bool is_secret)
{
    text_copy(session->lines->question, sizeof session->lines->question, prompt);
    session->lines->asks_secret = is_secret;
}

void lines_speak_again(struct session *session)
{
    if (session->lines != NULL) {
        session->lines->panel_has_spoken = false;
        lines_ask(session, "", false);
    }
}

bool lines_word_is(const struct session *session, const char *line, const char *id)
{
    const struct languages *languages = &session->hall->looks->languages;
    for (int i = 0; i < languages->count; i++) {
        struct phrase words = catalog_say_in(&languages->catalogs[i], "lines.word", id, NULL);
        for (char *rest = words.text; rest != NULL;) {
            if (text_is_alike(strsep(&rest, " "), line)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_read_aloud(const struct session *session)
{
    return session->chosen_mode == CHOSEN_MODE_PLAIN ||
           (link_terminal(session->link)->mtts & LINK_MTTS_SCREEN_READER) != 0;
}

int lines_columns(const struct session *session)
{
    return int_clamp(link_terminal(session->link)->columns - 1, NARROWEST, WIDEST);
}

/* A client that says nothing of itself gets no colour, and UTF-8, which most of them read. */
static struct teletype teletype_of(const struct session *session)
{
    const struct link_terminal *terminal = link_terminal(session->link);
    bool is_pipe = link_peer(session->link)->door == LINK_SSH && !terminal->key_at_a_time;
    bool is_named = terminal->type[0] != '\0' && strcmp(terminal->type, "dumb") != 0 &&
                    strcmp(terminal->type, "unknown") != 0;
    bool has_colour = terminal->mtts != 0 ? (terminal->mtts & LINK_MTTS_ANSI) != 0 : is_named;
    bool charset_is_known = terminal->mtts != 0 || terminal->ctype[0] != '\0' || is_named;
    return (struct teletype){
        .width = is_read_aloud(session) ? 0 : lines_columns(session),
        .colour = has_colour && !is_pipe && !is_read_aloud(session),
        .unicode = session->screen.profile.unicode ||
                   !(charset_is_known || personalise_charset(session) != CHOSEN_CHARSET_AUTO),
        .line_end = is_pipe ? "\n" : "\r\n",
    };
}

static void tell_of_waiting(struct session *session)
{
    struct lines *lines = session->lines;
    bool is_waiting = session_is_waiting(session);
    bool is_paused = session->hall->is_paused && (session->player != NULL || is_waiting);
    int ahead = session->account_request != NULL ? accounts_ahead_of(session->account_request) : 0;
    if (is_paused != lines->told_of_pause) {
        prose_say(lines_prose(session), TONE_WARNING,
                  is_paused ? "wait.paused.text" : "lines.unpaused", NULL);
    } else if (is_waiting && !is_paused && !lines->told_of_wait) {
        prose_say(lines_prose(session), TONE_NOTICE,
                  ahead > 0 ? "wait.queue.text" : "wait.moment.text",
                  ARGS(ARG_NUMBER("count", ahead)));
    }
    lines->told_of_pause = is_paused;
    lines->told_of_wait = is_waiting;
}

/* A panel that takes no answer has done its job once it has spoken. */
static void let_panel_speak(struct session *session)
{
    const struct panel *panel = session->panel;
    if (panel == NULL || session->lines->panel_has_spoken) {
        return;
    }
    session->lines->panel_has_spoken = true;
    if (panel->speak != NULL) {
        panel->speak(session, lines_prose(session));
    } else {
        prose_say(lines_prose(session), TONE_WARNING, "lines.needs_screen", NULL);
    }
    if (session->panel != NULL && session->panel->answer == NULL && !session_is_waiting(session)) {
        session_set_panel(session, NULL);
    }
}

/* Where the server echoes, it rubs the prompt out and types it again below. */
static void leave_prompt(struct session *session, const struct teletype *teletype,
                         struct buffer *out)
{
    struct lines *lines = session->lines;
    int width = lines->prompt_width + text_width(lines->echoed);
    if (!lines->prompt_is_open) {
        return;
    }
    if (link_terminal(session->link)->key_at_a_time && width < lines_columns(session) &&
        !is_read_aloud(session)) {
        buffer_add_format(out, "\r%*s\r", width, "");
    } else {
        buffer_add_string(out, teletype->line_end);
    }
    lines->prompt_is_open = false;
    lines->echoed[0] = '\0';
}

static void print_prose(struct session *session, struct buffer *out)
{
    const struct teletype teletype = teletype_of(session);
    struct prose *prose = lines_prose(session);
    buffer_add_string(out, buffer_string(&session->lines->echo));
    buffer_release(&session->lines->echo);
    if (prose->lines.length > 0) {
        session->lines->has_answered = session->lines->owes_answer;
        leave_prompt(session, &teletype, out);
        prose_print(prose, &teletype, out);
    }
}

static bool is_in_peril(const struct session *session)
{
    return session->player != NULL && session->player->whereabouts == PLAYER_IN_DUNGEON &&
           tips_health_is_low(session);
}

static void print_prompt(struct session *session, struct buffer *out)
{
    struct lines *lines = session->lines;
    struct teletype teletype = teletype_of(session);
    struct phrase prompt = lines_places_prompt(session, is_read_aloud(session));
    if (lines->question[0] != '\0') {
        text_copy(prompt.text, sizeof prompt.text, lines->question);
    }
    teletype.width = 0;
    teletype_print(&teletype, (struct teletype_pen){is_in_peril(session) ? "1;31" : "", "1"},
                   prompt.text, out);
    buffer_add_byte(out, ' ');
    lines->prompt_is_open = true;
    lines->prompt_width = text_width(prompt.text) + 1;
}

static void write_out(struct session *session, bool ends_in_prompt)
{
    struct lines *lines = session->lines;
    const struct buffer *out = &session->hall->output;
    if (lines->hides_input != lines->asks_secret) {
        lines->hides_input = lines->asks_secret;
        link_hide_input(session->link, lines->hides_input);
    }
    if (out->length > 0) {
        link_write(session->link, out->bytes, out->length);
    }
    if (ends_in_prompt) {
        link_mark_prompt(session->link);
    }
}

/* A screen reader would read the prompt out after every line of chat, so it gets one an answer. */
static bool wants_prompt(const struct session *session)
{
    const struct lines *lines = session->lines;
    if (lines->prompt_is_open || lines_is_engaged(session)) {
        return false;
    }
    return lines->owes_answer || !is_read_aloud(session) || lines->typed.text[0] != '\0';
}

void lines_send(struct session *session)
{
    struct lines *lines = session->lines;
    struct buffer *out = &session->hall->output;
    tell_of_waiting(session);
    if (!lines_is_engaged(session)) {
        lines_places_follow(session);
        let_panel_speak(session);
    }
    buffer_clear(out);
    print_prose(session, out);
    bool prompts = wants_prompt(session);
    if (prompts) {
        print_prompt(session, out);
    }
    lines_echo(session, out);
    write_out(session, prompts);
    if (prompts && lines->owes_answer) {
        lines->owes_answer = lines->has_answered = false;
        session_wake(session);
    }
    lines_errand_wake(session);
}

void lines_finish(struct session *session, struct buffer *out)
{
    const struct teletype teletype = teletype_of(session);
    print_prose(session, out);
    leave_prompt(session, &teletype, out);
    if (session->lines->hides_input) {
        link_hide_input(session->link, false);
    }
}

/* The way in and out of line mode. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "lines_commands.h"
#include "roguehold/base/memory.h"

/* Where a message names a key, line mode names the command that does the same. */
static struct phrase name_command(const struct catalog *words, const char *action)
{
    static const struct {
        const char *action, *command;
    } differing[] = {
        {"weapons", "wield"},    {"food", "eat"},           {"elixirs", "drink"},
        {"scrolls", "read"},     {"backpack", "inventory"}, {"satchel", "inventory"},
        {"pouch", "inventory"},  {"character", "score"},    {"choices", "choose"},
        {"fight", "attack"},     {"exit", "down"},          {"interact", "get"},
        {"messages", "history"}, {"scores", "top"},         {"move", "go"},
    };
    (void)words;
    const char *command = action;
    for (int i = 0; i < COUNT_OF(differing); i++) {
        command = strcmp(action, differing[i].action) == 0 ? differing[i].command : command;
    }
    struct phrase slashed = {"/"};
    text_copy(slashed.text + 1, sizeof slashed.text - 1, command);
    return slashed;
}

void lines_take_words(struct session *session)
{
    struct lines *lines = session->lines;
    if (lines != NULL) {
        lines->words = *session->words;
        lines->words.variant = "lines.instead";
        lines->words.name_key = name_command;
        session->words = &lines->words;
    }
}

static void renew_words(struct session *session, const char *code)
{
    personalise_set_words(session, languages_find(&session->hall->looks->languages, code));
}

/* The line being typed may be a password. */
void lines_release(struct session *session)
{
    struct lines *lines = session->lines;
    if (lines != NULL) {
        session->lines = NULL;
        renew_words(session, lines->words.code);
        timer_release(&lines->timer);
        prose_release(&lines->prose);
        buffer_release(&lines->echo);
        sodium_memzero(lines, sizeof *lines);
        free(lines);
    }
}

static void begin(struct session *session)
{
    session->lines = memory_new(sizeof *session->lines);
    session->lines->owes_answer = true;
    session->lines->timer = timer_make(session->hall->base, lines_errand_ring, session);
    editor_start(&session->lines->typed, EDITOR_MOST_CHARACTERS);
    renew_words(session, session->words->code);
    session->chat.untold = session->log.untold = 0;
    screen_forget(&session->screen);
}

void lines_follow_link(struct session *session, bool is_first)
{
    bool wants_lines = link_terminal(session->link)->line_mode;
    struct buffer *out = &session->hall->output;
    if (!is_first && wants_lines == (session->lines != NULL)) {
        return;
    }
    buffer_clear(out);
    if (session->lines != NULL) {
        lines_finish(session, out);
        lines_release(session);
    } else if (!is_first) {
        screen_leave(&session->screen, out);
    }
    if (!session_is_waiting(session) || (session->panel != NULL && session->panel->draw == NULL)) {
        session_set_panel(session, NULL);
    }
    prompt_close(session);
    autopilot_cancel(session);
    session->dungeon_view.page = PAGE_MAP;
    if (wants_lines) {
        begin(session);
        session->lines->was_screen = !is_first;
    } else {
        screen_enter(&session->screen, out);
    }
    link_hear_end(session->link, wants_lines);
    link_write(session->link, buffer_string(out), out->length);
    session_wake(session);
}

static void remember(struct session *session, enum chosen_mode mode)
{
    session->chosen_mode = mode;
    session->chose_mode_early = session->player == NULL;
    if (session->player != NULL) {
        struct preferences preferences = session->player->character.preferences;
        preferences.mode = mode;
        player_set_preferences(session->player, preferences);
    }
}

/*
 * A screen is not stored as a choice: it is what every client that can show one gets anyway. Nor
 * are lines, from a client that had them already, or its player's other terminal would get them.
 */
bool lines_mode(struct session *session, char *arguments)
{
    bool wants_screen = lines_word_is(session, arguments, "screen");
    bool wants_plain = lines_word_is(session, arguments, "plain");
    if (!wants_screen && !wants_plain && !lines_word_is(session, arguments, "line")) {
        return false;
    }
    bool is_news = session->lines == NULL || session->chosen_mode != CHOSEN_MODE_AUTO;
    if (!link_set_line_mode(session->link, !wants_screen)) {
        session_say(session, TONE_WARNING, "lines.mode.no_screen", NULL);
        return true;
    }
    if (wants_screen || wants_plain || is_news) {
        remember(session, wants_screen  ? CHOSEN_MODE_AUTO
                          : wants_plain ? CHOSEN_MODE_PLAIN
                                        : CHOSEN_MODE_LINE);
    }
    lines_follow_link(session, false);
    if (!wants_screen) {
        session_say(session, TONE_NOTICE, wants_plain ? "lines.mode.plain" : "lines.mode.line",
                    NULL);
    }
    return true;
}

/* A choice made on the title beats the one that was saved. */
void lines_follow_preference(struct session *session)
{
    enum chosen_mode saved = session->player->character.preferences.mode;
    if (session->chose_mode_early) {
        remember(session, session->chosen_mode);
    } else if (saved != session->chosen_mode) {
        session->chosen_mode = saved;
        link_set_line_mode(session->link,
                           saved != CHOSEN_MODE_AUTO ||
                               (session->lines != NULL && !session->lines->was_screen));
    }
    /* A panel that made the change must outlive this call, so it is left to `terminal_changed`. */
    if (session->panel == NULL) {
        lines_follow_link(session, false);
    }
}

/* /set: the settings screen in words. */
#include <stdio.h>
#include <string.h>

#include "choices.h"
#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/session.h"

/* What the player types for a setting: the message "setting.NAME.word", or else its name. */
static const char *word_of(const struct session *session, const struct preference *row)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "setting.%s.word", row->name);
    const char *word = catalog_find(session->words, key);
    return word != NULL ? word : row->name;
}

static void say_row(struct session *session, const struct preference *row, enum tone tone,
                    const char *message)
{
    struct buffer choices = {0};
    for (int at = 0; row->kind != PREFERENCE_NUMBER && at < choices_count(session, row); at++) {
        buffer_add_format(&choices, "%s%s", at > 0 ? ", " : "",
                          choices_mark(session, row, at).label.text);
    }
    if (row->kind == PREFERENCE_NUMBER) {
        buffer_add_format(&choices, "%d..%d", row->least, row->most);
    }
    struct choice_mark now = choices_mark(session, row, choices_position(session, row));
    session_say(session, tone, message,
                ARGS(ARG_TEXT("name", word_of(session, row)), ARG_TEXT("value", now.label.text),
                     ARG_TEXT("title", choices_describe(session, row, "name").text),
                     ARG_TEXT("help", choices_describe(session, row, "help").text),
                     ARG_TEXT("choices", buffer_string(&choices))));
    buffer_release(&choices);
}

void choices_say_all(struct session *session)
{
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        say_row(session, row, TONE_PLAIN, "settings.entry");
    }
    session_say(session, TONE_NOTICE, "settings.how", NULL);
}

static void say_names(struct session *session, const char *message, const char *typed)
{
    struct buffer names = {0};
    struct text_guess guess = {.word = typed};
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        buffer_add_format(&names, "%s%s", i > 0 ? ", " : "", word_of(session, row));
        text_guess_offer(&guess, word_of(session, row));
        text_guess_offer(&guess, row->name);
    }
    bool is_slip = typed[0] != '\0' && text_guess_is_close(&guess);
    session_say(session, TONE_NOTICE, is_slip ? "settings.misspelt" : message,
                ARGS(ARG_TEXT("typed", settings_label_of(typed).text),
                     ARG_TEXT("guess", guess.best), ARG_TEXT("names", buffer_string(&names))));
    buffer_release(&names);
}

/* The table spells "colour" as the British do, and players may not. */
static struct settings_label respell(const char *typed)
{
    struct settings_label word;
    text_fold(word.text, sizeof word.text - 1, typed);
    if (strncmp(word.text, "color", strlen("color")) == 0) {
        char *r = word.text + strlen("colo");
        memmove(r + 1, r, strlen(r) + 1);
        *r = 'u';
    }
    return word;
}

static const struct preference *find_row(const struct session *session, const char *typed)
{
    const struct preference *row;
    for (int i = 0; (row = preference_at(i)) != NULL; i++) {
        if (text_is_alike(word_of(session, row), typed) ||
            text_is_alike(choices_describe(session, row, "name").text, typed)) {
            return row;
        }
    }
    return preference_find(respell(typed).text);
}

static void offer(struct buffer *list, const char *word, const char *begun)
{
    struct settings_label whole = respell(word);
    struct settings_label start = respell(begun);
    if (strncmp(whole.text, start.text, strlen(start.text)) == 0) {
        buffer_add_format(list, "%s%s", list->length > 0 ? ", " : "", word);
    }
}

struct phrase choices_candidates(const struct session *session, const char *typed,
                                 const char **last)
{
    struct buffer list = {0};
    struct phrase text;
    const struct preference *row;
    typed += strspn(typed, " ");
    int length = (int)strcspn(typed, " ");
    *last = typed[length] == '\0' ? typed : typed + length + strspn(typed + length, " ");
    snprintf(text.text, sizeof text.text, "%.*s", length, typed);
    if (*last == typed) {
        for (int i = 0; (row = preference_at(i)) != NULL; i++) {
            offer(&list, word_of(session, row), typed);
        }
    } else if ((row = find_row(session, text.text)) != NULL && row->kind != PREFERENCE_NUMBER) {
        for (int at = 0; at < choices_count(session, row); at++) {
            offer(&list, choices_mark(session, row, at).label.text, *last);
        }
    }
    text_copy(text.text, sizeof text.text, buffer_string(&list));
    buffer_release(&list);
    return text;
}

bool choices_command_set(struct session *session, char *arguments)
{
    const char *name = commands_take_word(&arguments);
    const struct preference *row = find_row(session, name);
    if (row == NULL) {
        say_names(session, name[0] != '\0' ? "settings.unknown" : "settings.names", name);
        return true;
    }
    struct settings_label value = respell(arguments);
    int at = choices_find(session, row, value.text);
    if (at >= 0) {
        choices_turn_to(session, row, at);
        say_row(session, row, TONE_NOTICE, "settings.now");
    } else if (lines_word_is(session, value.text, "default")) {
        choices_reset(session, row);
        say_row(session, row, TONE_NOTICE, "settings.now");
    } else if (value.text[0] == '\0') {
        say_row(session, row, TONE_NOTICE, "settings.explained");
    } else {
        say_row(session, row, TONE_WARNING, "settings.bad_value");
    }
    return true;
}

#include <strings.h>

#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/session.h"

static void say_choices(struct session *session, const char *message, struct buffer *choices)
{
    session_say(session, TONE_NOTICE, message, ARGS(ARG_TEXT("choices", buffer_string(choices))));
    buffer_release(choices);
}

void preferences_set_language(struct session *session, const struct catalog *words)
{
    personalise_set_words(session, words);
    session->chose_language = true;
    frame_adapt(session);
    if (session->player != NULL) {
        player_set_language(session->player, words->code);
    }
}

bool preferences_language(struct session *session, char *arguments)
{
    const struct languages *languages = &session->hall->looks->languages;
    const struct catalog *words = languages_find(languages, arguments);
    struct buffer choices = {0};
    for (int i = 0; i < languages->count; i++) {
        const struct catalog *each = &languages->catalogs[i];
        words = text_is_alike(each->name, arguments) ? each : words;
        buffer_add_format(&choices, "%s%s (%s)", i > 0 ? ", " : "", each->code, each->name);
    }
    if (words != NULL) {
        preferences_set_language(session, words);
    }
    say_choices(session, words != NULL ? "preference.language_set" : "preference.languages",
                &choices);
    return true;
}

bool preferences_colour(struct session *session, char *arguments)
{
    const struct town_theme *theme = &session->hall->looks->town;
    const char *chosen = NULL;
    struct buffer choices = {0};
    for (int i = 0; i < theme->colour_count; i++) {
        const char *id = theme->colours[i].id;
        struct phrase name = catalog_say_in(session->words, "colour", id, NULL);
        chosen =
            strcasecmp(id, arguments) == 0 || text_is_alike(name.text, arguments) ? id : chosen;
        buffer_add_format(&choices, "%s%s", i > 0 ? ", " : "", name.text);
    }
    if (chosen != NULL) {
        player_set_colour(session->player, chosen);
    }
    say_choices(session, chosen != NULL ? "preference.colour_set" : "preference.colours", &choices);
    return true;
}

static bool read_display_word(const char *word, struct personalisation *personalisation)
{
    int charset = preference_value_of(preference_find("charset"), word);
    int depth = preference_value_of(preference_find("depth"), word);
    personalisation->charset =
        charset >= 0 ? (enum chosen_charset)charset : personalisation->charset;
    personalisation->depth = depth >= 0 ? (enum chosen_depth)depth : personalisation->depth;
    return charset >= 0 || depth >= 0;
}

/* This belongs to the terminal and not to the player, so it lasts for one connection. */
bool preferences_display(struct session *session, char *arguments)
{
    struct personalisation personalisation = session->personalisation;
    do {
        if (!read_display_word(commands_take_word(&arguments), &personalisation)) {
            session_say(session, TONE_NOTICE, "preference.displays", NULL);
            return true;
        }
    } while (arguments[0] != '\0');
    session->personalisation = personalisation;
    frame_adapt(session);
    return true;
}

/* It takes no arguments, so that nobody types a password where the screen shows it. */
bool preferences_register(struct session *session, char *arguments)
{
    (void)arguments;
    forms_open(session, ACCOUNT_REGISTER);
    return true;
}

/* Only a code's hash is stored, so one that this session has not seen can only be replaced. */
bool preferences_code(struct session *session, char *arguments)
{
    if (lines_word_is(session, arguments, "new")) {
        login_ask(session, (struct account_plea){.purpose = ACCOUNT_NEW_CODE});
    } else {
        session_say(session, TONE_NOTICE,
                    session->code.text[0] != '\0' ? "account.code" : "account.code_unknown",
                    ARGS(ARG_TEXT("code", session->code.text)));
    }
    return true;
}

bool preferences_key(struct session *session, char *arguments)
{
    (void)arguments;
    login_ask(session, (struct account_plea){.purpose = ACCOUNT_LINK_KEY});
    return true;
}

#include "choices.h"

#include <stdio.h>
#include <string.h>

#include "session/commands/commands.h"
#include "session/session.h"

static const char automatic[] = "auto";

int choices_count(const struct session *session, const struct preference *row)
{
    int count = 0;
    switch (row->kind) {
    case PREFERENCE_LANGUAGE:
        return 1 + session->hall->looks->languages.count;
    case PREFERENCE_COLOUR:
        return session->hall->looks->town.colour_count;
    case PREFERENCE_NUMBER:
        return row->most - row->least + 1;
    case PREFERENCE_WORD:
        while (row->words[count] != NULL) {
            count++;
        }
    }
    return count;
}

static struct choice_mark mark_of(const struct session *session, const char *group,
                                  const char *word)
{
    return (struct choice_mark){
        settings_label_of(word),
        settings_label_of(catalog_say_in(session->words, group, word, NULL).text)};
}

struct choice_mark choices_mark(const struct session *session, const struct preference *row, int at)
{
    const struct looks *looks = session->hall->looks;
    if (row->kind == PREFERENCE_NUMBER) {
        struct settings_label number;
        snprintf(number.text, sizeof number.text, "%d", row->least + at);
        return (struct choice_mark){number, number};
    }
    if (row->kind == PREFERENCE_COLOUR) {
        return mark_of(session, "colour", looks->town.colours[at].id);
    }
    if (row->kind == PREFERENCE_LANGUAGE && at > 0) {
        const struct catalog *words = &looks->languages.catalogs[at - 1];
        return (struct choice_mark){settings_label_of(words->code), settings_label_of(words->name)};
    }
    return mark_of(session, "setting_value",
                   row->kind == PREFERENCE_WORD ? row->words[at] : automatic);
}

int choices_position(const struct session *session, const struct preference *row)
{
    const struct looks *looks = session->hall->looks;
    const struct character *character = &session->player->character;
    if (row->kind == PREFERENCE_LANGUAGE) {
        const struct catalog *words = languages_find(&looks->languages, character->language);
        return words != NULL ? 1 + (int)(words - looks->languages.catalogs) : 0;
    }
    if (row->kind == PREFERENCE_COLOUR) {
        const char *name = session->player->account.name.text;
        return (int)(town_theme_colour(&looks->town, character->colour, name) -
                     looks->town.colours);
    }
    return preference_get(row, &character->preferences) - row->least;
}

int choices_find(const struct session *session, const struct preference *row, const char *typed)
{
    int number;
    if (row->kind == PREFERENCE_NUMBER) {
        return commands_read_number(typed, row->least, row->most, &number) ? number - row->least
                                                                           : -1;
    }
    for (int at = 0; at < choices_count(session, row); at++) {
        struct choice_mark mark = choices_mark(session, row, at);
        if (text_is_alike(mark.word.text, typed) || text_is_alike(mark.label.text, typed)) {
            return at;
        }
    }
    return -1;
}

static void choose_language(struct session *session, int at)
{
    const struct looks *looks = session->hall->looks;
    if (at > 0) {
        preferences_set_language(session, &looks->languages.catalogs[at - 1]);
    } else {
        session->chose_language = false;
        player_set_language(session->player, "");
        personalise_set_words(session, looks->usual_language);
    }
}

/* The newer word on the terminal wins over an earlier /display. */
static void choose_value(struct session *session, const struct preference *row, int value)
{
    struct preferences chosen = session->player->character.preferences;
    preference_set(row, &chosen, value);
    player_set_preferences(session->player, chosen);
    if (row->offset == offsetof(struct preferences, charset)) {
        session->personalisation.charset = CHOSEN_CHARSET_AUTO;
    } else if (row->offset == offsetof(struct preferences, depth)) {
        session->personalisation.depth = CHOSEN_DEPTH_AUTO;
    }
}

void choices_turn_to(struct session *session, const struct preference *row, int at)
{
    if (row->kind == PREFERENCE_LANGUAGE) {
        choose_language(session, at);
    } else if (row->kind == PREFERENCE_COLOUR) {
        player_set_colour(session->player, session->hall->looks->town.colours[at].id);
    } else {
        choose_value(session, row, row->least + at);
    }
    personalise_apply(session);
}

void choices_reset(struct session *session, const struct preference *row)
{
    if (row->kind == PREFERENCE_COLOUR) {
        player_set_colour(session->player, "");
    } else {
        choices_turn_to(session, row, row->usual - row->least);
    }
}

struct phrase choices_describe(const struct session *session, const struct preference *row,
                               const char *part)
{
    char group[CATALOG_KEY_BYTES];
    snprintf(group, sizeof group, "setting.%s", row->name);
    return catalog_say_in(session->words, group, part, NULL);
}

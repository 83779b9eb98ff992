/* The other ways to name a command: by a word of any language, by its start, or by a near miss. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "session/session.h"

enum {
    ABBREVIATION_LEAST = 2 /* letters; single ones are listed among the words */
};

struct phrase commands_words_of(const struct catalog *words, const char *name)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "command.%s.words", name);
    const char *found = catalog_find(words, key);
    struct phrase list;
    text_copy(list.text, sizeof list.text, found != NULL ? found : name);
    return list;
}

static bool has_word(struct phrase list, const char *typed)
{
    for (char *rest = list.text; rest != NULL;) {
        if (text_is_alike(strsep(&rest, " "), typed)) {
            return true;
        }
    }
    return false;
}

static const char *find_in(const struct catalog *words, const char *typed)
{
    for (int i = 0; commands_at(i) != NULL; i++) {
        if (has_word(commands_words_of(words, commands_at(i)->name), typed)) {
            return commands_at(i)->name;
        }
    }
    return NULL;
}

const char *commands_by_word(const struct session *session, const char *typed)
{
    const struct languages *languages = &session->hall->looks->languages;
    const char *name = find_in(session->words, typed);
    for (int i = 0; name == NULL && i < languages->count; i++) {
        name = find_in(&languages->catalogs[i], typed);
    }
    return name;
}

static bool starts_with(const char *word, const char *typed)
{
    while (*typed != '\0') {
        if (text_lower(text_next(&typed)) != text_lower(text_next(&word))) {
            return false;
        }
    }
    return true;
}

/* Only a command's name and its first word are abbreviated: the synonyms would crowd each other. */
static int find_abbreviated(const struct session *session, const char *typed,
                            const char *names[COMMANDS_MOST])
{
    int open = text_length(typed) >= ABBREVIATION_LEAST ? commands_list(session, "", names) : 0;
    int count = 0;
    for (int i = 0; i < open; i++) {
        if ((starts_with(names[i], typed) ||
             starts_with(commands_words_of(session->words, names[i]).text, typed)) &&
            !commands_is_admin(session, names[i])) {
            names[count++] = names[i];
        }
    }
    return count;
}

/* The open command with a word that is nearest to the typed one; NULL if none is near. */
static const char *find_misspelt(const struct session *session, const char *typed)
{
    const char *names[COMMANDS_MOST];
    const char *nearest = NULL;
    int least = 0;
    for (int i = 0, count = commands_list(session, "", names); i < count; i++) {
        struct phrase list = commands_words_of(session->words, names[i]);
        struct text_guess guess = {.word = typed};
        text_guess_offer(&guess, names[i]);
        for (char *rest = list.text; rest != NULL;) {
            const char *word = strsep(&rest, " ");
            text_guess_offer(&guess, text_length(word) > ABBREVIATION_LEAST ? word : names[i]);
        }
        if (text_guess_is_close(&guess) && (nearest == NULL || guess.distance < least)) {
            nearest = names[i];
            least = guess.distance;
        }
    }
    return nearest;
}

const char *commands_by_start(const struct session *session, const char *typed)
{
    const char *names[COMMANDS_MOST];
    return find_abbreviated(session, typed, names) == 1 ? names[0] : NULL;
}

void commands_suggest(struct session *session, const char *typed)
{
    const char *names[COMMANDS_MOST];
    int count = find_abbreviated(session, typed, names);
    if (count == 0) {
        names[0] = find_misspelt(session, typed);
        count = names[0] != NULL;
    }
    struct prose_list guesses = {0};
    for (int i = 0; i < count; i++) {
        prose_list_add(&guesses, prose_command(names[i]).text);
    }
    session_say(session, TONE_WARNING, count > 0 ? "lines.did_you_mean" : "lines.unknown",
                ARGS(ARG_TEXT("guess", prose_list_or(&guesses, session->words).text)));
}

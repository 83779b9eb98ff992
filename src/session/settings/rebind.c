#include "rebind.h"

#include <stdio.h>
#include <string.h>

#include "session/commands/commands.h"
#include "session/lines/lines.h"
#include "session/session.h"

const char *rebind_word(const struct catalog *words, const struct binding *binding)
{
    char key[CATALOG_KEY_BYTES];
    snprintf(key, sizeof key, "bind.word.%s", keymap_action(binding));
    const char *word = catalog_find(words, key);
    return word != NULL ? word : keymap_action(binding);
}

static const struct binding *find_action(const struct session *session, const char *folded)
{
    const struct binding *row = keymap_find(folded);
    for (int i = 0; row == NULL && keymap_binding(i) != NULL; i++) {
        if (text_is_alike(rebind_word(session->words, keymap_binding(i)), folded)) {
            row = keymap_binding(i);
        }
    }
    return row;
}

static struct phrase say_binding(const struct session *session, const char *message,
                                 const struct binding *binding, uint32_t key)
{
    const struct catalog *words = session->words;
    return catalog_say(words, message,
                       ARGS(ARG_TEXT("action", rebind_word(words, binding)),
                            ARG_TEXT("meaning", catalog_say(words, binding->help, NULL).text),
                            ARG_TEXT("key", keymap_name_key(key, words, false).text)));
}

static void add_sentence(struct phrase *text, struct phrase sentence)
{
    size_t length = strlen(text->text);
    if (length > 0 && length + 1 < sizeof text->text) {
        text->text[length++] = ' ';
    }
    text_copy(text->text + length, sizeof text->text - length, sentence.text);
}

static struct keymap keymap_after(const struct session *session, const struct binding *binding,
                                  uint32_t key)
{
    struct keymap keymap;
    remap_read(&keymap, session->player->keys != NULL ? session->player->keys : "");
    remap_bind(&keymap, binding, key);
    return keymap;
}

/* A sentence for each row that has the key now, on the first key that it would have afterwards. */
static void add_rivals(struct phrase *text, const struct session *session,
                       const struct binding *binding, uint32_t key, bool is_done)
{
    struct keymap after = keymap_after(session, binding, key);
    const struct binding *rival = NULL;
    while ((rival = remap_rival(session->words->keymap, binding, key, rival)) != NULL) {
        uint32_t left = keymap_keys(&after, rival)[0];
        const char *message = left != 0 ? (is_done ? "bind.now" : "bind.would_be")
                                        : (is_done ? "bind.now_none" : "bind.would_lack");
        add_sentence(text, say_binding(session, message, rival, left));
    }
}

struct phrase rebind_objection(const struct session *session, const struct binding *binding,
                               uint32_t key)
{
    enum remap_verdict verdict = remap_judge(session->words->keymap, binding, key);
    const char *message = verdict == REMAP_TAKEN          ? "bind.taken"
                          : verdict == REMAP_FIXED_ACTION ? "bind.fixed_action"
                                                          : "bind.fixed_key";
    struct phrase text = say_binding(session, message, binding, key);
    if (verdict == REMAP_TAKEN) {
        add_rivals(&text, session, binding, key, false);
    }
    return text;
}

struct phrase rebind(struct session *session, const struct binding *binding, uint32_t key)
{
    struct phrase text = say_binding(session, "bind.now", binding, key);
    add_rivals(&text, session, binding, key, true);
    struct keymap after = keymap_after(session, binding, key);
    struct buffer stored = {0};
    remap_print(&after, &stored);
    player_set_keys(session->player, buffer_string(&stored));
    buffer_release(&stored);
    personalise_apply(session);
    return text;
}

void rebind_reset(struct session *session)
{
    player_set_keys(session->player, "");
    personalise_apply(session);
}

static void say(struct session *session, enum tone tone, struct phrase phrase)
{
    session_say(session, tone, "settings.text", ARGS(ARG_TEXT("text", phrase.text)));
}

static void say_entry(struct session *session, const struct binding *row)
{
    uint32_t key = keymap_keys(session->words->keymap, row)[0];
    say(session, TONE_PLAIN, say_binding(session, "bind.entry", row, key));
}

void rebind_say_all(struct session *session)
{
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        say_entry(session, row);
    }
    session_say(session, TONE_NOTICE, "bind.how", NULL);
}

static void say_unknown(struct session *session, const char *typed)
{
    struct text_guess guess = {.word = typed};
    const struct binding *row;
    for (int i = 0; (row = keymap_binding(i)) != NULL; i++) {
        text_guess_offer(&guess, rebind_word(session->words, row));
        text_guess_offer(&guess, keymap_action(row));
    }
    session_say(session, TONE_WARNING,
                text_guess_is_close(&guess) ? "bind.misspelt" : "bind.unknown",
                ARGS(ARG_TEXT("typed", typed), ARG_TEXT("guess", guess.best)));
}

/* A letter counts by its place, as it will when it is pressed. */
static uint32_t read_key(const struct session *session, const char *word)
{
    const char *rest = word;
    struct key key = personalise_key(session, (struct key){.code = text_next(&rest)});
    return *rest == '\0' && key.place != 0 ? key.place : keymap_read_key(word);
}

static void try_binding(struct session *session, const struct binding *row, const char *word,
                        bool may_swap)
{
    uint32_t key = lines_word_is(session, word, "default") ? row->keys[0] : read_key(session, word);
    enum remap_verdict verdict = remap_judge(session->words->keymap, row, key);
    if (key == 0) {
        session_say(session, TONE_WARNING, "bind.bad_key", NULL);
    } else if (verdict == REMAP_FREE || (verdict == REMAP_TAKEN && may_swap)) {
        say(session, TONE_NOTICE, rebind(session, row, key));
    } else {
        struct phrase text = rebind_objection(session, row, key);
        if (verdict == REMAP_TAKEN) {
            add_sentence(&text,
                         catalog_say(session->words, "bind.swap_how",
                                     ARGS(ARG_TEXT("action", rebind_word(session->words, row)),
                                          ARG_TEXT("key", keymap_spell_key(key).text))));
        }
        say(session, TONE_WARNING, text);
    }
}

bool rebind_command(struct session *session, char *arguments)
{
    struct name action;
    text_fold(action.text, sizeof action.text, commands_take_word(&arguments));
    const char *word = commands_take_word(&arguments);
    const struct binding *row = find_action(session, action.text);
    if (arguments[0] != '\0' && !lines_word_is(session, arguments, "swap")) {
        return false;
    }
    if (action.text[0] == '\0') {
        panel_open_settings(session, "keys");
    } else if (lines_word_is(session, action.text, "reset") && word[0] == '\0') {
        rebind_reset(session);
        session_say(session, TONE_NOTICE, "bind.reset", NULL);
    } else if (row == NULL) {
        say_unknown(session, action.text);
    } else if (word[0] == '\0') {
        say_entry(session, row);
    } else {
        try_binding(session, row, word, arguments[0] != '\0');
    }
    return true;
}

/* What keys are called: for a player to read, and in commands and the database. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "roguehold/base/text.h"
#include "roguehold/base/util.h"
#include "roguehold/view/keys/keymap.h"

static const char control_prefix[] = "ctrl-";

static const struct key_title {
    uint32_t key;
    const char *word;
    const char *message;
    const char *symbol; /* used instead where the terminal has Unicode; may be NULL */
} titles[] = {
    {KEY_UP, "up", "key_name.up", "↑"},
    {KEY_LEFT, "left", "key_name.left", "←"},
    {KEY_DOWN, "down", "key_name.down", "↓"},
    {KEY_RIGHT, "right", "key_name.right", "→"},
    {KEY_ENTER, "enter", "key_name.enter", NULL},
    {' ', "space", "key_name.space", NULL},
    {KEY_ESCAPE, "esc", "key_name.escape", NULL},
    {KEY_PAGE_UP, "pgup", "key_name.page_up", NULL},
    {KEY_PAGE_DOWN, "pgdn", "key_name.page_down", NULL},
    {KEY_TAB, "tab", "key_name.tab", NULL},
    {KEY_BACK_TAB, "shift-tab", "key_name.back_tab", NULL},
    {KEY_BACKSPACE, "backspace", "key_name.backspace", NULL},
    {KEY_DELETE, "del", "key_name.delete", NULL},
    {KEY_HOME, "home", "key_name.home", NULL},
    {KEY_END, "end", "key_name.end", NULL},
    {KEY_CENTRE, "keypad-5", "key_name.centre", NULL},
    {0, "none", "key_name.none", NULL},
};

static const struct key_title *title_of(uint32_t key)
{
    for (int i = 0; i < COUNT_OF(titles); i++) {
        if (titles[i].key == key) {
            return &titles[i];
        }
    }
    return NULL;
}

struct phrase keymap_spell_key(uint32_t key)
{
    struct phrase word;
    const struct key_title *title = title_of(key);
    if (title != NULL) {
        text_copy(word.text, sizeof word.text, title->word);
    } else if (key <= KEY_CONTROL('z')) {
        snprintf(word.text, sizeof word.text, "%s%c", control_prefix, (char)('a' + key - 1));
    } else {
        word.text[text_encode(key, word.text)] = '\0';
    }
    return word;
}

uint32_t keymap_read_key(const char *word)
{
    for (int i = 0; i < COUNT_OF(titles); i++) {
        if (strcasecmp(titles[i].word, word) == 0) {
            return titles[i].key;
        }
    }
    bool is_control = strncasecmp(word, control_prefix, strlen(control_prefix)) == 0;
    word += is_control ? strlen(control_prefix) : 0;
    uint32_t code = text_next(&word);
    if (*word != '\0' || text_char_width(code) == 0 || code == TEXT_REPLACEMENT) {
        return 0;
    }
    uint32_t place = key_place((struct key){.code = code});
    if (is_control) {
        return place >= 'a' && place <= 'z' ? KEY_CONTROL(place) : 0;
    }
    return place;
}

struct phrase keymap_name_key(uint32_t key, const struct catalog *words, bool unicode)
{
    const struct key_title *title = title_of(key);
    if (title != NULL && unicode && title->symbol != NULL) {
        struct phrase symbol;
        text_copy(symbol.text, sizeof symbol.text, title->symbol);
        return symbol;
    }
    if (title != NULL) {
        return catalog_say(words, title->message, NULL);
    }
    if (key <= KEY_CONTROL('z')) {
        char letter[] = {(char)('A' + key - 1), '\0'};
        return catalog_say(words, "key_name.control", ARGS(ARG_TEXT("letter", letter)));
    }
    return keymap_spell_key(key);
}

static void append(struct phrase *phrase, const char *joint, const char *text)
{
    size_t length = strlen(phrase->text);
    snprintf(phrase->text + length, sizeof phrase->text - length, "%s%.64s", joint, text);
}

struct phrase keymap_label(const struct binding *binding, const struct catalog *words, bool unicode)
{
    const uint32_t *keys = keymap_keys(words->keymap, binding);
    struct phrase label = keymap_name_key(keys[0], words, unicode);
    for (int k = 1; k < BINDING_KEYS && keys[k] != 0; k++) {
        append(&label, " ", keymap_name_key(keys[k], words, unicode).text);
    }
    return label;
}

/* "wasd" while each is one character. The arrows always walk, and are shorter than other names. */
static struct phrase name_steps(const struct catalog *words)
{
    static const char *const steps[] = {"north", "west", "south", "east"};
    struct phrase names;
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(steps); i++) {
        uint32_t key = keymap_keys(words->keymap, keymap_find(steps[i]))[0];
        if (key <= ' ' || key >= KEY_ENTER) {
            return catalog_say(words, "key_name.arrows", NULL);
        }
        length += text_encode(key, names.text + length);
    }
    names.text[length] = '\0';
    return names;
}

static struct phrase name_action(const struct catalog *words, const char *action)
{
    /* A key's name is a message too, and must not lead back here. */
    const struct catalog *asked = words;
    struct catalog plain;
    const struct binding *binding = keymap_find(action);
    uint32_t key = binding != NULL ? keymap_keys(words->keymap, binding)[0] : 0;
    if (key <= ' ' || key >= KEY_ENTER) {
        plain = *words;
        plain.name_key = NULL;
        asked = &plain;
    }
    if (binding != NULL) {
        return keymap_name_key(key, asked, false);
    }
    return strcmp(action, "move") == 0 ? name_steps(asked) : (struct phrase){"{?}"};
}

void keymap_teach(struct catalog *words, const struct keymap *keymap)
{
    words->name_key = name_action;
    words->keymap = keymap;
}

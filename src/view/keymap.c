#include "roguehold/view/keymap.h"

#include <stdio.h>
#include <string.h>

#include "roguehold/base/text.h"

/*
 * A Russian keyboard types '.' where a Latin one has '/', and '.' must stay "wait". Its own '/' is
 * Shift and the backslash key, so that key opens the command line with or without Shift.
 */
static const struct binding bindings[] = {
    {INTENT_NORTH, KEYMAP_EVERYWHERE, {'w', KEY_UP}, "key.north"},
    {INTENT_WEST, KEYMAP_EVERYWHERE, {'a', KEY_LEFT}, "key.west"},
    {INTENT_SOUTH, KEYMAP_EVERYWHERE, {'s', KEY_DOWN}, "key.south"},
    {INTENT_EAST, KEYMAP_EVERYWHERE, {'d', KEY_RIGHT}, "key.east"},
    {INTENT_WAIT, KEYMAP_DUNGEON, {'.'}, "key.wait"},
    {INTENT_SEARCH, KEYMAP_DUNGEON, {'f'}, "key.search"},
    {INTENT_CHOICES, KEYMAP_DUNGEON, {'g', ' '}, "key.choices"},
    {INTENT_WEAPONS, KEYMAP_DUNGEON, {'h'}, "key.weapons"},
    {INTENT_FOOD, KEYMAP_DUNGEON, {'j'}, "key.food"},
    {INTENT_ELIXIRS, KEYMAP_DUNGEON, {'k'}, "key.elixirs"},
    {INTENT_SCROLLS, KEYMAP_DUNGEON, {'e'}, "key.scrolls"},
    {INTENT_BACKPACK, KEYMAP_DUNGEON, {'i'}, "key.backpack"},
    {INTENT_INTERACT, KEYMAP_TOWN, {'e'}, "key.interact"},
    {INTENT_ATTACK, KEYMAP_TOWN, {'f'}, "key.attack"},
    {INTENT_SATCHEL, KEYMAP_TOWN, {'i'}, "key.satchel"},
    {INTENT_BUILD, KEYMAP_TOWN, {'b'}, "key.build"},
    {INTENT_CHARACTER, KEYMAP_EVERYWHERE, {'c'}, "key.character"},
    {INTENT_POUCH, KEYMAP_EVERYWHERE, {'p'}, "key.pouch"},
    {INTENT_SHOP, KEYMAP_TOWN, {'o'}, "key.shop"},
    {INTENT_VIEW, KEYMAP_TOWN, {'v'}, "key.view"},
    {INTENT_ZOOM_IN, KEYMAP_TOWN, {'+', '='}, "key.zoom_in"},
    {INTENT_ZOOM_OUT, KEYMAP_TOWN, {'-'}, "key.zoom_out"},
    {INTENT_MESSAGES, KEYMAP_EVERYWHERE, {'m'}, "key.messages"},
    {INTENT_SCROLL_BACK, KEYMAP_EVERYWHERE, {KEY_PAGE_UP}, "key.scroll_back"},
    {INTENT_SCROLL_ON, KEYMAP_EVERYWHERE, {KEY_PAGE_DOWN}, "key.scroll_on"},
    {INTENT_SCORES, KEYMAP_EVERYWHERE, {'t'}, "key.scores"},
    {INTENT_CHAT, KEYMAP_EVERYWHERE, {KEY_ENTER}, "key.chat"},
    {INTENT_COMMAND, KEYMAP_EVERYWHERE, {'/', '\\'}, "key.command"},
    {INTENT_HELP, KEYMAP_EVERYWHERE, {'?'}, "key.help"},
    {INTENT_BACK, KEYMAP_EVERYWHERE, {KEY_ESCAPE}, "key.back"},
    {INTENT_REPAINT, KEYMAP_EVERYWHERE, {KEY_CONTROL('l')}, "key.repaint"},
};

static const struct {
    uint32_t key;
    const char *message;
    const char *symbol; /* used instead where the terminal has Unicode; may be NULL */
} key_names[] = {
    {KEY_UP, "key_name.up", "↑"},
    {KEY_LEFT, "key_name.left", "←"},
    {KEY_DOWN, "key_name.down", "↓"},
    {KEY_RIGHT, "key_name.right", "→"},
    {KEY_ENTER, "key_name.enter", NULL},
    {' ', "key_name.space", NULL},
    {KEY_ESCAPE, "key_name.escape", NULL},
    {KEY_PAGE_UP, "key_name.page_up", NULL},
    {KEY_PAGE_DOWN, "key_name.page_down", NULL},
};

enum intent keymap_intent(struct key key, enum keymap_scope where)
{
    uint32_t place = key_place(key);
    for (int i = 0; place != 0 && i < COUNT_OF(bindings); i++) {
        for (int k = 0; k < BINDING_KEYS; k++) {
            if (bindings[i].keys[k] == place && (bindings[i].scope & where)) {
                return bindings[i].intent;
            }
        }
    }
    return INTENT_NONE;
}

bool keymap_direction(enum intent intent, enum direction *direction)
{
    if (intent < INTENT_NORTH || intent > INTENT_WEST) {
        return false;
    }
    *direction = (enum direction)(intent - INTENT_NORTH);
    return true;
}

const struct binding *keymap_binding(int index)
{
    return index >= 0 && index < COUNT_OF(bindings) ? &bindings[index] : NULL;
}

static struct phrase name_key(uint32_t key, const struct catalog *words, bool unicode)
{
    struct phrase name = {0};
    for (int i = 0; i < COUNT_OF(key_names); i++) {
        if (key_names[i].key == key && unicode && key_names[i].symbol != NULL) {
            text_copy(name.text, sizeof name.text, key_names[i].symbol);
            return name;
        }
        if (key_names[i].key == key) {
            return catalog_say(words, key_names[i].message, NULL);
        }
    }
    if (key <= KEY_CONTROL('z')) {
        char letter[] = {(char)('A' + key - 1), '\0'};
        return catalog_say(words, "key_name.control", ARGS(ARG_TEXT("letter", letter)));
    }
    text_encode(key, name.text);
    return name;
}

struct phrase keymap_label(const struct binding *binding, const struct catalog *words, bool unicode)
{
    struct phrase label = name_key(binding->keys[0], words, unicode);
    for (int k = 1; k < BINDING_KEYS && binding->keys[k] != 0; k++) {
        size_t length = strlen(label.text);
        snprintf(label.text + length, sizeof label.text - length, " %.64s",
                 name_key(binding->keys[k], words, unicode).text);
    }
    return label;
}

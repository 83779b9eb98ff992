#include "roguehold/view/keys/keymap.h"

#include <string.h>

#include "roguehold/base/util.h"

/*
 * A Russian keyboard types '.' where a Latin one has '/', and '.' must stay "wait". Its own '/' is
 * Shift and the backslash key, so that key opens the command line with or without Shift.
 */
static const struct binding bindings[] = {
    {INTENT_NORTH, KEYMAP_EVERYWHERE, {'w', KEY_UP}, "key.north"},
    {INTENT_WEST, KEYMAP_EVERYWHERE, {'a', KEY_LEFT}, "key.west"},
    {INTENT_SOUTH, KEYMAP_EVERYWHERE, {'s', KEY_DOWN}, "key.south"},
    {INTENT_EAST, KEYMAP_EVERYWHERE, {'d', KEY_RIGHT}, "key.east"},
    {INTENT_EXPLORE, KEYMAP_DUNGEON, {'x'}, "key.explore"},
    {INTENT_FIGHT, KEYMAP_DUNGEON, {KEY_TAB}, "key.fight"},
    {INTENT_LOOK, KEYMAP_DUNGEON, {'l'}, "key.look"},
    {INTENT_EXIT, KEYMAP_DUNGEON, {'n', '>'}, "key.exit"},
    {INTENT_RUN, KEYMAP_DUNGEON, {'r'}, "key.run"},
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
    {INTENT_SETTINGS, KEYMAP_EVERYWHERE, {','}, "key.settings"},
    {INTENT_CHAT, KEYMAP_EVERYWHERE, {KEY_ENTER}, "key.chat"},
    {INTENT_COMMAND, KEYMAP_EVERYWHERE, {'/', '\\'}, "key.command"},
    {INTENT_HELP, KEYMAP_EVERYWHERE, {'?'}, "key.help"},
    {INTENT_BACK, KEYMAP_EVERYWHERE, {KEY_ESCAPE}, "key.back"},
    {INTENT_REPAINT, KEYMAP_EVERYWHERE, {KEY_CONTROL('l')}, "key.repaint"},
    {INTENT_DROP, KEYMAP_SATCHEL, {'z'}, "key.drop"},
    {INTENT_DROP_ALL, KEYMAP_SATCHEL, {'x'}, "key.drop_all"},
    {INTENT_GIVE, KEYMAP_SATCHEL, {'g'}, "key.give"},
    {INTENT_NARROWER, KEYMAP_TOOL, {'z'}, "key.narrower"},
    {INTENT_WIDER, KEYMAP_TOOL, {'x'}, "key.wider"},
    {INTENT_AREA, KEYMAP_TOOL, {'r'}, "key.area"},
    {INTENT_PREVIOUS, KEYMAP_TOOL, {'q'}, "key.previous"},
    {INTENT_NEXT, KEYMAP_TOOL, {'e'}, "key.next"},
};

_Static_assert(COUNT_OF(bindings) <= KEYMAP_MOST_ROWS, "struct keymap has room for them all");

enum intent keymap_intent(struct key key, enum keymap_scope where)
{
    if (key.code == KEY_CENTRE) {
        return (where & KEYMAP_DUNGEON) != 0 ? INTENT_WAIT
                                             : INTENT_NONE; /* fixed, as the arrows are */
    }
    uint32_t place = key_place(key);
    for (int i = 0; place != 0 && i < COUNT_OF(bindings); i++) {
        const uint32_t *keys = keymap_keys(key.keymap, &bindings[i]);
        for (int k = 0; k < BINDING_KEYS; k++) {
            if (keys[k] == place && (bindings[i].scope & where)) {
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

const char *keymap_action(const struct binding *binding)
{
    return binding->help + strlen("key.");
}

const struct binding *keymap_find(const char *action)
{
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        const char *name = keymap_action(&bindings[i]);
        if (name[0] == action[0] && strcmp(name, action) == 0) {
            return &bindings[i];
        }
    }
    return NULL;
}

int keymap_index(const struct binding *binding)
{
    return (int)(binding - bindings);
}

const uint32_t *keymap_keys(const struct keymap *keymap, const struct binding *binding)
{
    return keymap != NULL ? keymap->keys[keymap_index(binding)] : binding->keys;
}

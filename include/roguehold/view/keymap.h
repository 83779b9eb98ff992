/* What keys mean in play. One table serves both the input and the help screen. */
#ifndef ROGUEHOLD_VIEW_KEYMAP_H
#define ROGUEHOLD_VIEW_KEYMAP_H

#include "roguehold/base/catalog.h"
#include "roguehold/base/geometry.h"
#include "roguehold/term/key.h"

enum intent {
    INTENT_NONE,
    INTENT_NORTH, /* these four are in the order of enum direction */
    INTENT_EAST,
    INTENT_SOUTH,
    INTENT_WEST,
    INTENT_WAIT,
    INTENT_SEARCH,
    INTENT_CHOICES,
    INTENT_WEAPONS,
    INTENT_FOOD,
    INTENT_ELIXIRS,
    INTENT_SCROLLS,
    INTENT_BACKPACK,
    INTENT_SATCHEL,
    INTENT_BUILD,
    INTENT_INTERACT,
    INTENT_ATTACK,
    INTENT_CHARACTER,
    INTENT_POUCH,
    INTENT_SHOP,
    INTENT_VIEW,
    INTENT_ZOOM_IN,
    INTENT_ZOOM_OUT,
    INTENT_MESSAGES,
    INTENT_SCROLL_BACK,
    INTENT_SCROLL_ON,
    INTENT_SCORES,
    INTENT_CHAT,
    INTENT_COMMAND,
    INTENT_HELP,
    INTENT_BACK,
    INTENT_REPAINT,
};

enum keymap_scope {
    KEYMAP_TOWN = 1,
    KEYMAP_DUNGEON = 2,
    KEYMAP_EVERYWHERE = KEYMAP_TOWN | KEYMAP_DUNGEON,
};

enum {
    BINDING_KEYS = 2
};

struct binding {
    enum intent intent;
    enum keymap_scope scope;
    uint32_t keys[BINDING_KEYS]; /* as key_place() gives them; 0 where there are fewer */
    const char *help;            /* the key of the message that says what it does */
};

/* INTENT_NONE for a key that means nothing there, and for pasted text. */
enum intent keymap_intent(struct key key, enum keymap_scope where);

/* False if the intent is not a step. */
bool keymap_direction(enum intent intent, enum direction *direction);

/* The table's rows in the order of the help screen; NULL after the last. */
const struct binding *keymap_binding(int index);

/* A row's keys as a player reads them: "w ↑", "Ctrl-L". */
struct phrase keymap_label(const struct binding *binding, const struct catalog *words,
                           bool unicode);

#endif

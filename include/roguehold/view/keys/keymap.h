/* What keys mean in play. One table serves the input, the help, the hints and remapping. */
#ifndef ROGUEHOLD_VIEW_KEYS_KEYMAP_H
#define ROGUEHOLD_VIEW_KEYS_KEYMAP_H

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
    INTENT_EXPLORE, /* these five steer: see steering.h */
    INTENT_FIGHT,
    INTENT_EXIT,
    INTENT_RUN,
    INTENT_LOOK,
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
    INTENT_SETTINGS,
    INTENT_CHAT,
    INTENT_COMMAND,
    INTENT_HELP,
    INTENT_BACK,
    INTENT_REPAINT,
    INTENT_DROP,
    INTENT_DROP_ALL,
    INTENT_GIVE,
    INTENT_NARROWER,
    INTENT_WIDER,
    INTENT_AREA,
    INTENT_PREVIOUS,
    INTENT_NEXT,
};

enum keymap_scope {
    KEYMAP_TOWN = 1,
    KEYMAP_DUNGEON = 2,
    KEYMAP_EVERYWHERE = KEYMAP_TOWN | KEYMAP_DUNGEON,

    /* Panels whose keys work beside the steps, and hide any others. Their hints list them. */
    KEYMAP_SATCHEL = 4,
    KEYMAP_TOOL = 8,
};

enum {
    BINDING_KEYS = 2,
    KEYMAP_MOST_ROWS = 64,
};

struct binding {
    enum intent intent;
    enum keymap_scope scope;
    uint32_t keys[BINDING_KEYS]; /* as key_place() gives them; 0 where there are fewer */
    const char *help;            /* the key of the message that says what it does */
};

/* One player's keys, by the table's rows. Wherever it is NULL, the table's own apply. */
struct keymap {
    uint32_t keys[KEYMAP_MOST_ROWS][BINDING_KEYS];
};

/* INTENT_NONE for a key that means nothing there, and for pasted text. */
enum intent keymap_intent(struct key key, enum keymap_scope where);

/* False if the intent is not a step. */
bool keymap_direction(enum intent intent, enum direction *direction);

/* The table's rows in the order of the help screen; NULL after the last. */
const struct binding *keymap_binding(int index);

/* The name by which players, messages and the database know a row: "wait" for "key.wait". */
const char *keymap_action(const struct binding *binding);
const struct binding *keymap_find(const char *action);

int keymap_index(const struct binding *binding);
const uint32_t *keymap_keys(const struct keymap *keymap, const struct binding *binding);

/*
 * Makes the catalogue's messages name these keys: {@wait} is the first key of that row, and {@move}
 * the four that walk. The keymap must last as long as the catalogue.
 */
void keymap_teach(struct catalog *words, const struct keymap *keymap);

/* A row's keys as the reader of `words` has them: "w ↑", "Ctrl-L". */
struct phrase keymap_label(const struct binding *binding, const struct catalog *words,
                           bool unicode);
struct phrase keymap_name_key(uint32_t key, const struct catalog *words, bool unicode);

/* A key's name in commands and in the database, whatever the language: "w", "tab", "ctrl-x". */
struct phrase keymap_spell_key(uint32_t key);
uint32_t keymap_read_key(const char *word); /* 0 if it names none */

#endif

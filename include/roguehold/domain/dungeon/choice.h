/*
 * What the hero can do where it stands, besides walking, fighting and using the backpack: at an
 * altar, a lock or a safe place, and all that a city offers. The list is the only authority: an
 * ACTION_CHOOSE is carried out if, and only if, it is listed without a hindrance.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_CHOICE_H
#define ROGUEHOLD_DOMAIN_DUNGEON_CHOICE_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/pack.h"

/* Beside each kind, the fields that it fills. Journals hold the numbers: add kinds at the end. */
enum choice_kind {
    /* In the dungeon. Each has `at`. */
    CHOICE_PASSAGE,   /* take the secret passage */
    CHOICE_TELEPORT,  /* type: the city */
    CHOICE_RESTORE,   /* amount: the health that the altar would restore */
    CHOICE_BLESSING,  /* type: the blessing */
    CHOICE_UNLOCK,    /* spend a key */
    CHOICE_PICK_LOCK, /* amount: the chance; failing jams the lock, so that it takes a key */
    CHOICE_DISARM,    /* type: the trap, amount: the chance; failing springs it */
    CHOICE_TEND,      /* type: the adventurer, item: the food that it costs, if there is any */
    CHOICE_FINISH,    /* type: the adventurer */

    /* In a city. None takes game time. */
    CHOICE_BUY,   /* item, price, amount: how many are left */
    CHOICE_SELL,  /* item, price: what the hero gets */
    CHOICE_HEAL,  /* price, amount: the health restored */
    CHOICE_CRAFT, /* type: the recipe, item, price */
    CHOICE_GIVE,  /* item: all that the hero has of one resource */
    CHOICE_PORTAL /* amount: the floor, picked_clean; the deepest comes first */
};

enum hindrance {
    HINDRANCE_NONE,
    HINDRANCE_NOT_HERE, /* only in EVENT_CANNOT: the action is not among the choices */
    HINDRANCE_NO_KEY,
    HINDRANCE_NO_FOOD,
    HINDRANCE_NO_MONEY,
    HINDRANCE_NO_RESOURCES,
    HINDRANCE_NO_ROOM,
    HINDRANCE_SOLD_OUT,
    HINDRANCE_UNHURT
};

enum {
    CHOICE_KIND_COUNT = CHOICE_PORTAL + 1,
    HINDRANCE_COUNT = HINDRANCE_UNHURT + 1,
    CHOICES_MAX = 152
};

extern const char *const choice_kind_names[CHOICE_KIND_COUNT];
extern const char *const hindrance_names[HINDRANCE_COUNT];

struct choice {
    enum choice_kind kind;
    int subject; /* tells it from the others of its kind; see action_choose() */
    enum hindrance hindrance;
    int type;
    struct item item;
    int price, amount;
    struct point at;
    bool picked_clean;
};

/* In a city, they come in the order of their kinds. */
struct choices {
    struct choice list[CHOICES_MAX];
    int count;
};

#endif

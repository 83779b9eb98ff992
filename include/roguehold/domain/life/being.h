/* All in a city that is neither the map nor a player, as a view sees it. */
#ifndef ROGUEHOLD_DOMAIN_LIFE_BEING_H
#define ROGUEHOLD_DOMAIN_LIFE_BEING_H

#include "roguehold/domain/life/lore.h"

struct life;

/* Of those on one cell, an earlier kind is in front of a later one. */
enum being_kind {
    BEING_BEAST,
    BEING_PERSON,
    BEING_ITEM, /* a stack of goods on the ground */
    BEING_NODE, /* something to gather */
    BEING_KINDS
};

struct being {
    enum being_kind kind;
    char id[LORE_ID_BYTES]; /* its name is the noun "GROUP.ID", with the group of being_group() */
    bool is_present;        /* false while slain, gathered or taken */
    struct stance stance;
    struct point from; /* where its last step began, */
    int64_t moved_ms;  /* and when */

    int health, max_health; /* a beast's */
    bool is_chasing;
    int count; /* an item's */
};

/* "beast", "person", "good" or "node". */
const char *being_group(enum being_kind kind);

/* The foremost being on a cell, which may be off the map; NULL if none. In constant time. */
const struct being *life_at(const struct life *life, struct point at);

/* The column of the first being in a row of cells on the map; the one past its end if none. */
int life_scan(const struct life *life, struct rect row);

/* The townsperson who greets someone standing there, with the message "greeting.ID"; or NULL. */
const struct being *life_greeter(const struct life *life, struct point at);

#endif

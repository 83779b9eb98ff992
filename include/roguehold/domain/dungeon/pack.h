/* The hero's backpack: up to PACK_SLOTS items of each kind, in the order picked up. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_PACK_H
#define ROGUEHOLD_DOMAIN_DUNGEON_PACK_H

#include "roguehold/domain/dungeon/rules.h"

enum {
    PACK_SLOTS = 9,
    PACK_KINDS = ITEM_TREASURE,
    POUCH_SLOTS = 16 /* the content has no more types of key and resource than this */
};

struct item {
    int type;  /* into rules->items; RULES_NONE for no item, as in bare hands */
    int value; /* see struct item_type */
};

#define NO_ITEM ((struct item){RULES_NONE, 0})

struct pack {
    struct item items[PACK_KINDS][PACK_SLOTS]; /* by enum item_kind */
    int counts[PACK_KINDS];
};

bool pack_has_room(const struct pack *pack, enum item_kind kind);

/* Whether there is an item in this slot. Any numbers may be asked about. */
bool pack_holds(const struct pack *pack, enum item_kind kind, int slot);

void pack_add(struct pack *pack, enum item_kind kind, struct item item);

/* The later items move up. */
struct item pack_take(struct pack *pack, enum item_kind kind, int slot);

/* Keys and resources: one entry for each type, whose value says how many there are. */
struct pouch {
    struct item items[POUCH_SLOTS];
    int count;
};

int pouch_count(const struct pouch *pouch, int type);

/* Stops at AMOUNT_MAX. */
void pouch_add(struct pouch *pouch, struct item item);

/* There must be that many. */
void pouch_take(struct pouch *pouch, struct item item);

#endif

/*
 * What belongs to a player and outlives their heroes.
 *
 * The one-way rule rests on this: the dungeon's rules include nothing of domain/life, and
 * domain/life nothing of the dungeon, so no function can move a thing from here into a run.
 */
#ifndef ROGUEHOLD_DOMAIN_LIFE_ESTATE_H
#define ROGUEHOLD_DOMAIN_LIFE_ESTATE_H

#include "roguehold/domain/life/lore.h"

enum {

    SATCHEL_SLOTS = 20,
    ESTATE_MEMORIES = 16,
    ESTATE_TALLY_MOST = 999999999,
};

/* A good is kept by its id, so one that the content has lost stays in its slot until it is back. */
struct stack {
    char good[LORE_ID_BYTES];
    int count; /* 0 in an empty slot */
};

struct estate {
    int health, max_health;
    int materials;
    int renown;      /* from beasts, gifts and townspeople */
    int deep_floors; /* from finished runs; counted from the scores, and so not stored with this */
    int slain;
    struct stack satchel[SATCHEL_SLOTS];
    char memories[ESTATE_MEMORIES][LORE_ID_BYTES]; /* what townspeople remember; "" if unused */
};

enum estate_use {
    ESTATE_HEALED,
    ESTATE_STOCKED, /* the whole stack, or as much of it as fits, became materials */
    ESTATE_UNHURT,  /* these three change nothing */
    ESTATE_STOCK_FULL,
    ESTATE_USELESS,
};

/* A newcomer's. */
struct estate estate_new(const struct lore *lore, int max_health);

int estate_count(const struct estate *estate, const char *good);
int estate_room(const struct lore *lore, const struct estate *estate, const char *good);

/* Both return how many they really moved. */
int estate_add(const struct lore *lore, struct estate *estate, const char *good, int count);
int estate_remove(struct estate *estate, const char *good, int count);

/* Takes up to `count` out of one slot. */
struct stack estate_take(struct estate *estate, int slot, int count);

/* `amount` gets the health or the materials gained. */
enum estate_use estate_use(const struct lore *lore, struct estate *estate, int slot, int *amount);

/* Gives up to `count` from a slot to the city. Returns the renown; with 0, nothing was given. */
int estate_donate(const struct lore *lore, struct estate *estate, int slot, int count);

/* What can be spent on building: the stock, and the building goods in the satchel. */
int estate_materials(const struct lore *lore, const struct estate *estate);

/* From the stock, and then from the satchel. False, and nothing spent, if there is too little. */
bool estate_spend(const struct lore *lore, struct estate *estate, int materials);

void estate_honour(struct estate *estate, int renown);
int estate_renown(const struct lore *lore, const struct estate *estate);
const struct title_rank *estate_title(const struct lore *lore, const struct estate *estate);

/* Counts a finished run, or several that reached one floor. */
void estate_note_runs(const struct lore *lore, struct estate *estate, int floor_reached,
                      int64_t count);
void estate_note_run(const struct lore *lore, struct estate *estate, int floor_reached);

/* The least and most that the player's blow does, with the best weapon in the satchel. */
struct spread estate_damage(const struct lore *lore, const struct estate *estate);

bool estate_remembers(const struct estate *estate, const char *memory);

/* False if there is no room. */
bool estate_remember(struct estate *estate, const char *memory);

#endif

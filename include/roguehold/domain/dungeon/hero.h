/* The hero's body and belongings. A player may know all of it. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_HERO_H
#define ROGUEHOLD_DOMAIN_DUNGEON_HERO_H

#include "roguehold/base/geometry.h"
#include "roguehold/domain/dungeon/combat.h"
#include "roguehold/domain/dungeon/pack.h"

enum {
    HERO_EFFECTS_MAX = 9,
    NORMAL_SPEED = 100 /* one cell a turn */
};

/* An elixir at work. Its amount is already counted in the hero's stats. */
struct effect {
    int item; /* into rules->items, which names the stat */
    int amount;
    int turns_left, turns_total;
};

struct hero {
    struct point at;
    int health;
    int stats[STAT_COUNT]; /* each at least 1 */
    int purse;
    struct item weapon; /* not in the pack; NO_ITEM for bare hands */
    struct pack pack;
    struct effect effects[HERO_EFFECTS_MAX]; /* oldest first */
    int effect_count;
    struct pouch pouch;
    int blessings[DEEP_TYPES_MAX]; /* how many times it has each of deep.blessings */
};

struct hero hero_new(const struct rules *rules);

/* Cells in a hundred turns. */
int hero_speed(const struct rules *rules, const struct hero *hero);

struct fighter hero_as_fighter(const struct rules *rules, const struct hero *hero);

/* From the wielded weapon and all blessings together. */
int hero_boon(const struct rules *rules, const struct hero *hero, enum boon boon);

/* These return by how much the number really changed. */
int hero_heal(struct hero *hero, int amount);

/* Raising maximum health adds as much health. */
int hero_raise(struct hero *hero, enum stat_kind stat, int amount);

/* Stops at 1, and so never kills. */
int hero_lower(struct hero *hero, enum stat_kind stat, int amount);

#endif

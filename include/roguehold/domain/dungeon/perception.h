/*
 * What the hero perceives of a run. Views, bots and spectators learn of a run through this alone,
 * so none of them can give away a mimic, an invisible ghost, an unseen room or the seed.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_PERCEPTION_H
#define ROGUEHOLD_DOMAIN_DUNGEON_PERCEPTION_H

#include "roguehold/domain/dungeon/grid.h"
#include "roguehold/domain/dungeon/hero.h"
#include "roguehold/domain/dungeon/statistics.h"

struct run;

enum {
    SIGHT_MONSTERS_MAX = 64,
    SIGHT_ITEMS_MAX = 128
};

enum monster_state {
    MONSTER_WANDERING,
    MONSTER_CHASING,
    MONSTER_RESTING
};

struct seen_monster {
    int type; /* into rules->monsters */
    struct point at;
    int health, max_health;
    enum monster_state state;
    struct fighter fighter; /* for the formulas of combat.h */
};

/* In sight or remembered, as its cell is. Several may lie on one cell. */
struct seen_item {
    struct item item;
    struct point at;
};

struct sight {
    int mode; /* into rules->modes */
    int floor;
    int turn;
    enum outcome outcome;
    int killer;     /* into rules->monsters if the hero died, else RULES_NONE */
    int adaptation; /* within rules->adaptation.levels of 0; above 0 is harder */
    struct statistics statistics;
    struct hero hero;

    /* Read it with grid_visibility() and grid_tile(). An unknown cell reads as rock. */
    struct grid grid;

    /* Both nearest first, and in reading order at the same distance. */
    struct seen_monster monsters[SIGHT_MONSTERS_MAX];
    struct seen_item items[SIGHT_ITEMS_MAX];
    int monster_count, item_count;
};

void perceive(const struct rules *rules, const struct run *run, struct sight *sight);

#endif

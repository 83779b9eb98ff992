/*
 * What the hero perceives of a run. Views, bots and spectators learn of a run through this alone,
 * so none of them can give away a mimic, an invisible ghost, an unseen room, a hidden passage or
 * trap, what a chest or the hall holds, whether a hint is true, or the seed.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_PERCEPTION_H
#define ROGUEHOLD_DOMAIN_DUNGEON_PERCEPTION_H

#include "roguehold/domain/dungeon/adventurer.h"
#include "roguehold/domain/dungeon/choice.h"
#include "roguehold/domain/dungeon/feature.h"
#include "roguehold/domain/dungeon/grid.h"
#include "roguehold/domain/dungeon/hero.h"
#include "roguehold/domain/dungeon/statistics.h"

struct run;

enum {
    SIGHT_MONSTERS_MAX = 64,
    SIGHT_ITEMS_MAX = 128,
    SIGHT_FEATURES_MAX = 64,
    SIGHT_ADVENTURERS_MAX = 3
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

/* In sight or remembered, as its cell is. Each has a cell to itself. */
struct seen_feature {
    enum feature_kind kind;
    int type; /* see enum feature_kind */
    struct point at;
};

/* In sight, or calling for help within earshot. */
struct seen_adventurer {
    int type; /* into deep.adventurers */
    struct point at;
    int health, max_health;
    enum adventurer_state state;
};

struct seen_hint {
    int type; /* into deep.hints; RULES_NONE until this layout's hint has been read */
    enum hall_event claim;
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

    unsigned systems; /* see systems_have() */
    int city;         /* into deep.cities while the hero is in one, else RULES_NONE */
    int layout; /* 1 for this depth's first, and one more each time that it is generated anew */
    bool in_hall;
    bool hall_entered; /* at this depth, in any layout: it has no new event to give */
    bool unlocked;     /* the portal leads to this depth */
    bool picked_clean;
    struct seen_hint hint;
    int countdown;    /* turns that the wounded adventurer has left; 0 if none is waiting */
    int danger_turns; /* the hero has at least this many actions to leave the marked cells; or 0 */
    struct reputation reputation;
    struct fallen fallen; /* only while they are in one of the lists below */
    struct name chalker;
    struct choices choices;

    /*
     * Read it with grid_visibility(), grid_tile(), grid_is_blocked() and grid_is_marked(). An
     * unknown cell reads as rock. So does all outside `area`, which is the floor or else the hall,
     * and the lists below hold nothing from there. The hall's TILE_DOOR leads back to the floor.
     */
    struct grid grid;
    struct rect area;

    /* Each nearest first, and in reading order at the same distance. */
    struct seen_monster monsters[SIGHT_MONSTERS_MAX];
    struct seen_item items[SIGHT_ITEMS_MAX];
    struct seen_feature features[SIGHT_FEATURES_MAX];
    struct seen_adventurer adventurers[SIGHT_ADVENTURERS_MAX];
    int monster_count, item_count, feature_count, adventurer_count;
};

void perceive(const struct rules *rules, const struct run *run, struct sight *sight);

#endif

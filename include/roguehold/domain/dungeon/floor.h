/* One floor of the dungeon as it really is, secrets included. Views use perception.h instead. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_FLOOR_H
#define ROGUEHOLD_DOMAIN_DUNGEON_FLOOR_H

#include "roguehold/domain/dungeon/adventurer.h"
#include "roguehold/domain/dungeon/feature.h"
#include "roguehold/domain/dungeon/grid.h"
#include "roguehold/domain/dungeon/ledger.h"
#include "roguehold/domain/dungeon/monster.h"

enum {
    FLOOR_SECTIONS = 3, /* each way */
    FLOOR_ROOMS = FLOOR_SECTIONS * FLOOR_SECTIONS,
    FLOOR_CORRIDORS_MAX = 2 * FLOOR_SECTIONS * (FLOOR_SECTIONS - 1),
    CORRIDOR_CORNERS = 4,
    FLOOR_MONSTERS_MAX = 64,                         /* with those that are still disguised */
    FLOOR_NEW_MONSTERS_MAX = FLOOR_MONSTERS_MAX - 1, /* the boss has the last place */
    FLOOR_FEATURES_MAX = 64,
    HALL_FEATURES_MAX = 2,
    FLOOR_ADVENTURERS_MAX = 3,

    /* The hall is dug below the floor, on the same grid. */
    FLOOR_HEIGHT_MAX = GRID_HEIGHT_MAX - HALL_HEIGHT_MAX - 2,

    /*
     * Nothing is ever lost for lack of room. Each monster drops one item, the hall has its prizes
     * and the hero can leave all its weapons behind, so a new floor keeps that many places free.
     * What its features hold counts among its items.
     */
    FLOOR_ITEMS_MAX = 128,
    FLOOR_NEW_ITEMS_MAX = FLOOR_ITEMS_MAX - FLOOR_MONSTERS_MAX - HALL_PRIZES_MAX - PACK_SLOTS - 1
};

/* From a door of one room, in straight lines, to a door of another. */
struct corridor {
    int from, to;
    struct point corners[CORRIDOR_CORNERS];
};

/*
 * Until it is touched, a disguised monster is one of these and not in the list of monsters. So no
 * rule, and nothing that is perceived, can treat it differently from the item that it passes for.
 */
struct floor_item {
    struct item item;
    struct point at;
    int lurker;  /* into rules->monsters; RULES_NONE for an honest item */
    int lot;     /* see ledger.h */
    int loot;    /* the lurker's */
    bool unseen; /* it fell out of the hero's sight, and has not been in it since */
};

/* No cell of it touches the floor: its door and the floor's exit lead to each other. */
struct event_hall {
    enum hall_event event;
    struct rect room; /* its interior; empty until it is first entered */
    int move;         /* the boss's next, or the one that is marked */
    int ticks;        /* until that is marked, or lands */
    bool marked;
};

struct floor {
    struct grid grid;
    struct rect rooms[FLOOR_ROOMS]; /* interiors, by section in reading order */
    struct corridor corridors[FLOOR_CORRIDORS_MAX];
    int corridor_count;
    struct point start, exit;
    int power[STAT_COUNT]; /* percent of their types' stats that its monsters have */
    int wealth;            /* percent of the usual worth that its treasure has */
    struct monster monsters[FLOOR_MONSTERS_MAX];
    struct floor_item items[FLOOR_ITEMS_MAX];
    struct feature features[FLOOR_FEATURES_MAX];
    struct adventurer adventurers[FLOOR_ADVENTURERS_MAX];
    int monster_count, item_count, feature_count, adventurer_count;
    struct event_hall hall;
    bool hint_read;
    int countdown; /* turns that the wounded adventurer has left; 0 until first sight */
    struct fallen fallen;
    struct name chalker; /* who wrote its FEATURE_CHALK */
};

/* An index, or -1. */
int floor_room_at(const struct floor *floor, struct point at);
int floor_monster_at(const struct floor *floor, struct point at);
int floor_item_at(const struct floor *floor, struct point at);
int floor_feature_at(const struct floor *floor, struct point at);
int floor_adventurer_at(const struct floor *floor, struct point at);
int floor_find_feature(const struct floor *floor, enum feature_kind kind);

/* Whether the cell is in the hall or its walls. */
bool floor_in_hall(const struct floor *floor, struct point at);

/* Whether stepping on the cell takes the hero somewhere else. */
bool floor_is_way_out(const struct floor *floor, struct point at);

/* Whether the cell has no being, item or feature on it. The hero does not count. */
bool floor_is_free(const struct floor *floor, struct point at);

/* The nearest free cell to walk to that is neither `taken` nor a way out. False if there is none.
 */
bool floor_find_free_cell(const struct floor *floor, struct point from, struct point taken,
                          struct point *found);

/* Monsters, with those that are still disguised. */
int floor_count_foes(const struct floor *floor);

void floor_add_monster(struct floor *floor, struct monster monster);
void floor_add_item(struct floor *floor, struct floor_item item);
void floor_add_feature(struct floor *floor, struct feature feature);

/* The later ones move up. */
void floor_remove_monster(struct floor *floor, int index);
void floor_remove_item(struct floor *floor, int index);
void floor_remove_feature(struct floor *floor, int index);
void floor_remove_adventurer(struct floor *floor, int index);

/* Removes every being, item and feature. */
void floor_empty(struct floor *floor);

/* Whether every open cell can be reached on foot from the start, without crossing the exit or
 * anything solid. The hall must not have been dug yet. */
bool floor_is_connected(const struct floor *floor);

#endif

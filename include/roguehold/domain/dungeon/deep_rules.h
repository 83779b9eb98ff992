/*
 * The content of the systems that a mode may switch on. It is part of `struct rules`.
 * Chances are in percent, and counts in hundredths: 250 is two, and a third half of the time.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_DEEP_RULES_H
#define ROGUEHOLD_DOMAIN_DUNGEON_DEEP_RULES_H

#include "roguehold/domain/dungeon/measures.h"

enum system {
    SYSTEM_HALLS,
    SYSTEM_PASSAGES,
    SYSTEM_SAFE_PLACES,
    SYSTEM_HINTS,
    SYSTEM_PACKS,
    SYSTEM_CONTAINERS,
    SYSTEM_ADVENTURERS,
    SYSTEM_WOUNDED,
    SYSTEM_RESOURCES,
    SYSTEM_TRAPS,
    SYSTEM_DEEP_KINDS, /* the monsters and items that are marked `deep` */
    SYSTEM_LEGACY      /* other players' fallen heroes and chalk */
};

enum hall_event {
    HALL_NOTHING,
    HALL_BOSS,
    HALL_REWARD,
    HALL_RESTORATION,
    HALL_BLESSING
};

/* The cells that a boss's move marks. */
enum shape {
    SHAPE_SLAM,    /* within `size` steps of the boss */
    SHAPE_NOVA,    /* all but those */
    SHAPE_BURST,   /* within `size` steps of the hero */
    SHAPE_LANE,    /* from the boss past the hero to the wall, and `size` cells to each side */
    SHAPE_CONE,    /* widening from the boss towards the hero, `size` cells long */
    SHAPE_CROSS,   /* the hero's row and column, and `size` cells to each side */
    SHAPE_CHEQUER, /* every other cell, the hero's among them */
    SHAPE_RAIN     /* the hero's cell, and `size` percent of the others */
};

enum lock {
    LOCK_NONE,
    LOCK_SIMPLE, /* takes a key, or can be picked */
    LOCK_STRONG  /* takes a key */
};

enum temper {
    TEMPER_BOLD,  /* joins the hero's fights */
    TEMPER_TIMID, /* calls for help in their own */
    TEMPER_ALOOF  /* does neither */
};

enum {
    SYSTEM_COUNT = SYSTEM_LEGACY + 1,
    HALL_EVENT_COUNT = HALL_BLESSING + 1,
    SHAPE_COUNT = SHAPE_RAIN + 1,
    LOCK_COUNT = LOCK_STRONG + 1,
    TEMPER_COUNT = TEMPER_ALOOF + 1,

    DEEP_TYPES_MAX = 16, /* rows in each table of this file, unless it says otherwise */
    DEEP_CITIES_MAX = 8,
    BOSS_MOVES_MAX = 4,
    RECIPE_PARTS_MAX = 3,
    HALL_PRIZES_MAX = 4,
    HALL_WIDTH_MAX = 31,
    HALL_HEIGHT_MAX = 11,
    PAUSE_TURNS_MAX = 9 /* of a warning, a boss's rest or a trap's hold */
};

extern const char *const system_names[SYSTEM_COUNT];
extern const char *const hall_event_names[HALL_EVENT_COUNT];
extern const char *const shape_names[SHAPE_COUNT];
extern const char *const lock_names[LOCK_COUNT];
extern const char *const temper_names[TEMPER_COUNT];

/* A set of systems has a bit for each. */
static inline bool systems_have(unsigned systems, enum system system)
{
    return (systems >> system & 1U) != 0;
}

/* A boss marks cells, waits, and then strikes whoever is on them, without fail. */
struct boss_move {
    char id[RULES_ID_SIZE];
    enum shape shape;
    int size;
    int warning; /* turns; more if the hero needs more to get clear */
    int damage;  /* percent of the boss's ordinary blow */
    int rest;    /* turns for which the boss then does nothing */
    int pause;   /* turns of ordinary fighting before its next move */
    int leech;   /* percent of the damage that heals the boss */
    bool leaps;  /* it lands on the marked cell that is furthest from it */
    int minion;  /* into rules->monsters, or RULES_NONE: they rise from marked cells */
    int minions; /* until there are this many */
};

struct blessing_type {
    char id[RULES_ID_SIZE];
    int stats[STAT_COUNT];
    int boons[BOON_COUNT];
};

struct prizes {
    enum item_kind kinds[HALL_PRIZES_MAX];
    int count;
};

struct hall_rules {
    int width, height;
    struct curve weights[HALL_EVENT_COUNT];
    int finale_every, finale_boss; /* every so many floors, the hall holds this monster */
    struct prizes reward, boss_prizes;
    int prize_floors; /* prizes are as good as what is found this much deeper */
    int blessings_offered;
    int dodge_steps; /* a boss passes over a move that would take more steps to get clear of */
};

struct secret_rules {
    int hidden_chance; /* that the passage is hidden */
    int tell_chance;   /* that a hidden one has a tell near it */
    int search_radius, search_chance;
    int notice_radius, notice_chance; /* at each step, without searching */
    int safe_chance, safe_every;
    int hint_chance;
};

/* A phrase that players may leave for each other. */
struct chalk_type {
    char id[RULES_ID_SIZE];
};

/* What a hint is written with, which says how far to trust it. */
struct hint_type {
    char id[RULES_ID_SIZE];
    int truth_chance;
};

struct prop_type {
    char id[RULES_ID_SIZE];
    struct look look;
};

/* A chance that grows with the hero's agility. */
struct knack {
    struct curve chance;
    int per_agility;
};

struct container_rules {
    struct curve props, chests;
    int prop_loot_chance;
    int prop_loot[ITEM_KIND_COUNT], chest_loot[ITEM_KIND_COUNT]; /* weights */
    int lock_weights[LOCK_COUNT];
    int lock_floors[LOCK_COUNT]; /* what is inside is as good as what is found this much deeper */
    struct knack picking;
};

/* A trap springs once, and never kills. */
struct trap_type {
    char id[RULES_ID_SIZE];
    struct look look;
    bool magical;
    int damage, drain; /* percent of maximum health: off health, and off the maximum */
    int hold;          /* turns */
    bool warps;        /* the hero to another room */
    bool alarms;       /* every monster of the floor */
};

struct trap_rules {
    int first_floor;
    struct curve count;
    int corridor_chance;
    struct knack disarming;
};

struct adventurer_type {
    char id[RULES_ID_SIZE];
    struct look look;
    enum temper temper;
    int stats[STAT_COUNT]; /* before the plan's power is applied */
};

struct company_rules {
    struct curve count;
    int first_floor;
    int speed;
    int help_distance; /* from which one joins a fight */
    int call_distance; /* from which the hero hears a call */
};

struct wounded_rules {
    int chance;
    int clearance; /* no monster starts within this many cells, or in the same room */
    int turns;     /* from first sight to death */
    struct curve purse;
    int killed_share, died_share; /* percent of the purse */
    int gifts[ITEM_KIND_COUNT];   /* weights */
    int gift_floors;              /* the gift is as good as what is found this much deeper */
};

struct ware {
    int item; /* into rules->items */
    int value, price, stock;
};

struct city_type {
    char id[RULES_ID_SIZE];
    int first_floor; /* it is the nearest from here to the next city's */
    struct ware wares[DEEP_TYPES_MAX];
    int ware_count;
};

struct recipe {
    int item;           /* into rules->items */
    struct curve value; /* at the deepest floor reached */
    int price;
    struct {
        int item, count;
    } parts[RECIPE_PARTS_MAX];
    int part_count;
};

struct trade_rules {
    struct curve healing_price; /* of the first, at the deepest floor reached */
    int healing_growth;         /* percent of the first price, more for each healing so far */
    int resale[ITEM_TREASURE];  /* by kind: hundredths of a coin for each point of value */
};

struct deep_rules {
    struct hall_rules hall;
    struct secret_rules secrets;
    struct container_rules containers;
    struct trap_rules trapping;
    struct company_rules company;
    struct wounded_rules wounded;
    struct trade_rules trade;

    struct blessing_type blessings[DEEP_TYPES_MAX];
    struct hint_type hints[DEEP_TYPES_MAX];
    struct chalk_type chalks[DEEP_TYPES_MAX];
    struct prop_type props[DEEP_TYPES_MAX];
    struct trap_type traps[DEEP_TYPES_MAX];
    struct adventurer_type adventurers[DEEP_TYPES_MAX];
    struct city_type cities[DEEP_CITIES_MAX]; /* by depth */
    struct recipe recipes[DEEP_TYPES_MAX];
    int blessing_count, hint_count, prop_count, trap_count, adventurer_count, city_count;
    int recipe_count, chalk_count;
};

#endif

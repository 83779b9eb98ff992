/*
 * The dungeon's content: every table and number of etc/dungeon/, immutable once loaded.
 *
 * State refers to content by index into these tables; files refer to it by id. There are no words
 * here: a view looks up "monster.ID", "item.ID" and "mode.ID" in the message catalogues.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_RULES_H
#define ROGUEHOLD_DOMAIN_DUNGEON_RULES_H

#include "roguehold/domain/dungeon/deep_rules.h"

enum {
    /* Raise it whenever the same content, seed and actions would give another run. */
    RULES_VERSION = 1,

    RULES_MODES_MAX = 16,
    RULES_PLANS_MAX = 16,
    RULES_MONSTERS_MAX = 64,
    RULES_ITEMS_MAX = 128,
    PLAN_BANDS_MAX = 8
};

/* How a monster moves until it starts to chase. */
enum gait {
    GAIT_STILL,
    GAIT_SHAMBLE, /* staggers about */
    GAIT_PROWL,   /* follows the walls of its room */
    GAIT_BLINK,   /* teleports within its room */
    GAIT_PACE,    /* to and fro across its room */
    GAIT_SLITHER  /* diagonally, switching side; it chases that way too */
};

enum {
    GAIT_COUNT = GAIT_SLITHER + 1
};

extern const char *const gait_names[GAIT_COUNT];

/* Each is off at 0 or false, and any monster may have any of them. */
struct traits {
    int drain;              /* maximum health taken by each hit */
    int sleep_chance;       /* that a hit puts the hero to sleep for a turn */
    int fade_chance;        /* that it turns invisible, or visible again, at a step */
    bool dodges_first_blow; /* the first blow at it always misses */
    bool strides;           /* two cells a step in a room */
    bool rests;             /* for a turn after each attack, and then cannot miss */
    bool disguised;         /* is an item until touched */
};

struct monster_type {
    char id[RULES_ID_SIZE];
    struct look look;
    int stats[STAT_COUNT]; /* before the plan's power is applied */
    int speed;             /* cells in a hundred turns */
    int hostility;         /* the walking distance at which it starts to chase */
    enum gait gait;
    struct traits traits;
    int first_floor;
    struct curve weight; /* how often it is drawn, against the others */
    bool deep;           /* only with SYSTEM_DEEP_KINDS */
    struct range pack;   /* how many come together, when they come as a pack */
    /* A monster with moves is a boss: it is drawn only for halls, and makes them in turn. */
    struct boss_move moves[BOSS_MOVES_MAX];
    int move_count;
};

struct item_type {
    char id[RULES_ID_SIZE];
    struct look look;
    enum item_kind kind;
    int first_floor;
    struct curve weight; /* against the others of its kind */
    struct curve
        value;    /* treasure's worth, health restored, stat raised, weapon's strength, count */
    int variance; /* percent, either way, of the value */
    enum stat_kind stat;   /* elixirs and scrolls */
    int turns;             /* elixirs */
    int leverage;          /* weapons: percent of the wielder's strength that goes into a blow */
    int spread;            /* weapons: percent, either way, of a blow's damage */
    int accuracy;          /* weapons: added to the chance to hit */
    int boons[BOON_COUNT]; /* weapons */
    bool deep;             /* only with SYSTEM_DEEP_KINDS */
};

/* Depths that look alike. The theme says how. */
struct band {
    char id[RULES_ID_SIZE];
    int first_floor;
};

/* How floors are built and stocked. Several modes may share one plan. */
struct plan {
    char id[RULES_ID_SIZE];
    int width, height;
    int room_width, room_height; /* the least interior; a section bounds the greatest */
    struct range loops;          /* corridors beyond the spanning tree */
    int lair_chance;             /* that one kind of monster overruns a floor */
    int lair_weight;             /* times its usual weight */
    /* Counts are in hundredths: 250 is two, and a third half of the time. */
    struct curve monsters;
    struct curve items[ITEM_KIND_COUNT];
    struct curve power[STAT_COUNT]; /* percent of a monster type's stats */
    struct range density;           /* SYSTEM_PACKS: percent of `monsters`, drawn for each layout */
    int pack_chance;                /* likewise: that a monster brings its pack */
    struct band bands[PLAN_BANDS_MAX]; /* by depth; there may be none */
    int band_count;
};

struct mode {
    char id[RULES_ID_SIZE];
    int plan;
    int last_floor; /* DEPTH_MAX if it is endless */
    int hoard;      /* treasure for winning */
    bool endless;   /* it cannot be won */
    bool adapts;
    bool daily;       /* the server gives everyone the same seed for a day, and one try */
    unsigned systems; /* see systems_have() */
    /* On each floor beyond `escalation_floor`, monsters gain this percent on the last, compounded.
     */
    int escalation, escalation_floor;
};

struct hero_rules {
    int stats[STAT_COUNT];
    int speed_per_agility; /* for each point above the starting agility */
    int speed_cap;
    int sight_radius;
};

struct combat_rules {
    int hit_chance;      /* between equals */
    int hit_per_agility; /* for each point of difference */
    int hit_per_speed;   /* for each hundred points of difference */
    struct range hit_limits;
    int unarmed_leverage, unarmed_spread; /* as a weapon's */
    int loot_item;                        /* the treasure that the slain drop */
    int loot_per_stat[STAT_COUNT];        /* hundredths of a coin a point */
    int loot_per_hostility;
    int loot_variance;
};

struct adaptation_rules {
    int levels;             /* the level stays within this of 0 */
    int close_call_percent; /* of maximum health; a hit that leaves less is a close call */
    /* A floor's strain is the percent of maximum health lost, plus these. */
    int strain_per_food, strain_per_close_call;
    int cruising_below, struggling_above;
    int hungry_above; /* percent of maximum health lost, beyond which food was what was short */
    /* Percent for each level; the last two only below level 0. */
    int monsters_per_level, power_per_level, relief_per_level, treasure_per_level;
};

struct rules {
    struct mode modes[RULES_MODES_MAX];
    struct plan plans[RULES_PLANS_MAX];
    struct monster_type monsters[RULES_MONSTERS_MAX];
    struct item_type items[RULES_ITEMS_MAX];
    int mode_count, plan_count, monster_count, item_count;
    int default_mode;
    struct hero_rules hero;
    struct combat_rules combat;
    struct adaptation_rules adaptation;
    struct deep_rules deep;
};

/* An index, or RULES_NONE. Letter case does not matter. */
int rules_find_mode(const struct rules *rules, const char *id);
int rules_find_plan(const struct rules *rules, const char *id);
int rules_find_monster(const struct rules *rules, const char *id);
int rules_find_item(const struct rules *rules, const char *id);
int rules_find_blessing(const struct rules *rules, const char *id);
int rules_find_hint(const struct rules *rules, const char *id);
int rules_find_chalk(const struct rules *rules, const char *id);
int rules_find_prop(const struct rules *rules, const char *id);
int rules_find_trap(const struct rules *rules, const char *id);
int rules_find_adventurer(const struct rules *rules, const char *id);
int rules_find_city(const struct rules *rules, const char *id);

/* Into deep.cities. */
int rules_nearest_city(const struct rules *rules, int depth);

/* The id of the band that a mode has at this depth, or NULL if it has none. */
const char *rules_band(const struct rules *rules, int mode, int depth);

#endif

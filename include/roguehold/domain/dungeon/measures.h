/* The limits and the kinds of value that all of the dungeon's content shares. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_MEASURES_H
#define ROGUEHOLD_DOMAIN_DUNGEON_MEASURES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    RULES_ID_SIZE = 32,

    /* In place of an index into any of the tables. */
    RULES_NONE = -1,

    /* Everything saturates at these, so that no formula can overflow an int. */
    DEPTH_MAX = 9999,
    AMOUNT_MAX = 9999, /* a stat, a percentage, an item's value */
    TOTAL_MAX = 1000000000
};

enum stat_kind {
    STAT_MAX_HEALTH,
    STAT_AGILITY,
    STAT_STRENGTH
};

/* The backpack holds the kinds before ITEM_TREASURE, and the pouch those after it. */
enum item_kind {
    ITEM_WEAPON,
    ITEM_FOOD,
    ITEM_ELIXIR,
    ITEM_SCROLL,
    ITEM_TREASURE,
    ITEM_KEY,
    ITEM_RESOURCE
};

/* What a wielded weapon or a blessing does for the hero. All are percentages, and they add up. */
enum boon {
    BOON_GUARD,    /* off a monster's chance to hit; a clumsy weapon's is below 0 */
    BOON_CLEAVE,   /* of a hit's damage, to each other monster next to the hero */
    BOON_STUN,     /* chance that a hit costs its target a turn; bosses shrug it off */
    BOON_AMBUSH,   /* more damage to a monster that is resting or has not fought yet */
    BOON_THIRST,   /* of maximum health, restored by slaying a monster that carries treasure */
    BOON_APPETITE, /* more health from food */
    BOON_KEENNESS, /* on the chances to find, to disarm and to pick a lock */
    BOON_HAGGLING  /* more bought for the same coins: 100 halves every price */
};

enum {
    STAT_COUNT = STAT_STRENGTH + 1,
    ITEM_KIND_COUNT = ITEM_RESOURCE + 1,
    BOON_COUNT = BOON_HAGGLING + 1
};

/* The names that files use, by the enumerations above. */
extern const char *const stat_names[STAT_COUNT];
extern const char *const item_kind_names[ITEM_KIND_COUNT];
extern const char *const boon_names[BOON_COUNT];

struct range {
    int lowest, highest;
};

/* A number that changes with depth: from `first` on floor 1, in a straight line, to `limit`. */
struct curve {
    int first, per_ten_floors, limit;
};

struct look {
    uint32_t glyph;
    /* One of white, grey, red, orange, yellow, green, cyan, blue, magenta and brown. */
    char colour[RULES_ID_SIZE];
};

int curve_at(struct curve curve, int depth);

#endif

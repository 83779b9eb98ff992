/*
 * News of deaths, boss kills and wins. However many there are, an edition names only the greatest
 * few and counts the rest, so that it costs each reader the same on a server of any size.
 */
#ifndef ROGUEHOLD_DOMAIN_GAZETTE_H
#define ROGUEHOLD_DOMAIN_GAZETTE_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/domain/name.h"
#include "roguehold/domain/preferences.h"

enum {
    GAZETTE_ITEMS_MOST = 8
};

/* From the least to the greatest. */
enum feat {
    FEAT_DEATH,
    FEAT_DEEP_DEATH,
    FEAT_BOSS,
    FEAT_WIN,
};

enum {
    FEAT_COUNT = FEAT_WIN + 1
};

struct gazette_item {
    enum feat feat;
    int64_t account;
    struct name name;
    char mode[RULES_ID_SIZE];
    char monster[RULES_ID_SIZE]; /* the killer, or the boss */
    int floor, treasure;
    int64_t run;
};

/* One edition. It starts zeroed. */
struct gazette {
    struct gazette_item items[GAZETTE_ITEMS_MOST]; /* greatest first */
    int count;
    int64_t folded[FEAT_COUNT]; /* those that there was no room to name */
};

/* `most` is how many it may name. */
void gazette_add(struct gazette *gazette, const struct gazette_item *item, int most);

bool gazette_is_wanted(enum feat feat, enum chosen_news wish);

#endif

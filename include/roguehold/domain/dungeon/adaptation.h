/* Adaptive difficulty: how each floor went decides how the next is stocked. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_ADAPTATION_H
#define ROGUEHOLD_DOMAIN_DUNGEON_ADAPTATION_H

#include "roguehold/domain/dungeon/hero.h"

/* What the present floor has cost so far. */
struct ordeal {
    int health_lost, food_used, close_calls;
};

/* A zeroed one changes nothing. */
struct adaptation {
    int level;               /* above 0 is harder */
    enum item_kind shortage; /* what there is more of, while the level is below 0 */
    int judged_depth;        /* the deepest floor that has been judged */
    struct ordeal ordeal;
};

/* Call it after the hero's health has fallen. */
void adaptation_note_wound(const struct rules *rules, struct adaptation *adaptation,
                           const struct hero *hero, int damage);

/* Call it on each descent from `depth`. Returns by how much the level changed. */
int adaptation_judge(const struct rules *rules, struct adaptation *adaptation,
                     const struct hero *hero, int depth);

/* Percent of what the plan alone would put on a floor. */
struct pressure {
    int monsters, power, wealth;
    int items[ITEM_KIND_COUNT];
};

struct pressure adaptation_pressure(const struct rules *rules, const struct adaptation *adaptation);

#endif

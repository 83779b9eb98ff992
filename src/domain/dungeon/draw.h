/* Random things out of the content, as a run's depth and systems allow. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_DRAW_H
#define ROGUEHOLD_DOMAIN_DUNGEON_DRAW_H

#include "roguehold/domain/dungeon/run.h"

/* As good as what is found `deeper` floors down. NO_ITEM if there is nothing of the kind. */
struct item draw_item(const struct rules *rules, const struct run *run, struct rng *rng,
                      enum item_kind kind, int deeper);

/* The same, of a kind drawn by these weights. */
struct item draw_any_item(const struct rules *rules, const struct run *run, struct rng *rng,
                          const int weights[ITEM_KIND_COUNT], int deeper);

/* The weights of the bosses, or else of the other monsters. Returns their sum. */
int draw_monster_weights(const struct rules *rules, const struct run *run, bool bosses,
                         int weights[RULES_MONSTERS_MAX]);

/* What the monster drops, if no budget says otherwise. */
int draw_loot(const struct rules *rules, const struct run *run, struct rng *rng,
              const struct monster *monster);

#endif

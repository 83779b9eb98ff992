/* Keeps the ledger: see ledger.h. Each function is about the run's present depth. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_BUDGET_H
#define ROGUEHOLD_DOMAIN_DUNGEON_BUDGET_H

#include "dice.h"
#include "turn.h"

/* A run with no systems never sees a depth twice, and leaves its ledger blank. */
static inline bool budget_is_kept(const struct run *run)
{
    return run->systems != 0;
}

static inline struct depth_record *budget_record(struct run *run)
{
    return &run->ledger.records[ledger_slot(run->depth)];
}

/* Counts a new layout. Call it before the statistics learn of a new deepest floor. */
void budget_open(struct run *run);

/* A stream of the present layout's own. */
struct rng budget_dice(const struct run *run, enum dice_purpose purpose);

struct pressure budget_pressure(const struct rules *rules, const struct run *run);

/* Takes what is gone out of a freshly stocked layout, and shares the bounty among its monsters. */
void budget_apply(const struct rules *rules, struct run *run);

/* The hero has taken this item, which was that lot. */
void budget_take(struct run *run, int lot, struct item item);

/* Says so, once for each layout, when nothing is left. */
void budget_review(struct turn *turn);

#endif

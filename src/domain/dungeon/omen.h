/* The cells of the hall that a boss marks before it strikes them. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_OMEN_H
#define ROGUEHOLD_DOMAIN_DUNGEON_OMEN_H

#include "roguehold/domain/dungeon/run.h"

/* False for a move that spreads from the boss and would not get as far as the hero. */
bool omen_is_in_range(const struct boss_move *move, struct point boss, struct point hero);

/* Marks the move's cells. Returns the steps that the hero needs to get off them, or PATHS_FAR. */
int omen_mark(struct run *run, const struct boss_move *move, struct point boss);

void omen_clear(struct floor *floor);

#endif

/* What a new floor holds: items and monsters, by depth and by how the player has fared. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_STOCK_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_STOCK_H

#include "roguehold/domain/dungeon/run.h"

/* Stocks the run's floor, which has its layout and nothing else. */
void stock_floor(const struct rules *rules, const struct plan *plan, struct run *run);

#endif

/* What a city offers the hero. It all comes from the purse and the pouch, and none adds to the
 * score. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_SHOP_H
#define ROGUEHOLD_DOMAIN_DUNGEON_SHOP_H

#include "turn.h"

/* The hero must be in a city. */
void shop_offer(const struct rules *rules, const struct run *run, struct choices *choices);

void shop_buy(struct turn *turn, const struct choice *choice);
void shop_sell(struct turn *turn, const struct choice *choice);
void shop_heal(struct turn *turn, const struct choice *choice);
void shop_craft(struct turn *turn, const struct choice *choice);
void shop_give(struct turn *turn, const struct choice *choice);

#endif

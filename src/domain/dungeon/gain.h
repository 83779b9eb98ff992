/* Things coming into the hero's hands. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GAIN_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GAIN_H

#include "turn.h"

/* Adds to both the score and the purse. */
void gain_treasure(struct run *run, int amount);

bool gain_has_room(const struct rules *rules, const struct hero *hero, struct item item);

/* Puts it where its kind belongs, without a word. There must be room. */
void gain_stow(const struct rules *rules, struct run *run, struct item item);

/* Picks up all that lies on the hero's cell and fits. */
void gain_from_floor(struct turn *turn);

/* The feature at this index goes, and yields the item or NO_ITEM. What does not fit stays there. */
void gain_from_feature(struct turn *turn, int index, struct item item);

#endif

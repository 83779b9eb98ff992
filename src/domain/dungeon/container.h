/* Props, chests and resources: the solid things that yield an item and are then gone. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_CONTAINER_H
#define ROGUEHOLD_DOMAIN_DUNGEON_CONTAINER_H

#include "turn.h"

/* The hero walks into the solid feature at this index. False if that does nothing by itself. */
bool container_bump(struct turn *turn, int index);

void container_offer(const struct rules *rules, const struct run *run, struct choice choice,
                     struct choices *choices);
void container_unlock(struct turn *turn, const struct choice *choice);
void container_pick(struct turn *turn, const struct choice *choice);

#endif

/* A boss's round: it marks cells, waits, strikes them, rests, and fights as any monster does. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_BOSS_H
#define ROGUEHOLD_DOMAIN_DUNGEON_BOSS_H

#include "turn.h"

/* Whether this is a monster with moves, in a hall. */
bool boss_presides(const struct rules *rules, const struct floor *floor,
                   const struct monster *monster);

/* True if a move took up these ticks; otherwise they are the boss's to use in the ordinary way. */
bool boss_act(struct turn *turn, struct monster *boss, int ticks);

#endif

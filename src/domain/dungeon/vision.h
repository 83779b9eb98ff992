/* Line of sight. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_VISION_H
#define ROGUEHOLD_DOMAIN_DUNGEON_VISION_H

#include "roguehold/domain/dungeon/grid.h"

/* Lights what can be seen from `eye`. What was lit before stays seen. */
void vision_cast(struct grid *grid, struct point eye, int radius);

#endif

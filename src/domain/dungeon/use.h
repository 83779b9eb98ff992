/* Using what is in the backpack. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_USE_H
#define ROGUEHOLD_DOMAIN_DUNGEON_USE_H

#include "turn.h"

/* Carries out an ACTION_USE. False if it is refused. */
bool use_item(struct turn *turn, struct action action);

/* One turn passes for each elixir at work. */
void use_age_effects(struct turn *turn);

#endif

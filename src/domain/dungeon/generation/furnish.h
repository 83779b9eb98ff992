/* What the deep systems add to a layout. Each does nothing for a system that is off. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_FURNISH_H
#define ROGUEHOLD_DOMAIN_DUNGEON_GENERATION_FURNISH_H

#include "stocking.h"

/* The safe place, the secret passage and the hint. They come first, on an empty floor. */
void furnish_secrets(struct stocking *stocking);

/* Chests, resources, props and traps. */
void furnish_things(struct stocking *stocking);

/* Before the monsters, which keep away. */
void furnish_wounded(struct stocking *stocking);

/* Last, because who is still alive depends on the player. */
void furnish_adventurers(struct stocking *stocking);

#endif

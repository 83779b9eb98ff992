/*
 * What other players leave in a run. It comes in as actions that take no time and draw no dice, so
 * the run replays exactly. A fallen hero only lends a name to someone whom the generator has
 * placed, and chalk only gives advice, so neither makes a floor easier or richer.
 */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_LEGACY_H
#define ROGUEHOLD_DOMAIN_DUNGEON_LEGACY_H

#include "turn.h"

/* Carries out an ACTION_FALLEN. False if the floor has one, or no stranger who is out of sight. */
bool legacy_name_stranger(struct turn *turn, struct action action);

/* Carries out an ACTION_CHALK. False if the floor has chalk, or no room for it by the hero. */
bool legacy_draw_chalk(struct turn *turn, struct action action);

/* Reports the chalk, if the hero stands on it. */
void legacy_read_chalk(struct turn *turn);

#endif

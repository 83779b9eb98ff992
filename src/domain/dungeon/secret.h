/* Finding things out: hidden passages and traps, hints and safe places. */
#ifndef ROGUEHOLD_DOMAIN_DUNGEON_SECRET_H
#define ROGUEHOLD_DOMAIN_DUNGEON_SECRET_H

#include "turn.h"

enum {
    SAFE_PLACE_SIZE = 2 /* cells each way */
};

/* Carries out an ACTION_SEARCH. False if the run's systems hide nothing. */
bool secret_search(struct turn *turn, struct action action);

/* What the hero learns just by stepping on its cell. */
void secret_notice(struct turn *turn);

/* Puts the feature of this kind, if there is one, and the cells round it on the hero's map. */
void secret_show(struct floor *floor, enum feature_kind kind);

#endif

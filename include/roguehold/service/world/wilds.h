/* Gives each district its townspeople, beasts and nodes, and lets players act on them. */
#ifndef ROGUEHOLD_SERVICE_WORLD_WILDS_H
#define ROGUEHOLD_SERVICE_WORLD_WILDS_H

#include "roguehold/service/players/players.h"

/* Once, before anyone joins. */
void wilds_start(struct players *players, const struct lore *lore);

/*
 * Takes other lore. The districts keep the old until each is renewed, which gives back its old
 * life, for life_free(); NULL once all have been.
 */
void wilds_take_lore(struct players *players, const struct lore *lore);
struct life *wilds_renew_district(struct players *players);

/* What follows needs a player in a city, and is as the life_ function of the same name. */

const struct life *wilds_life(const struct player *player);

void wilds_attack(struct player *player, const struct point *cell);
bool wilds_collect(struct player *player, struct point cell);
bool wilds_drop(struct player *player, int slot, int count);

#endif

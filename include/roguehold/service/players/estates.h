/* Keeps players' estates saved. */
#ifndef ROGUEHOLD_SERVICE_PLAYERS_ESTATES_H
#define ROGUEHOLD_SERVICE_PLAYERS_ESTATES_H

#include "roguehold/service/players/players.h"

/* Call it after changing `player->estate`: has it written with the next commit, and retitled. */
void estates_touch(struct player *player);

#endif

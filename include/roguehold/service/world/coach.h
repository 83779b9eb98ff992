/* Which cities are open to a player, and the coach that runs between them. */
#ifndef ROGUEHOLD_SERVICE_WORLD_COACH_H
#define ROGUEHOLD_SERVICE_WORLD_COACH_H

#include "roguehold/service/players/players.h"

enum coach_verdict {
    COACH_RODE,
    COACH_ALREADY_THERE,
    COACH_CLOSED,
    COACH_IN_WILDS,
};

/* Opens the city that the player is in to them for good. Called at every arrival. */
void coach_note_arrival(struct player *player);

/* `city` is an index in the atlas. Every city is open to an operator. */
bool coach_is_open(const struct player *player, int city);

/* Takes a player who is in a city, and not busy, to the coach stop of another. */
enum coach_verdict coach_ride(struct player *player, int city);

#endif

/* Each place joins a view to what it shows, and turns its keys into requests of the realm. */
#ifndef ROGUEHOLD_SESSION_PLACES_H
#define ROGUEHOLD_SESSION_PLACES_H

#include "session.h"

extern const struct place place_title, place_town, place_dungeon, place_ending;

/* What the player's hero perceives. It is good until the next call, for any session. */
struct dungeon_scene places_perceive(struct session *session);

#endif

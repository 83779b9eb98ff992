/* Each place joins a view to what it shows, and turns its keys into requests of the realm. */
#ifndef ROGUEHOLD_SESSION_PLACES_H
#define ROGUEHOLD_SESSION_PLACES_H

#include "session.h"

extern const struct place place_title, place_town, place_dungeon, place_ending;

#endif

/* Doors have no state to keep: who stands at one says whether it is open. */
#ifndef ROGUEHOLD_DOMAIN_CITY_DOOR_H
#define ROGUEHOLD_DOMAIN_CITY_DOOR_H

#include "roguehold/domain/city/crowd.h"

/* A door opens for whoever faces it from the next cell, and shuts once they have gone through. */
bool door_is_open(const struct crowd *crowd, const struct city *city, struct point at);

#endif

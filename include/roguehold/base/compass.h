/* How files, the bot protocol, inks and message catalogues name the four directions. */
#ifndef ROGUEHOLD_BASE_COMPASS_H
#define ROGUEHOLD_BASE_COMPASS_H

#include "roguehold/base/geometry.h"

extern const char *const compass_names[DIRECTION_COUNT];

#endif

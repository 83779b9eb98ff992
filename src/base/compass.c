#include "roguehold/base/compass.h"

const char *const compass_names[DIRECTION_COUNT] = {"north", "east", "south", "west"};

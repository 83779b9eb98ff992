/* Limits for doors that a test opens without a config. */
#ifndef ROGUEHOLD_TESTS_DOOR_LIMITS_H
#define ROGUEHOLD_TESTS_DOOR_LIMITS_H

#include "roguehold/net/doors.h"

struct doors_limits usual_door_limits(void);

#endif

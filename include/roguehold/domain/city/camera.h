/* The part of a city that a viewer has on screen, in cells of the map. */
#ifndef ROGUEHOLD_DOMAIN_CITY_CAMERA_H
#define ROGUEHOLD_DOMAIN_CITY_CAMERA_H

#include "roguehold/domain/city/city.h"

/*
 * Moves a window so that `target` is in its middle, as nearly as the map's edges allow. A map
 * smaller than the window is centred in it.
 */
struct rect camera_centre(const struct city *city, struct rect window, struct point target);

/*
 * Leaves a window alone while `target` is in its dead zone, a share of its width and height about
 * its middle. Past that it jumps to centre the target on that axis: one full frame now and then,
 * where scrolling would cost one at every step.
 */
struct rect camera_follow(const struct city *city, struct rect window, struct point target,
                          int dead_zone_percent);

#endif

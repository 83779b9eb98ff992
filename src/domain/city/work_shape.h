/* What each kind of work does to the cells that it covers. */
#ifndef ROGUEHOLD_DOMAIN_CITY_WORK_SHAPE_H
#define ROGUEHOLD_DOMAIN_CITY_WORK_SHAPE_H

#include "roguehold/domain/city/work.h"

/* Whether players may shape it: it is in the wilds, and nobody made it, as they did a road. */
bool work_shape_is_wild(struct city_tile tile);

/* Changes ground, objects and heights, and returns in how many cells. The survey is left stale. */
int work_shape(struct city *city, const struct work *work);

#endif

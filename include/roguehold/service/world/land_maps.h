/* Puts edited map files under a running world. `atlas` is always fresh from the files. */
#ifndef ROGUEHOLD_SERVICE_WORLD_LAND_MAPS_H
#define ROGUEHOLD_SERVICE_WORLD_LAND_MAPS_H

#include "roguehold/service/world/land.h"

enum land_maps_fit {
    LAND_MAPS_SAME,  /* as those that were loaded, or have been saved since */
    LAND_MAPS_FIT,   /* the same cities, of the same sizes, with the same landmarks and start */
    LAND_MAPS_OTHER, /* they need a restart */
};

/* Stops all building until it is let go. False, and nothing is held, while some is under way. */
bool land_maps_hold(struct land *land);
void land_maps_let_go(struct land *land);

/* What follows needs the land held. The first two are for a worker. */

enum land_maps_fit land_maps_compare(const struct land *land, const struct city_atlas *atlas);

/* Fills `built` with maps that fit, with what players have built done on them. */
void land_maps_build(const struct land *land, const struct city_atlas *atlas,
                     struct city_atlas *built);

/* Empties `built`, and leaves the old maps in `atlas`. Every district's life is then outdated. */
void land_maps_take(struct land *land, struct city_atlas *atlas, struct city_atlas *built);

#endif

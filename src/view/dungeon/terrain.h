/* The walls and the ground of the map, and the light on them. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_TERRAIN_H
#define ROGUEHOLD_VIEW_DUNGEON_TERRAIN_H

#include "roguehold/view/dungeon/dungeon_view.h"

/*
 * Draws what the hero knows of the floor, with its top left cell at `origin`, wherever the clip
 * allows. The canvas must still be blank there.
 */
void terrain_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                  struct point origin, bool has_flat_light);

#endif

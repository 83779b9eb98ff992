/* The walls and the ground of the map, and the light on them. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_TERRAIN_H
#define ROGUEHOLD_VIEW_DUNGEON_TERRAIN_H

#include "roguehold/view/dungeon/dungeon_view.h"

struct terrain_order {
    struct point origin; /* where the floor's top left cell is on the screen */
    bool has_flat_light;
    uint64_t covers; /* the stamp of what may be drawn over any row */
    struct {
        uint64_t stamp; /* of what will be drawn over this one */
        bool is_drawn;  /* the answer */
    } rows[GRID_HEIGHT_MAX];
};

/* Draws what the hero knows of the floor, on the strips of the clip that it renews. Nothing may
 * have been drawn there yet. */
void terrain_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                  struct terrain_order *order);

#endif

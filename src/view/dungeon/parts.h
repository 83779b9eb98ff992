/* The parts of the dungeon's screen. Each draws within the area that it is given. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_PARTS_H
#define ROGUEHOLD_VIEW_DUNGEON_PARTS_H

#include "roguehold/view/dungeon/dungeon_view.h"

/* Moves the camera if the hero has come near the area's edge. */
void viewport_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area,
                   struct point *camera);

void sidebar_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* What is in sight, nearest first. */
void legend_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

/* Panels, in the middle of the area. */
void backpack_draw_menu(const struct dungeon_scene *scene, const struct canvas *canvas,
                        struct rect area, enum item_kind kind);
void backpack_draw(const struct dungeon_scene *scene, const struct canvas *canvas,
                   struct rect area);
void sheet_draw(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect area);

#endif

/* One of a city's choices, as a row of its counter and in full. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_SHOP_WARES_H
#define ROGUEHOLD_VIEW_DUNGEON_SHOP_WARES_H

#include "roguehold/view/dungeon/dungeon_view.h"

void wares_draw_row(const struct dungeon_scene *scene, const struct canvas *canvas, struct rect row,
                    const struct choice *choice);
void wares_draw_detail(const struct dungeon_scene *scene, const struct canvas *canvas,
                       struct rect area, const struct choice *choice);

/* What a recipe needs, and how much of it the hero has. */
struct phrase wares_list_parts(const struct dungeon_scene *scene, const struct catalog *words,
                               const struct recipe *recipe);

#endif

/* The help's pages on the modes, and on what the deep dungeon holds. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_GUIDE_H
#define ROGUEHOLD_VIEW_DUNGEON_GUIDE_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/view/ui/canvas.h"

void guide_draw_modes(const struct rules *rules, const struct canvas *canvas, struct rect area);
void guide_draw_symbols(const struct canvas *canvas, struct rect area);

#endif

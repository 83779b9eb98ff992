/* The phrases that a player may chalk for others. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_CHALK_MENU_H
#define ROGUEHOLD_VIEW_DUNGEON_CHALK_MENU_H

#include "roguehold/domain/dungeon/rules.h"
#include "roguehold/view/prose/prose.h"
#include "roguehold/view/ui/canvas.h"

struct chalk_menu {
    const struct deep_rules *deep;
    int floor;
    int chosen;
};

void chalk_menu_draw(const struct chalk_menu *menu, const struct canvas *canvas);
void chalk_menu_speak(const struct chalk_menu *menu, struct prose *prose);

/* The phrase that is drawn at a place on the screen, or -1. */
int chalk_menu_row_at(const struct chalk_menu *menu, struct rect screen, struct point at);

#endif

/* The picture over each shop's counter. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_SHOP_SIGNS_H
#define ROGUEHOLD_VIEW_DUNGEON_SHOP_SIGNS_H

#include "roguehold/view/dungeon/storefront.h"

enum {
    SIGN_WIDTH = 18,
    SIGN_HEIGHT = 7,
};

void signs_draw(const struct canvas *canvas, const struct dungeon_theme *theme, struct point corner,
                enum shop shop);

#endif

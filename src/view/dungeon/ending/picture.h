/* The pictures that end a run. */
#ifndef ROGUEHOLD_VIEW_DUNGEON_ENDING_PICTURE_H
#define ROGUEHOLD_VIEW_DUNGEON_ENDING_PICTURE_H

#include "roguehold/view/dungeon/dungeon_theme.h"
#include "roguehold/view/ui/canvas.h"

enum {
    PICTURE_WIDTH = 40,
    PICTURE_HEIGHT = 20,
};

/* Where the tombstone has room for words, from the picture's corner. */
#define PICTURE_INSCRIPTION ((struct rect){8, 5, 23, 11})

void picture_draw(const struct canvas *canvas, const struct dungeon_theme *theme,
                  struct point corner, enum outcome outcome);

#endif
